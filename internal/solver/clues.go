package solver

import (
	"slices"

	"fivesix/internal/engine"
)

// legal keeps those of a set of words that the difficulty allows after the rows. It says the same as
// engine.Difficulty.ViolatedClue, but puts one clue at a time to all the words, which is many times faster.
func legal(words []engine.Word, set []int32, difficulty engine.Difficulty, rows ...engine.Row) []int32 {
	if difficulty == engine.Normal || len(rows) == 0 {
		return set
	}
	set = slices.Clone(set)
	// Correct letters turn most words away, so they come first.
	for _, row := range rows {
		for place, mark := range row.Feedback {
			if mark == engine.Correct {
				set = keepByPlace(words, set, row.Guess[place], place, true)
			}
		}
	}
	for _, row := range rows {
		length := row.Guess.Len()
		for place, letter := range row.Guess[:length] {
			atLeast, atMost := copiesOf(letter, row)
			if difficulty == engine.Hard {
				atMost = length
			}
			if (atLeast > 0 || atMost < length) && !slices.Contains(row.Guess[:place], letter) {
				set = keepByCopies(words, set, letter, length, atLeast, atMost)
			}
			if difficulty == engine.Ultra && atMost > 0 && row.Feedback[place] != engine.Correct {
				set = keepByPlace(words, set, letter, place, false)
			}
		}
	}
	return set
}

// fitting keeps those of a set of words that could be the secret after the rows.
func fitting(words []engine.Word, set []int32, rows ...engine.Row) []int32 {
	return legal(words, set, engine.Ultra, rows...)
}

// copiesOf is how often the row shows a letter to be in the secret. Only an absent copy shows that there are no more.
func copiesOf(letter engine.Letter, row engine.Row) (atLeast, atMost int) {
	isCapped := false
	for place, each := range row.Guess {
		if each == letter && row.Feedback[place] == engine.Absent {
			isCapped = true
		} else if each == letter {
			atLeast++
		}
	}
	if isCapped {
		return atLeast, atLeast
	}
	return atLeast, row.Guess.Len()
}

// keepByPlace and keepByCopies filter in place. They write every index and then decide whether to
// move on, which compiles without a branch that the processor would have to guess.
func keepByPlace(words []engine.Word, set []int32, letter engine.Letter, place int, isThere bool) []int32 {
	kept := 0
	for _, index := range set {
		set[kept] = index
		kept += oneIf((words[index][place] == letter) == isThere)
	}
	return set[:kept]
}

func keepByCopies(words []engine.Word, set []int32, letter engine.Letter, length, atLeast, atMost int) []int32 {
	kept := 0
	for _, index := range set {
		copies := 0
		for _, each := range words[index][:length] {
			copies += oneIf(each == letter)
		}
		set[kept] = index
		kept += oneIf(copies >= atLeast) & oneIf(copies <= atMost)
	}
	return set[:kept]
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
