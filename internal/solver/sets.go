package solver

import (
	"slices"

	"fivesix/internal/engine"
)

// A set of words is a sorted slice of their indexes.

func span(start, end int32) []int32 {
	set := make([]int32, end-start)
	for i := range set {
		set[i] = start + int32(i)
	}
	return set
}

func below(set []int32, end int32) []int32 {
	count, _ := slices.BinarySearch(set, end)
	return set[:count]
}

func without(set, unwanted []int32) []int32 {
	kept := make([]int32, 0, len(set))
	for _, index := range set {
		for len(unwanted) > 0 && unwanted[0] < index {
			unwanted = unwanted[1:]
		}
		if len(unwanted) == 0 || unwanted[0] != index {
			kept = append(kept, index)
		}
	}
	return kept
}

func union(a, b []int32) []int32 {
	both := slices.Concat(a, b)
	slices.Sort(both)
	return slices.Compact(both)
}

func wordsAt(words []engine.Word, set []int32) []engine.Word {
	picked := make([]engine.Word, len(set))
	for i, index := range set {
		picked[i] = words[index]
	}
	return picked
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
