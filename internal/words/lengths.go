package words

import (
	"slices"

	"fivesix/internal/engine"
)

// The fewest and the most letters that a word of a list may have.
const (
	MinWordLen = 4
	MaxWordLen = 7
)

var standardLength = engine.StandardRules().WordLength

// Lengths are the word lengths that have answers, shortest first.
func (l *Language) Lengths() []int {
	var lengths []int
	for length, answers := range l.answers {
		if len(answers) > 0 {
			lengths = append(lengths, length)
		}
	}
	return lengths
}

// AllowsLength reports whether games may use words of this length. It must have answers, and either
// the server allows it, or it is a daily length, or the list has no answers of the standard length.
func (l *Language) AllowsLength(length int, serverAllows func(length int) bool) bool {
	return len(l.Answers(length)) > 0 &&
		(serverAllows(length) || slices.Contains(l.DailyLengths, length) || len(l.answers[standardLength]) == 0)
}

// AllowedLengths are the lengths for which AllowsLength is true, shortest first.
func (l *Language) AllowedLengths(serverAllows func(length int) bool) []int {
	return slices.DeleteFunc(l.Lengths(), func(length int) bool { return !l.AllowsLength(length, serverAllows) })
}

// dailyLengths are those of the wanted lengths that have answers. Failing any,
// they are the standard length, or else all.
func (l *Language) dailyLengths(wanted []int) []int {
	for _, choice := range [][]int{wanted, {standardLength}} {
		lengths := slices.DeleteFunc(l.Lengths(), func(length int) bool { return !slices.Contains(choice, length) })
		if len(lengths) > 0 {
			return lengths
		}
	}
	return l.Lengths()
}
