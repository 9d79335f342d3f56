package main

import (
	"maps"
	"slices"
	"strings"
)

type set map[string]bool

func setOf(words ...string) set {
	s := make(set, len(words))
	s.add(words...)
	return s
}

func union(sets ...set) set {
	all := set{}
	for _, s := range sets {
		maps.Copy(all, s)
	}
	return all
}

func (s set) add(words ...string) {
	for _, word := range words {
		s[word] = true
	}
}

func (s set) has(word string) bool { return s[word] }

func (s set) where(keep func(word string) bool) set {
	kept := set{}
	for word := range s {
		if keep(word) {
			kept[word] = true
		}
	}
	return kept
}

func (s set) without(other set) set { return s.where(func(word string) bool { return !other[word] }) }

func (s set) sorted() []string { return slices.Sorted(maps.Keys(s)) }

func (s set) String() string { return strings.Join(s.sorted(), " ") }
