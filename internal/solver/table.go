package solver

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"fivesix/internal/engine"
)

// pattern is feedback as a number in base 3, with 0 for absent.
type pattern = uint16

// patternSpace is a power of two above every pattern, so that masking an index
// spares the bounds check in the inner loops.
const patternSpace = 4096

// rowsInBlock are allocated together. A row on its own would be rounded up by as much as a quarter.
const rowsInBlock = 64

// placeValue has the seven places that patternSpace allows.
var placeValue = [...]pattern{1, 3, 9, 27, 81, 243, 729}

func patternOf(feedback engine.Feedback) (p pattern) {
	for place, mark := range feedback {
		if mark != 0 {
			p += pattern(mark-engine.Absent) * placeValue[place]
		}
	}
	return p
}

// Table is the feedback of every guess against every answer. Both are known by
// their index in words, where the answers come first.
type Table struct {
	words    []engine.Word
	feedback [][]pattern // by answer, then by guess
	zobrist  []uint64    // a random number for each word; a set's hash is their sum
	won      pattern
}

// TableBytes is about the memory that NewTable takes for the lists.
func TableBytes(lists Lists) int {
	return 2*min(len(lists.Answers)*len(lists.Guesses), maxTableCells) + (sizeOf[engine.Word]()+10)*len(lists.Guesses)
}

// NewTable builds the feedback table for the lists. It serves both vocabularies, and leaves out
// blocked words. Only yield can make it fail.
func NewTable(yield YieldFunc, lists Lists) (*Table, error) {
	answers := lists.Answers
	others := without(filter(lists.Guesses, lists.isUnblocked), answers)
	others = mostInformative(others, answers, maxTableCells/len(answers)-len(answers))
	for _, opener := range without(filter(lists.Openers, lists.isUnblocked), answers) {
		if !slices.Contains(others, opener) {
			others = append(others, opener)
		}
	}
	return tabulate(yield, answers, others)
}

func tabulate(yield YieldFunc, answers, others []engine.Word) (*Table, error) {
	t := &Table{words: slices.Concat(answers, others), won: patternOf(engine.Judge(answers[0], answers[0]))}
	random := rand.New(rand.NewPCG(5, 6))
	places := make([][]engine.Letter, answers[0].Len()) // each word's letter at each place
	var repeating []int
	for index, word := range t.words {
		t.zobrist = append(t.zobrist, random.Uint64())
		for place := range places {
			places[place] = append(places[place], word[place])
		}
		if len(lettersOf(word)) < len(places) {
			repeating = append(repeating, index)
		}
	}

	// A guess with no repeated letter is judged one place at a time, by look-up.
	worth := new([1 << 16]pattern)
	var block []pattern
	for index, answer := range answers {
		if err := yield(); err != nil {
			return nil, err
		}
		if len(block) == 0 {
			block = make([]pattern, min(rowsInBlock, len(answers)-index)*len(t.words))
		}
		row, held := block[:len(t.words)], answer[:len(places)]
		block = block[len(row):]
		for place, letters := range places {
			for _, letter := range held {
				worth[letter] = placeValue[place]
			}
			worth[answer[place]] *= 2
			for guess, letter := range letters[:len(row)] {
				row[guess] += worth[letter]
			}
		}
		// So is a repeated letter, unless the answer holds it.
		for _, guess := range repeating {
			if word := &t.words[guess]; repeatsOneOf(word, len(places), worth) {
				row[guess] = patternOf(engine.Judge(answer, *word))
			}
		}
		for _, letter := range held {
			worth[letter] = 0
		}
		t.feedback = append(t.feedback, row)
	}
	return t, nil
}

func repeatsOneOf(word *engine.Word, length int, letters *[1 << 16]pattern) bool {
	for place, letter := range word[:length-1] {
		if letters[letter] != 0 && slices.Contains(word[place+1:], letter) {
			return true
		}
	}
	return false
}

// lettersOf is the word's letters, each once.
func lettersOf(word engine.Word) []engine.Letter {
	letters := make([]engine.Letter, 0, engine.MaxWordLen)
	for _, letter := range word[:word.Len()] {
		if !slices.Contains(letters, letter) {
			letters = append(letters, letter)
		}
	}
	return letters
}

func (t *Table) hashOf(set []int32) (tag uint64) {
	for _, index := range set {
		tag += t.zobrist[index]
	}
	return tag
}

// mostInformative keeps up to limit guesses, preferring those whose letters each occur in about half of the answers.
func mostInformative(guesses, answers []engine.Word, limit int) []engine.Word {
	if len(guesses) <= limit {
		return guesses
	}
	holders := make([]int32, 1<<16)
	for _, answer := range answers {
		for _, letter := range lettersOf(answer) {
			holders[letter]++
		}
	}
	type rated struct{ index, worth int32 }
	ratings := make([]rated, len(guesses))
	for index, guess := range guesses {
		ratings[index].index = int32(index)
		for _, letter := range lettersOf(guess) {
			ratings[index].worth += min(holders[letter], int32(len(answers))-holders[letter])
		}
	}
	slices.SortFunc(ratings, func(a, b rated) int { return cmp.Or(int(b.worth-a.worth), int(a.index-b.index)) })
	kept := make([]engine.Word, limit)
	for i := range kept {
		kept[i] = guesses[ratings[i].index]
	}
	return kept
}

// sampleEvenly picks up to limit items, evenly.
func sampleEvenly[T any](all []T, limit int) []T {
	if len(all) <= limit {
		return all
	}
	picked := make([]T, limit)
	for i := range picked {
		picked[i] = all[i*len(all)/limit]
	}
	return picked
}
