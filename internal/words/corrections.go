package words

import (
	"maps"
	"slices"

	"fivesix/internal/engine"
)

// Status is what a language makes of a word.
type Status string

// A word with any of these may be guessed. Databases hold them, so they can never change.
const (
	StatusAnswer  Status = "answer"
	StatusGuess   Status = "guess"
	StatusBlocked Status = "blocked"
)

// Corrections are the operator's changes to a language.
type Corrections map[engine.Word]Status

// StatusOf is empty for a word that is not accepted.
func (l *Language) StatusOf(word engine.Word) Status {
	switch {
	case l.Blocked(word):
		return StatusBlocked
	case l.IsAnswer(word):
		return StatusAnswer
	case l.Accepts(word):
		return StatusGuess
	}
	return ""
}

// Base is the language that this one extends, or nil.
func (l *Language) Base() *Language { return l.base }

// Corrections returns what Corrected was given. The caller must not change it.
func (l *Language) Corrections() Corrections { return l.corrections }

// Corrected returns the language with the operator's corrections, on a base that has had its own. It
// returns ErrNoWords if no answer would be left.
func (l *Language) Corrected(base *Language, corrections Corrections) (*Language, error) {
	if base == l.base && len(corrections) == 0 {
		return l, nil
	}
	corrected := *l
	corrected.base, corrected.corrections = base, corrections
	added := slices.Collect(maps.Keys(corrections))
	kept := *l.answers()
	for length, answers := range kept.byLength {
		answers = slices.Concat(answers, ofLength(slices.Values(added), length))
		kept.byLength[length] = slices.DeleteFunc(answers, func(word engine.Word) bool { return corrections[word] == StatusGuess || corrected.Blocked(word) })
	}
	corrected.setAnswers(&kept)
	if len(corrected.Lengths()) == 0 {
		return nil, ErrNoWords
	}
	corrected.DailyLengths = corrected.dailyLengths(l.DailyLengths)
	return &corrected, nil
}
