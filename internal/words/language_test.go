package words

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"fivesix/internal/engine"
)

func shippedLanguage(t *testing.T, code string) *Language {
	t.Helper()
	catalog, err := BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	return catalog.Find(code)
}

// wantSpelling checks pairs of typed text and its word, or "" for a refusal.
func wantSpelling(t *testing.T, language *Language, spellings map[string]string) {
	t.Helper()
	for typed, want := range spellings {
		if word, err := language.ParseWord(typed, 5); word.String() != want {
			t.Errorf("%s: %q is %q, %v; want %q", language.Code, typed, word, err, want)
		}
	}
}

func TestShippedAlphabets(t *testing.T) {
	wantSpelling(t, shippedLanguage(t, "en"), map[string]string{"Slate": "SLATE", "ſlate": "", "pıano": "", "\u212Anife": "", "cafe\u0301s": "", "señor": ""})
	wantSpelling(t, shippedLanguage(t, "es"), map[string]string{"señor": "SEÑOR", "SEN\u0303OR": "SEÑOR", "senor": "SENOR", "Árbol": "ARBOL"})
	wantSpelling(t, shippedLanguage(t, "FR"), map[string]string{"école": "ECOLE", "E\u0301COLE": "ECOLE", "leçon": "LECON", "cœur": "COEUR", "SŒUR": "SOEUR", "æche": "AECHE", "señor": ""})
}

func TestShippedLists(t *testing.T) {
	for code, words := range map[string]struct{ answers, guessesOnly string }{
		"en": {"hello crane book garden kitchen", "hight books baked whore walked running"},
		"es": {"señor casa ciudad ventana", "casas comió mierda"},
		"fr": {"école pain maison voiture", "chats mangé merde"},
	} {
		language := shippedLanguage(t, code)
		if got := fmt.Sprint(language.Lengths()); got != cmp.Or(map[string]string{"en": "[3 4 5 6 7 8 9 10 11]"}[code], "[4 5 6 7]") {
			t.Errorf("%s has lengths %s", code, got)
		}
		for text := range strings.FieldsSeq(words.answers + " " + words.guessesOnly) {
			length := utf8.RuneCountInString(text)
			word, _ := language.ParseWord(text, length)
			if answer := slices.Contains(strings.Fields(words.answers), text); !language.Accepts(word) || slices.Contains(language.Answers(length), word) != answer {
				t.Errorf("%s: %s should be accepted, and an answer only if %v", code, text, answer)
			}
		}
	}

	english := shippedLanguage(t, "en")
	fives := len(english.Guesses(5))
	if answers := len(english.Answers(5)); fives < 12800 || answers < 1800 || answers > 2400 {
		t.Errorf("English has %d guesses and %d answers of five letters", fives, answers)
	}
}

func TestDrawsVary(t *testing.T) {
	drawn := map[engine.Word]bool{}
	for range 1000 {
		drawn[Draw(shippedLanguage(t, "en").Answers(5))] = true
	}
	if len(drawn) < 600 {
		t.Errorf("1,000 draws gave only %d words", len(drawn))
	}
}
