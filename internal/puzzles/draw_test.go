package puzzles

import (
	"fmt"
	"testing"

	"fivesix/internal/calendar"
	"fivesix/internal/engine"
	"fivesix/internal/store"
)

func TestTheDrawAvoidsWordsThatWereDrawnOrSet(t *testing.T) {
	const today = 10
	answers := []engine.Word{engine.DecodeWord("ONE"), engine.DecodeWord("TWO"), engine.DecodeWord("SIX")}
	on := func(day calendar.Day, round int, secret string) store.Draw {
		return store.Draw{Day: day, Round: round, Secrets: store.ReadWords(nil, secret)}
	}
	for name, test := range map[string]struct {
		draws []store.Draw
		want  string
	}{
		"nothing yet":                     {nil, "[ONE TWO SIX] 1"},
		"one drawn and one set ahead":     {[]store.Draw{on(9, 1, "ONE"), on(30, 0, "TWO")}, "[SIX] 1"},
		"one set before the first draw":   {[]store.Draw{on(2, 0, "ONE"), on(9, 1, "TWO")}, "[SIX] 1"},
		"a new round frees only the past": {[]store.Draw{on(8, 0, "ONE"), on(9, 1, "TWO"), on(30, 0, "SIX")}, "[ONE TWO] 2"},
		"one set during a later round":    {[]store.Draw{on(3, 0, "SIX"), on(7, 2, "ONE"), on(8, 0, "TWO")}, "[SIX] 2"},
		"every answer set ahead":          {[]store.Draw{on(11, 0, "ONE"), on(12, 0, "TWO"), on(13, 0, "SIX")}, "[ONE TWO SIX] 2"},
	} {
		if got := fmt.Sprint(unusedWords(answers, test.draws, today)); got != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}
