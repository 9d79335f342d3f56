package solver

import (
	"math/rand/v2"
	"slices"
	"sync"

	"fivesix/internal/engine"
)

// pattern is feedback as a number in base 3, with 0 for absent.
type pattern = uint16

// patternSpace is a power of two above every pattern, so that masking an index
// spares the bounds check in the inner loops.
const patternSpace = 4096

// rowsInBlock are allocated together. A row on its own would be rounded up by as much as a quarter.
const rowsInBlock = 64

// maxTableLength is the most letters that patternSpace allows.
const maxTableLength = 7

var placeValue = [maxTableLength]pattern{1, 3, 9, 27, 81, 243, 729}

func patternOf(feedback engine.Feedback) (p pattern) {
	for place, mark := range feedback {
		if mark != 0 {
			p += pattern(mark-engine.Absent) * placeValue[place]
		}
	}
	return p
}

// table is the feedback of every guess against every answer. Both are known by
// their index in words, where the answers come first.
type table struct {
	words    []engine.Word
	feedback [][]pattern // by answer, then by guess
	zobrist  []uint64    // a random number for each word; a set's hash is their sum
	won      pattern
}

// wholeTable has every answer, and as much of the vocabulary as fits. Only yield can make it fail.
func (l Lists) wholeTable(yield YieldFunc, vocabulary Vocabulary) (*table, error) {
	answers := span(0, l.answersEnd)
	others := mostInformative(l.words, span(l.answersEnd, l.endOf(vocabulary)), answers, maxTableCells/len(answers)-len(answers))
	return tabulate(yield, l.words, answers, without(union(others, l.openersIn(vocabulary)), answers))
}

// tabulate sums each pattern letter by letter, as the marks of one letter do not depend on the others.
// So an answer visits only the guesses with which it shares a letter.
func tabulate(yield YieldFunc, words []engine.Word, answers, others []int32) (*table, error) {
	t := &table{words: wordsAt(words, slices.Concat(answers, others))}
	t.won, t.zobrist = patternOf(engine.Judge(t.words[0], t.words[0])), make([]uint64, len(t.words))
	type holder struct {
		guess  int32
		places placeSet
	}
	random, length, numbers := rand.New(rand.NewPCG(5, 6)), t.words[0].Len(), numberLetters(words, answers)
	holders := make([][]holder, numbers.count) // of each letter
	for letter := range holders {
		holders[letter] = make([]holder, 0, len(t.words)*length/len(holders))
	}
	for guess := range t.words {
		t.zobrist[guess] = random.Uint64()
		for place, letter := range t.words[guess][:length] {
			of := &holders[numbers.of(letter)]
			if len(*of) == 0 || (*of)[len(*of)-1].guess != int32(guess) {
				*of = append(*of, holder{guess: int32(guess)})
			}
			(*of)[len(*of)-1].places |= 1 << place
		}
	}

	var block []pattern
	for index, answer := range t.words[:len(answers)] {
		if err := yield(); err != nil {
			return nil, err
		}
		if len(block) == 0 {
			block = make([]pattern, min(rowsInBlock, len(answers)-index)*len(t.words))
		}
		row := block[:len(t.words)]
		block = block[len(row):]
		for place, letter := range answer[:length] {
			if slices.Contains(answer[:place], letter) {
				continue
			}
			marks := &letterPatterns()[placesOf(letter, answer[:length])]
			for _, h := range holders[numbers.of(letter)] {
				row[h.guess] += marks[h.places%placeSets]
			}
		}
		t.feedback = append(t.feedback, row)
	}
	return t, nil
}

// placeSet has a bit for each place of a word.
type placeSet uint8

const placeSets = 1 << maxTableLength

func placesOf(letter engine.Letter, word []engine.Letter) (places placeSet) {
	for place, each := range word {
		if each == letter {
			places |= 1 << place
		}
	}
	return places
}

// letterPatterns is what one letter adds to a pattern, by its places in the answer and then in the guess.
var letterPatterns = sync.OnceValue(func() *[placeSets][placeSets]pattern {
	spell := func(places int, filler engine.Letter) (word engine.Word) {
		for place := range maxTableLength {
			if word[place] = filler; places>>place&1 == 1 {
				word[place] = 'A'
			}
		}
		return word
	}
	var patterns [placeSets][placeSets]pattern
	for inAnswer := range placeSets {
		for inGuess := range placeSets {
			patterns[inAnswer][inGuess] = patternOf(engine.Judge(spell(inAnswer, 'B'), spell(inGuess, 'C')))
		}
	}
	return &patterns
})

func (t *table) hashOf(set []int32) (tag uint64) {
	for _, index := range set {
		tag += t.zobrist[index]
	}
	return tag
}
