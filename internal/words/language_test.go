package words

import (
	"slices"
	"testing"

	"fivesix/internal/engine"
)

func TestEnglish(t *testing.T) {
	english, err := English()
	if err != nil {
		t.Fatal(err)
	}
	if accepted, answers := len(english.accepted), len(english.answers); accepted < 12800 || answers < 1800 || answers > 2400 {
		t.Errorf("%d accepted guesses and %d answers", accepted, answers)
	}
	for text, want := range map[string]struct{ accepted, answer bool }{
		"hello": {true, true}, "crane": {true, true},
		"hight": {true, false}, "books": {true, false}, "baked": {true, false}, "whore": {true, false},
		"zzzzz": {false, false},
	} {
		word, _ := english.Spell(text, 5)
		if english.Accepts(word) != want.accepted || slices.Contains(english.answers, word) != want.answer {
			t.Errorf("%s: want %+v", text, want)
		}
	}

	drawn := map[engine.Word]bool{}
	for range 1000 {
		word := english.Draw()
		drawn[word] = true
		if !english.Accepts(word) {
			t.Fatalf("drew %s, which cannot be guessed", word)
		}
	}
	if len(drawn) < 600 {
		t.Errorf("1,000 draws gave only %d words", len(drawn))
	}
}
