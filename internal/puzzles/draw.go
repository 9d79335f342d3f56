package puzzles

import (
	"slices"

	"fivesix/internal/calendar"
	"fivesix/internal/engine"
	"fivesix/internal/store"
	"fivesix/internal/words"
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
			had[draw.Secrets[0]] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(answers), func(word engine.Word) bool { return had[word] })
}

// drawLeastRecent is for several boards, which use a list up too fast for rounds: near the end of one, the next words
// could be worked out. It draws from the half of the words that have gone longest without a day.
func drawLeastRecent(earlier []store.Draw) func(...[]engine.Word) engine.Word {
	lastDay := map[engine.Word]calendar.Day{}
	for _, draw := range earlier {
		for _, secret := range draw.Secrets {
			lastDay[secret] = max(lastDay[secret], draw.Day)
		}
	}
	return func(candidates ...[]engine.Word) engine.Word {
		all := slices.Concat(candidates...)
		days := make([]calendar.Day, len(all))
		for i, word := range all {
			days[i] = lastDay[word]
		}
		slices.Sort(days)
		median := days[(len(days)-1)/2]
		return words.Draw(slices.DeleteFunc(all, func(word engine.Word) bool { return lastDay[word] > median }))
	}
}
