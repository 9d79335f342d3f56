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
		proposal{answers: setOf("crane", "señor", "jimmy", "Paris", "cat"), allowed: setOf("hight", "can't", "cranes", "https")},
		corrections{keep: setOf("tweed"), drop: setOf("jimmy"), accept: setOf("mochi"), refuse: setOf("https")},
	)
	if err != nil {
		t.Fatal(err)
	}
	wantWords(t, got.answers, "crane", "señor", "tweed")
	wantWords(t, got.allowed, "crane", "hight", "jimmy", "mochi", "señor", "tweed")
}

func TestFinishRefusesUselessCorrections(t *testing.T) {
	for cause, fixes := range map[string]corrections{
		`"crane" is an answer already`:     {keep: setOf("crane")},
		`"cat" has the wrong length`:       {keep: setOf("cat")},
		`"crnae" is not a proposed answer`: {drop: setOf("crnae")},
		`"slate" is accepted already`:      {accept: setOf("slate")},
		`"slaet" is not a proposed guess`:  {refuse: setOf("slaet")},
		`"slate" is in block.txt too`:      {block: setOf("slate"), innocent: setOf("slate")},
		`"crane: a hat" is no sense`:       {hide: []string{"crane: a hat"}},
	} {
		_, err := fiveLetters.finish(proposal{answers: setOf("crane"), allowed: setOf("slate")}, fixes)
		wantError(t, err, cause)
	}
}

// Harmless words stand in for rude ones here.
func TestFinishBlocksInflectionsAndSparesEverydayWords(t *testing.T) {
	english := language{alphabet: "abcdefghijklmnopqrstuvwxyz", lengths: []int{4, 5, 6, 7}}
	got, err := english.finish(
		proposal{
			answers:   setOf("crane", "sander", "frog"),
			allowed:   parseWords("sand sands sandy sanded sanding sanders mats matted matter frogs froggy cranes toad toads"),
			offensive: setOf("sand", "mat", "crane", "toad"),
			inflect:   inflectEnglish,
		},
		corrections{block: setOf("frog"), innocent: setOf("matter", "toad")},
	)
	if err != nil {
		t.Fatal(err)
	}
	wantWords(t, got.blocked, "frog", "froggy", "frogs", "mat", "mats", "matted", "sand", "sanded", "sanding", "sands", "sandy")
	wantWords(t, got.answers, "crane", "sander")
	if !got.allowed["frog"] {
		t.Error("a blocked answer is no longer a guess")
	}
}

func TestFinishBlocksEveryGuessWithARudeStem(t *testing.T) {
	got, err := fiveLetters.finish(
		proposal{answers: setOf("crane"), allowed: setOf("ranch", "grant", "slate")},
		corrections{stems: setOf("ran"), innocent: setOf("grant")},
	)
	if err != nil {
		t.Fatal(err)
	}
	wantWords(t, got.blocked, "grant", "ranch")
	wantWords(t, got.answers, "crane")
}

func TestFinishBlocksRudeWordsOfOtherLengthsButNotByStem(t *testing.T) {
	got, err := fiveLetters.finish(
		proposal{
			answers:   setOf("crane"),
			allowed:   parseWords("frog frogs frogging toad toads toading ranch branches"),
			offensive: setOf("frog", "toad", "newts", "x", "froggiestfroggery"),
			inflect:   inflectEnglish,
		},
		corrections{block: setOf("eft"), everyday: setOf("toad"), stems: setOf("ran")},
	)
	if err != nil {
		t.Fatal(err)
	}
	wantWords(t, got.blocked, "eft", "frog", "frogging", "frogs", "ranch", "toads")
	wantWords(t, got.rudeInNames, "eft", "frog", "frogging", "frogs", "newts")
}

func TestInflections(t *testing.T) {
	for _, c := range []struct {
		inflect     func(string) []string
		word, forms string
	}{
		{inflectEnglish, "bake", "bakes baked baker bakers baking"},
		{inflectEnglish, "silly", "sillies sillier sillily"},
		{inflectSpanish, "pagar", "pago pague paguen pagaba pagando pagada pagarla pagame paguelo"},
		{inflectSpanish, "comer", "come comio comido comerse comete"},
		{inflectSpanish, "chico", "chica chicos chiquito chiquilla chicazo"},
		{inflectSpanish, "ladron", "ladrona ladrones"},
		{inflectFrench, "parler", "parle parlez parlait parlee parlera parleur"},
		{inflectFrench, "bon", "bons bonne bonnes"},
		{inflectFrench, "heureux", "heureuse"},
	} {
		for _, form := range strings.Fields(c.forms) {
			if !slices.Contains(c.inflect(c.word), form) {
				t.Errorf("%s lacks %s", c.word, form)
			}
		}
	}
}

func TestNoGuessMayBeLost(t *testing.T) {
	if err := checkNoneLost(setOf("crane"), setOf("crane", "mochi")); err != nil {
		t.Error(err)
	}
	wantError(t, checkNoneLost(setOf("crane", "hight"), setOf("crane")), "hight")
}

func TestAcceptedShareCountsEachPlayableWordOnce(t *testing.T) {
	byFrequency := []string{"the", "crane", "crane", "mochi", "slate"}
	if got := fiveLetters.acceptedShare(byFrequency, 2, setOf("crane", "slate")); got != 0.5 {
		t.Errorf("got %v, want 0.5", got)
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
