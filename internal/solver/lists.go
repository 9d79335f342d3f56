package solver

import (
	"slices"

	"fivesix/internal/engine"
)

// Lists are the words of one length, each list sorted by engine.Word.Compare.
type Lists struct {
	Answers []engine.Word
	Guesses []engine.Word // with the answers among them
	Openers []engine.Word // first guesses to prefer, in any order

	// Blocked reports the guesses that must never be suggested. It may be nil, and
	// it holds for no answer.
	Blocked func(engine.Word) bool
}

// Vocabulary is the words that the solver may suggest.
type Vocabulary uint8

const (
	// AnyWord is every accepted guess that is not blocked.
	AnyWord Vocabulary = iota
	// Familiar is the answers. If the secret is none of them, it is also the words
	// that the secret could be, once a guess has to be one of those.
	Familiar
)

func (v Vocabulary) String() string { return [...]string{AnyWord: "any", Familiar: "familiar"}[v] }

func (l Lists) isAnswer(word engine.Word) bool { return containsSorted(l.Answers, word) }

func (l Lists) isUnblocked(word engine.Word) bool { return l.Blocked == nil || !l.Blocked(word) }

// within keeps those of the words that belong to a vocabulary.
func (l Lists) within(vocabulary Vocabulary, words []engine.Word) []engine.Word {
	if vocabulary == Familiar {
		return filter(words, l.isAnswer)
	}
	return filter(words, l.isUnblocked)
}

func filter(words []engine.Word, wanted func(engine.Word) bool) (kept []engine.Word) {
	for _, word := range words {
		if wanted(word) {
			kept = append(kept, word)
		}
	}
	return kept
}

func containsSorted(sorted []engine.Word, word engine.Word) bool {
	_, found := slices.BinarySearchFunc(sorted, word, engine.Word.Compare)
	return found
}

func without(words, sorted []engine.Word) []engine.Word {
	return filter(words, func(word engine.Word) bool { return !containsSorted(sorted, word) })
}

// fitting keeps the words that could be the secret after the rows.
func fitting(words []engine.Word, rows []engine.Row) []engine.Word {
	return filter(words, func(word engine.Word) bool { return fits(word, rows) })
}
