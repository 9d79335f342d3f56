package main

import "testing"

func TestSuffixed(t *testing.T) {
	dictionary := parseWords("ask bake stop run she see spring")
	for word := range parseWords("asked asking baked baking stopped running seeing") {
		if !suffixed(word, dictionary) {
			t.Errorf("%s has a suffix", word)
		}
	}
	for word := range parseWords("shed seed king spring pudding crane") {
		if suffixed(word, dictionary) {
			t.Errorf("%s has no suffix", word)
		}
	}
}
