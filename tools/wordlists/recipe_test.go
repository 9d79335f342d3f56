package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fivesix/internal/words"
)

func builtIn(t *testing.T) words.LanguageSet {
	t.Helper()
	languages, err := words.BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	return languages
}

func spellerOf(t *testing.T, code string) speller {
	t.Helper()
	return speller{builtIn(t).Find(code)}
}

func recipeOf(t *testing.T, code string) recipe {
	t.Helper()
	r, err := readRecipe(filepath.Join("languages", code, "recipe.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestRecipesInflect(t *testing.T) {
	for _, c := range []struct{ code, word, forms string }{
		{"en", "bake", "bakes baked baker bakers baking"},
		{"en", "silly", "sillies sillier sillily"},
		{"es", "pagar", "pago pague paguen pagaba pagando pagada pagarla pagame paguelo"},
		{"es", "comer", "come comio comido comerse comete"},
		{"es", "chico", "chica chicos chiquito chiquilla chicazo"},
		{"es", "ladron", "ladrona ladrones"},
		{"fr", "parler", "parle parlez parlait parlee parlera parleur"},
		{"fr", "bon", "bons bonne bonnes"},
		{"de", "sagen", "sagst sagte gesagt"},
		{"it", "parlare", "parla parlato parlarle parlami"},
		{"nl", "kat", "katten katje"},
		{"pl", "kawa", "kawy kawę kawami"},
		{"pt", "gato", "gata gatos gatinho"},
	} {
		wantWords(t, wordsOf(c.forms).without(setOf(recipeOf(t, c.code).Inflections.apply(c.word)...)), "")
	}
}

func TestABrokenRecipeSaysWhy(t *testing.T) {
	const whole = "shortest: 4\nlongest: 7\nguesses: [{file: a}]\nfrequent: [{file: b}]\n"
	for text, cause := range map[string]string{
		"shortest: 4":                          "needs shortest, longest",
		whole + "gueses: []":                   "field gueses not found",
		whole + "inflections: [{stems: a}]":    "needs match",
		whole + `inflections: [{match: "(a"}]`: "missing closing )",
	} {
		_, err := readRecipe(filepath.Join(folderWith(t, map[string]string{"recipe.yaml": text}), "recipe.yaml"))
		wantError(t, err, cause)
	}
}

func TestWordsAreReadAsTheGameSpellsThem(t *testing.T) {
	dir := folderWith(t, map[string]string{"good.txt": "\uFEFF# heading\r\nStraße  Café # why\r\n\r\nKäse", "block.txt": "e-mail"})
	german := spellerOf(t, "de")
	got, err := german.readWords(filepath.Join(dir, "good.txt"))
	if err != nil {
		t.Fatal(err)
	}
	wantWords(t, setOf(got...), "cafe käse strasse")
	_, err = readCorrections(german, dir)
	wantError(t, err, `block.txt: "e-mail" is not`)
}

// This needs none of the sources, and fails if someone edits the answers or corrections but does not rebuild.
func TestShippedListsFitTheirAnswersAndCorrections(t *testing.T) {
	for _, language := range builtIn(t) {
		s, dir := speller{language}, filepath.Join("../../internal/words/lists", language.Code)
		written := func(name string) set {
			text, err := os.ReadFile(filepath.Join(dir, name))
			if err != nil {
				t.Fatal(err)
			}
			return setOf(strings.Fields(string(text))...)
		}
		answers, err := s.readWords(filepath.Join(dir, "answers.txt"))
		if err != nil {
			t.Fatal(err)
		}
		fixes, err := readCorrections(s, filepath.Join("languages", language.Code))
		if err != nil {
			t.Fatal(err)
		}
		in := inputs{speller: s, recipe: recipeOf(t, language.Code), answers: answers}
		out := lists{allowed: written("allowed.txt"), blocked: written("blocked.txt"), unfit: written("unfit.txt")}
		if err := in.checkAnswers(out); err != nil {
			t.Errorf("%s: %v", language.Code, err)
		}
		wantWords(t, fixes.accept.where(in.playable).without(out.allowed), "")
		wantWords(t, fixes.block.without(out.blocked), "")
		wantWords(t, fixes.unfit.without(out.unfit).without(out.blocked), "")
	}
}
