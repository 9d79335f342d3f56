package solver

import (
	"slices"

	"fivesix/internal/engine"
)

// letterNumbers numbers the letters of some words from 1, so that a short slice can stand in for
// a map. Any other letter has 0.
type letterNumbers struct {
	byLetter []uint16 // up to the highest letter that has a number
	count    int      // with 0
}

func numberLetters(words []engine.Word, set []int32) letterNumbers {
	numbers := letterNumbers{count: 1}
	for _, index := range set {
		for _, letter := range words[index][:words[index].Len()] {
			if numbers.of(letter) == 0 {
				numbers.byLetter = append(numbers.byLetter, make([]uint16, max(0, int(letter)+1-len(numbers.byLetter)))...)
				numbers.byLetter[letter] = uint16(numbers.count)
				numbers.count++
			}
		}
	}
	return numbers
}

func (n letterNumbers) of(letter engine.Letter) uint16 {
	if int(letter) < len(n.byLetter) {
		return n.byLetter[letter]
	}
	return 0
}

// mostInformative keeps up to limit guesses, by a rating that is much cheaper than trying them.
func mostInformative(words []engine.Word, guesses, candidates []int32, limit int) []int32 {
	if len(guesses) <= limit {
		return guesses
	}
	return highestRated(guesses, rateByLetters(words, guesses, candidates), limit)
}

// rateByLetters gives a guess most for a letter that half of the candidates have, or have at that place.
func rateByLetters(words []engine.Word, guesses, candidates []int32) []int32 {
	type worth struct {
		anywhere int32
		at       [engine.MaxWordLen]int32
		lastIn   int // the last word to have it, as a second copy counts only for its place
	}
	numbers, length := numberLetters(words, candidates), words[candidates[0]].Len()
	worths := make([]worth, numbers.count)
	for i, index := range candidates {
		for place, letter := range words[index][:length] {
			w := &worths[numbers.of(letter)]
			if w.at[place]++; w.lastIn != ^i {
				w.anywhere, w.lastIn = w.anywhere+1, ^i
			}
		}
	}
	all := int32(len(candidates))
	for i := range worths {
		w := &worths[i]
		for place, there := range w.at {
			w.at[place] = min(there, w.anywhere-there)
		}
		w.anywhere = min(w.anywhere, all-w.anywhere)
	}

	ratings := make([]int32, len(guesses))
	for i, index := range guesses {
		rating := int32(0)
		for place, letter := range words[index][:length] {
			w := &worths[numbers.of(letter)]
			if rating += w.at[place]; w.lastIn != i {
				rating += w.anywhere
			}
			w.lastIn = i
		}
		ratings[i] = rating
	}
	return ratings
}

// highestRated keeps up to limit guesses, in their order. Ratings are small, so it counts rather than sorts.
func highestRated(guesses, ratings []int32, limit int) []int32 {
	if len(guesses) <= limit {
		return guesses
	}
	counts := make([]int, slices.Max(ratings)+1)
	for _, rating := range ratings {
		counts[rating]++
	}
	lowest, roomForLowest := int32(len(counts)-1), limit
	for ; counts[lowest] < roomForLowest; lowest-- {
		roomForLowest -= counts[lowest]
	}
	kept := make([]int32, 0, limit)
	for i, rating := range ratings {
		if rating == lowest {
			roomForLowest--
		}
		if rating > lowest || rating == lowest && roomForLowest >= 0 {
			kept = append(kept, guesses[i])
		}
	}
	return kept
}
