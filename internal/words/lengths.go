package words

import (
	"slices"

	"fivesix/internal/engine"
)

// The fewest and the most letters that a word of a list may have.
const (
	MinWordLen = 2
	MaxWordLen = engine.MaxWordLen
)

// wholeLanguageFrom is how many five-letter answers make a list a whole language, which plays that length unless it
// is asked for another. A list with fewer is short, as a class's is, and mixes all its lengths,
// unless it takes the place of a built-in language.
const wholeLanguageFrom = 500

var standardLength = engine.StandardRules().WordLength

type lengthSet [MaxWordLen + 1]bool

// Lengths are the word lengths that have answers, shortest first.
func (l *Language) Lengths() []int {
	var lengths []int
	for length, has := range l.hasAnswers {
		if has {
			lengths = append(lengths, length)
		}
	}
	return lengths
}

// IsShort reports whether the list is a selection, such as a class's, and not a whole language.
func (l *Language) IsShort() bool { return l.isShort }

// MixesLengths reports whether a game that asks for no length may have any.
func (l *Language) MixesLengths() bool { return l.isShort && len(l.settings.DailyLengths) == 0 }

// HasDictionary reports whether guesses of a length can be held to a word list. Otherwise any letters are accepted.
func (l *Language) HasDictionary(length int) bool { return l.dictionary[length] }

// AllowsLength reports whether games may use words of this length. It must have answers, and either
// the server allows it, or it is a daily length, or the list has no answers of the standard length.
func (l *Language) AllowsLength(length int, serverAllows func(length int) bool) bool {
	return l.HasAnswers(length) &&
		(serverAllows(length) || slices.Contains(l.DailyLengths, length) || !l.HasAnswers(standardLength))
}

// AllowedLengths are the lengths for which AllowsLength is true, shortest first.
func (l *Language) AllowedLengths(serverAllows func(length int) bool) []int {
	return slices.DeleteFunc(l.Lengths(), func(length int) bool { return !l.AllowsLength(length, serverAllows) })
}

// setLengths works out all that follows from the lengths of the answers.
func (l *Language) setLengths(replacesBuiltIn bool) {
	l.isShort = !replacesBuiltIn && len(l.Answers(standardLength)) < wholeLanguageFrom
	l.DailyLengths = l.dailyLengths(l.settings.DailyLengths)
	if l.base != nil {
		l.dictionary = l.base.dictionary
		return
	}
	for _, length := range l.Lengths() {
		l.dictionary[length] = true
	}
}

// dailyLengths are those of the wanted lengths that have answers. Failing any, they are
// the standard length for a whole language, and otherwise all.
func (l *Language) dailyLengths(wanted []int) []int {
	if lengths := slices.DeleteFunc(l.Lengths(), func(length int) bool { return !slices.Contains(wanted, length) }); len(lengths) > 0 {
		return lengths
	}
	if l.isShort || !l.HasAnswers(standardLength) {
		return l.Lengths()
	}
	return []int{standardLength}
}
