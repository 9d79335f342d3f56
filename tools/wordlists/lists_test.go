package main

import (
	"slices"
	"strings"
	"testing"
)

// Harmless words stand in for rude ones in these tests.

func wordsOf(text string) set { return setOf(strings.Fields(text)...) }

// english returns the built-in recipe with a dictionary of the given words.
func english(t *testing.T, dictionary string) inputs {
	t.Helper()
	in := inputs{speller: spellerOf(t, "en"), recipe: recipeOf(t, "en"), dictionary: families{}, guesses: wordsOf(dictionary)}
	for word := range in.guesses {
		in.dictionary[word] = []string{word}
	}
	return in
}

func wantWords(t *testing.T, got set, want string) {
	t.Helper()
	if got.String() != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func wantError(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got error %v, want one that mentions %q", err, cause)
	}
}

func TestGuessesAreCorrectedAndHaveCountries(t *testing.T) {
	in := english(t, "at crane https hippopotamuses")
	in.accept, in.proper, in.refuse = wordsOf("mochi"), wordsOf("monday"), wordsOf("https")
	allowed := in.build().allowed
	wantWords(t, wordsOf("at crane https hippopotamuses mochi monday france asia").where(allowed.has), "asia crane france mochi monday")
}

func TestRudeWordsAreBlockedWithTheirInflections(t *testing.T) {
	in := english(t, "sand sands sandy sanded mats matted matter frogs froggy toad toads")
	in.dictionary["goose"] = []string{"goose", "geese"}
	in.offensive, in.block, in.innocent = wordsOf("sand mat toad"), wordsOf("frog goose"), wordsOf("matter toad frog")
	out := in.build()
	wantWords(t, out.blocked, "frog froggy frogs geese goose mat mats matted sand sanded sands sandy")
	wantWords(t, out.rudeInNames, out.blocked.String())
	wantWords(t, out.unfit, "")
}

func TestUnfitWordsAreNotBlocked(t *testing.T) {
	in := english(t, "newts toads frogs eel eels eely crane ranch grant")
	in.answers = []string{"crane"}
	in.offensive, in.mild, in.unfit = wordsOf("newt toad"), wordsOf("newt"), wordsOf("eel toad")
	in.stems, in.innocent = wordsOf("ranc rane rant"), wordsOf("eely grant france")
	out := in.build()
	wantWords(t, out.blocked, "toad toads")
	wantWords(t, out.unfit, "eel eels newt newts ranch")
	wantWords(t, out.rudeInNames, "newt newts toad toads")
}

func TestCommonWordsAreNotFrequentOnlyAsNames(t *testing.T) {
	in := english(t, "harry harried walk walks maggs kidel crane cakes sally tony heard")
	in.frequent = strings.Fields("tony harry sally france heard walk maggs walks harried")
	in.familiar = strings.Fields("walk walks heard harry harried cakes sally tony")
	in.answers, in.names = []string{"crane", "walk"}, wordsOf("harry sally walk walks heard")
	in.accept, in.proper = wordsOf("heard"), wordsOf("tony")
	if got, want := in.build().common, strings.Fields("heard walk walks harry harried crane cakes sally"); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWrongAnswersAreNamed(t *testing.T) {
	in := english(t, "crane toad toads newt")
	in.block, in.unfit = wordsOf("toad"), wordsOf("newt")
	in.answers = []string{"crane"}
	if err := in.checkAnswers(in.build()); err != nil {
		t.Error(err)
	}
	for answer, fault := range map[string]string{
		"crane": "same tiles", "at": "too short", "crnae": "not accepted", "toads": "are blocked", "newt": "are unfit",
	} {
		in.answers = []string{"crane", answer}
		err := in.checkAnswers(in.build())
		wantError(t, err, fault)
		wantError(t, err, ": "+answer)
	}
}

func TestTheShareCountsEachPlayableWordOnce(t *testing.T) {
	in := english(t, "crane")
	in.frequent = strings.Fields("at crane crane mochi jimmy toad")
	in.block = wordsOf("toad")
	if got := in.percentAccepted(in.build(), nil); got != 50 {
		t.Errorf("got %v, want 50", got)
	}
	if got := in.percentAccepted(in.build(), wordsOf("jimmy toad")); got != 50 {
		t.Errorf("with some set aside, got %v, want 50", got)
	}
}
