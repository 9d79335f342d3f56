package main

import (
	"slices"
	"strings"
	"testing"
)

var fiveLetters = language{alphabet: "abcdefghijklmnopqrstuvwxyzñ", lengths: []int{5}}

func wantWords(t *testing.T, got set, want ...string) {
	t.Helper()
	if !slices.Equal(got.sorted(), want) {
		t.Errorf("got %q, want %q", got.sorted(), want)
	}
}

func wantError(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got error %v, want one that mentions %q", err, cause)
	}
}

func TestFinishFiltersAndCorrects(t *testing.T) {
	got, err := fiveLetters.finish(
		lists{answers: setOf("crane", "señor", "jimmy", "Paris", "cat"), allowed: setOf("hight", "can't", "cranes")},
		corrections{keep: setOf("tweed"), drop: setOf("jimmy")},
	)
	if err != nil {
		t.Fatal(err)
	}
	wantWords(t, got.answers, "crane", "señor", "tweed")
	wantWords(t, got.allowed, "crane", "hight", "jimmy", "señor", "tweed")
}

func TestFinishRefusesUselessCorrections(t *testing.T) {
	for cause, fixes := range map[string]corrections{
		`"crane" is an answer already`:     {keep: setOf("crane")},
		`"cat" has the wrong length`:       {keep: setOf("cat")},
		`"crnae" is not a proposed answer`: {drop: setOf("crnae")},
	} {
		_, err := fiveLetters.finish(lists{answers: setOf("crane"), allowed: set{}}, fixes)
		wantError(t, err, cause)
	}
}

func TestParseWords(t *testing.T) {
	wantWords(t, parseWords("\uFEFF# heading\r\nCrane  slate # why\r\n\r\nabbey"), "abbey", "crane", "slate")
}

func TestInflected(t *testing.T) {
	english := grammar{
		verbs:          setOf("found", "speed"),
		nouns:          setOf("spoke"),
		adjectives:     setOf("broke"),
		irregularNouns: setOf("geese"),
		irregularVerbs: setOf("began", "broke", "found", "spoke"),
	}
	dictionary := parseWords("book box cry ask bake spee bras")
	for word := range parseWords("books boxes cries asked baked cried geese began") {
		if !english.inflected(word, dictionary) {
			t.Errorf("%s is an inflection", word)
		}
	}
	for word := range parseWords("found speed spoke broke brass chaos crane") {
		if english.inflected(word, dictionary) {
			t.Errorf("%s is a base form", word)
		}
	}
}
