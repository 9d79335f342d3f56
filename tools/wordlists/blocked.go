package main

import (
	"slices"
	"strings"
)

// unwanted returns words of any length, of which none is both blocked and unfit. A word that block.txt or
// unfit.txt names is never spared, but the public lists and the inflections catch many everyday words.
func (in inputs) unwanted(allowed set) (blocked, unfit, rudeInNames set) {
	attested := union(in.accept, in.offensive, setOf(in.frequent...))
	for _, forms := range in.dictionary {
		attested.add(forms...)
	}
	mild := in.withInflections(in.mild, attested)
	spared := union(in.innocent, mild)
	rude := union(in.block, in.offensive.without(spared))
	blocked = union(in.block, in.withInflections(rude, attested).without(spared))

	// Most words with a rude stem are harmless, but they look rude, and an unfit word costs only a hint.
	stems := in.stems.sorted()
	looksRude := allowed.without(setOf(in.answers...)).where(func(word string) bool {
		return slices.ContainsFunc(stems, func(stem string) bool { return strings.Contains(word, stem) })
	})
	caught := union(mild, in.withInflections(in.unfit, attested), looksRude)
	return blocked, union(in.unfit, caught.without(in.innocent)).without(blocked), union(blocked, mild.without(in.innocent))
}

// withInflections adds each word's forms in the dictionaries, and those of the recipe's rules that are attested.
func (in inputs) withInflections(words, attested set) set {
	all := union(words)
	for word := range words {
		all.add(in.dictionary[word]...)
		for _, form := range in.Inflections.apply(word) {
			if attested[form] {
				all.add(form)
			}
		}
	}
	return all
}
