//go:build !race

package solver

import (
	"slices"
	"testing"

	"fivesix/internal/engine"
	"fivesix/internal/words"
)

// The race detector would make these tests take minutes, so `make test` runs them apart.

func englishLists(t *testing.T) Lists {
	catalog, err := words.BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	english := catalog.Find("en")
	return Lists{Answers: english.Answers(5), Guesses: english.Guesses(5), Openers: english.Openers(5), Blocked: english.Blocked}
}

func TestNoEnglishAnswerIsLost(t *testing.T) {
	lists := englishLists(t)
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

func TestEnglishPluralsAreCountedAndFound(t *testing.T) {
	s := Solver{Lists: englishLists(t), Rules: engine.StandardRules(), Vocabulary: Familiar, Source: engine.FromGuesses}
	for _, secret := range []string{"GAMES", "BOOKS"} {
		var rows []engine.Row
		for len(rows) == 0 || rows[len(rows)-1].Guess.String() != secret {
			if len(rows) == s.Rules.MaxAttempts {
				t.Fatalf("the hints lost %s: %v", secret, rows)
			}
			rows = append(rows, rowsOf(secret, hints(t, s)(rows)[0].String())...)
		}
		turns, err := s.Analyse(t.Context(), rows)
		if err != nil || slices.ContainsFunc(turns, func(turn Turn) bool { return turn.After < 1 || turn.After > turn.Before || turn.Skill != 100 }) {
			t.Errorf("the review of %s is %v, %v", secret, turns, err)
		}
	}
}
