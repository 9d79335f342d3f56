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
	lists := Lists{Answers: english.Answers(5), Guesses: english.Guesses(5), Openers: english.Openers(5), Blocked: english.Blocked}
	for _, test := range []struct {
		vocabulary Vocabulary
		difficulty engine.Difficulty
		mean       float64
	}{{AnyWord, engine.Normal, 3.42}, {AnyWord, engine.Hard, 3.5}, {Familiar, engine.Normal, 3.45}} {
		s := Solver{Lists: lists, Rules: engine.StandardRules(), Vocabulary: test.vocabulary}
		s.Rules.Difficulty = test.difficulty
		total := playOut(s.Rules, nil, lists.Answers, hints(t, prepare(t, s)))
		if mean := float64(total%loss) / float64(len(lists.Answers)); total >= loss || mean >= test.mean {
			t.Errorf("%+v: %d lost, and %.3f guesses a game", test, total/loss, mean)
		}
	}
}
