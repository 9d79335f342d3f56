package puzzles

import (
	"slices"

	"fivesix/internal/calendar"
	"fivesix/internal/engine"
	"fivesix/internal/store"
)

// unusedWords returns the words from which the next daily is drawn, and its round. A round is one pass
// through the answers without repeats; when none is left, the next round begins. A word that the
// operator scheduled counts as used in the round in which its date falls, and in every earlier one.
func unusedWords(answers []engine.Word, draws []store.Draw, today calendar.Day) (unused []engine.Word, round int) {
	round = 1
	for _, draw := range draws {
		round = max(round, draw.Round)
	}
	if unused = without(answers, draws, round, today); len(unused) > 0 {
		return unused, round
	}
	if unused = without(answers, draws, round+1, today); len(unused) > 0 {
		return unused, round + 1
	}
	return answers, round + 1 // every answer is scheduled
}

// without returns the answers that a round has not used.
func without(answers []engine.Word, draws []store.Draw, round int, today calendar.Day) []engine.Word {
	began := today
	if round == 1 {
		began = 0
	}
	for _, draw := range draws {
		if draw.Round == round {
			began = min(began, draw.Day)
		}
	}
	had := map[engine.Word]bool{}
	for _, draw := range draws {
		if draw.Round == round || draw.Round == 0 && draw.Day >= began {
			had[draw.Secret] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(answers), func(word engine.Word) bool { return had[word] })
}
