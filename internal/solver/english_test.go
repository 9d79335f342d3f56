//go:build !race

package solver

import (
	"testing"

	"fivesix/internal/engine"
	"fivesix/internal/words"
)

// The race detector would make this take minutes, so `make test` runs it apart.
func TestNoEnglishAnswerIsLost(t *testing.T) {
	catalog, err := words.Shipped()
	if err != nil {
		t.Fatal(err)
	}
	english := catalog.Find("en")
	lists := Lists{Answers: english.Answers(5), Guesses: english.Guesses(5), Openers: english.Openers(5)}
	rules := engine.StandardRules()
	for _, rules.Difficulty = range []engine.Difficulty{engine.Normal, engine.Hard} {
		total := playOut(rules, nil, lists.Answers, hints(t, prepared(t, lists, rules)))
		if mean := float64(total%loss) / float64(len(lists.Answers)); total >= loss || mean > 3.5 {
			t.Errorf("%v: %d lost, and %.3f guesses a game", rules.Difficulty, total/loss, mean)
		}
	}
}
