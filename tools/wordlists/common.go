package main

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// commonWords returns those of the candidates that people use, commonest first: the frequent
// ones, and then the other answers, the familiar words and the answers' inflections.
func (in inputs) commonWords(candidates set) (common []string) {
	if len(in.familiar) > 0 {
		candidates = candidates.where(union(setOf(in.familiar...), setOf(in.answers...), in.accept).has)
	}
	inflections := set{}
	for _, answer := range in.answers {
		inflections.add(in.dictionary[answer]...)
	}
	seen := set{}
	for _, word := range slices.Concat(in.frequentAsWords(), in.answers, in.familiar, inflections.sorted()) {
		if candidates[word] && !seen[word] {
			seen.add(word)
			common = append(common, word)
		}
	}
	return common
}

// frequentAsWords returns the frequent words, corrected for names. A word that is also a name may owe its place
// to that, so it comes no sooner than the first of its other forms that is none: HARRY waits for HARRIED.
func (in inputs) frequentAsWords() []string {
	written := map[string]int{}
	for place, word := range slices.Backward(in.frequent) {
		written[word] = place
	}
	names := in.names.without(union(setOf(in.answers...), in.accept))
	earned := maps.Clone(written)
	maps.DeleteFunc(earned, func(word string, _ int) bool { return names[word] })

	for headword, forms := range in.dictionary {
		if placeIn(written, headword) != never {
			forms = slices.Concat(forms, setOf(in.Inflections.apply(headword)...).where(in.guesses.has).sorted())
		}
		first := never
		for _, form := range forms {
			if !names[form] {
				first = min(first, placeIn(written, form))
			}
		}
		for _, form := range forms {
			if place := max(placeIn(written, form), first); names[form] && place < placeIn(earned, form) {
				earned[form] = place
			}
		}
	}
	return slices.SortedFunc(maps.Keys(earned), func(a, b string) int {
		return cmp.Or(cmp.Compare(earned[a], earned[b]), cmp.Compare(written[a], written[b]))
	})
}

// never is the place of a word that is not frequent.
const never = math.MaxInt

func placeIn(places map[string]int, word string) int {
	if place, found := places[word]; found {
		return place
	}
	return never
}
