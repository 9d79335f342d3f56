//go:build !race

package solver

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fivesix/internal/engine"
	"fivesix/internal/words"
)

// The race detector would make these tests take minutes, so `make test` runs them apart.

func english(t *testing.T) *words.Language {
	catalog, err := words.BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	return catalog.Find("en")
}

func TestNoEnglishAnswerIsLost(t *testing.T) {
	lists, answers := NewLists(english(t), 5), english(t).Answers(5)
	for _, test := range []struct {
		vocabulary Vocabulary
		difficulty engine.Difficulty
		mean       float64
	}{{AnyWord, engine.Normal, 3.42}, {AnyWord, engine.Hard, 3.5}, {Familiar, engine.Normal, 3.45}} {
		s := Solver{Lists: lists, Rules: engine.StandardRules(), Vocabulary: test.vocabulary}
		s.Rules.Difficulty = test.difficulty
		total := playOut(s.Rules, nil, answers, hints(t, prepare(t, s)))
		if mean := float64(total%loss) / float64(len(answers)); total >= loss || mean >= test.mean {
			t.Errorf("%+v: %d lost, and %.3f guesses a game", test, total/loss, mean)
		}
	}
}

func TestEnglishPluralsAreCountedAndFound(t *testing.T) {
	s := Solver{Lists: NewLists(english(t), 5), Rules: engine.StandardRules(), Vocabulary: Familiar, Source: engine.FromGuesses}
	for _, secret := range []string{"GAMES", "BOOKS"} {
		guesses := follow(t, s, secret, "")
		if !slices.Contains(guesses, secret) {
			t.Fatalf("the hints lost %s: %v", secret, guesses)
		}
		turns, err := s.Analyse(t.Context(), rowsOf(secret, strings.Join(guesses, " ")))
		if err != nil || slices.ContainsFunc(turns, func(turn Turn) bool { return turn.After < 1 || turn.After > turn.Before || turn.Skill != 100 }) {
			t.Errorf("the review of %s is %v, %v", secret, turns, err)
		}
	}
}

func TestFamiliarHintsForACommonEnglishSecretAreCommon(t *testing.T) {
	s := Solver{Lists: NewLists(english(t), 5), Rules: engine.StandardRules(), Vocabulary: Familiar, Source: engine.FromGuesses}
	isRare := func(word string) bool {
		return !english(t).IsAnswer(engine.DecodeWord(word)) && english(t).Rank(engine.DecodeWord(word)) == words.Rare
	}
	for _, secret := range []string{"MASKS", "LIKED", "WALKS", "MESAS", "CAKES"} {
		for _, opening := range []string{"", "HOUSE", "CRANE"} {
			if guesses := follow(t, s, secret, opening); !slices.Contains(guesses, secret) || slices.ContainsFunc(guesses, isRare) {
				t.Errorf("the hints for %s after %q were %v", secret, opening, guesses)
			}
		}
	}
}

func TestEnglishDealsAreWon(t *testing.T) {
	const deals = 30
	lists, answers, random := NewLists(english(t), 5), english(t).Answers(5), rand.New(rand.NewPCG(5, 6))
	for count, mean := range map[int]float64{2: 5.2, 4: 7.3, 8: 11.1} {
		s, guesses := Solver{Lists: lists, Rules: engine.Rules{WordLength: 5, MaxAttempts: count + 5}, Vocabulary: Familiar}, 0
		for range deals {
			var secrets []engine.Word
			for _, index := range random.Perm(len(answers))[:count] {
				secrets = append(secrets, answers[index])
			}
			game, _ := engine.New(s.Rules, secrets...)
			for game.Status() == engine.Incomplete {
				hint, err := s.HintBoards(t.Context(), boardsOf(game, engine.FromAnswers))
				if game = play(t, game, hint.Suggestion); err != nil || game.Status() == engine.GameOver {
					t.Fatalf("%v for %v: %v", game.Guesses(), secrets, err)
				}
			}
			guesses += game.Attempts()
		}
		if float64(guesses)/deals > mean {
			t.Errorf("%d deals of %d boards took %d guesses", deals, count, guesses)
		}
	}
}
