package words

import (
	"slices"

	"fivesix/internal/engine"
)

// The fewest and the most letters that a word of a list may have.
const (
	ShortestWord = 4
	LongestWord  = 7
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

// Offers reports whether games may have words of a length, on a server that
// allows some lengths in every language. A list adds those of its dailies, and
// all of its own if it has no word of the standard length.
func (l *Language) Offers(length int, serverAllows func(length int) bool) bool {
	return len(l.Answers(length)) > 0 &&
		(serverAllows(length) || slices.Contains(l.DailyLengths, length) || len(l.answers[standardLength]) == 0)
}

// LengthsOnOffer are the lengths that the language Offers, shortest first.
func (l *Language) LengthsOnOffer(serverAllows func(length int) bool) []int {
	return slices.DeleteFunc(l.Lengths(), func(length int) bool { return !l.Offers(length, serverAllows) })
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
