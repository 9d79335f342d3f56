package solver

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"fivesix/internal/engine"
)

// randomGame is a solver with some blocked words, and a secret from the source that it is told.
func randomGame(t *testing.T, random *rand.Rand) (_ Solver, secret engine.Word, suspects []engine.Word) {
	lists := randomLists(random, 5, 60, 10)
	// The other guesses resemble the answers, as GAMES resembles GAMER.
	lists.Answers = sampleEvenly(lists.Answers, len(lists.Answers)/3)
	others := without(lists.Guesses, lists.Answers)
	lists.Openers = sampleEvenly(others, 2)
	s := Solver{
		Lists: blocking(lists, sampleEvenly(others, len(others)/3)), Vocabulary: Vocabulary(random.IntN(2)),
		Rules: engine.Rules{WordLength: 5, MaxAttempts: 2 + random.IntN(5), Difficulty: difficulties[random.IntN(3)]},
	}
	s.Source = []engine.Source{engine.FromAnswers, engine.FromGuesses, engine.Unlisted}[random.IntN(3)]
	suspects = map[engine.Source][]engine.Word{engine.FromAnswers: lists.Answers, engine.FromGuesses: others, engine.Unlisted: lists.Guesses}[s.Source]
	if secret = suspects[random.IntN(len(suspects))]; s.Source == engine.Unlisted {
		secret[random.IntN(5)] = 'Z'
	}
	return prepare(t, s), secret, suspects
}

func TestAdviceOnASecretFromAnySource(t *testing.T) {
	random, wins, blockedAlone := rand.New(rand.NewPCG(5, 6)), 0, 0
	for range 600 {
		s, secret, suspects := randomGame(t, random)
		var rows []engine.Row
		var given []Hint
		for len(rows) < s.Rules.MaxAttempts && (len(rows) == 0 || rows[len(rows)-1].Guess != secret) {
			hint, err := s.Hint(t.Context(), rows)
			field := fitting(suspects, rows)
			if fault := hintProblem(s, rows, field, hint); fault != "" || err != nil {
				t.Fatalf("%v from %v, %+v, after %v: %v %s, %v", secret, s.Source, s.Rules, rows, hint, fault, err)
			}
			if hint.Remaining > 0 && !slices.ContainsFunc(field, s.Lists.isUnblocked) {
				blockedAlone++
			}
			// The player takes the hint, or plays a word that fits, or any word at all.
			choices := slices.Concat([]engine.Word{secret}, field)
			if choice := random.IntN(3); choice == 0 && hint.Suggestion != (engine.Word{}) {
				choices = []engine.Word{hint.Suggestion}
			} else if choice == 1 && s.Rules.Difficulty == engine.Normal {
				choices = s.Lists.Guesses
			}
			guess := choices[random.IntN(len(choices))]
			rows, given = append(rows, engine.Row{Guess: guess, Feedback: engine.Judge(secret, guess)}), append(given, hint)
		}

		turns, err := s.Analyse(t.Context(), rows)
		if err != nil {
			t.Fatal(err)
		}
		for i, turn := range turns {
			won := turn.Guess == secret
			tied := won && (turn.Before <= 2 || i+1 == s.Rules.MaxAttempts)
			switch {
			case turn.Before != given[i].Remaining || turn.After != len(fitting(suspects, rows[:i+1])):
				t.Fatalf("%v from %v: turn %d of %v has the wrong counts", secret, s.Source, i, turns)
			case !s.Lists.isUnblocked(turn.Best) || !tied && turn.Best != given[i].Suggestion:
				t.Fatalf("%v from %v: turn %d of %v differs from the hints %v", secret, s.Source, i, turns, given)
			case won && turn.Skill != 100 || tied && turn.Best != secret && turn.Best != (engine.Word{}):
				t.Fatalf("%v from %v: the win is marked down in %v", secret, s.Source, turns)
			case won:
				wins++
			}
		}
	}
	if wins < 100 || blockedAlone < 10 {
		t.Errorf("%d wins and %d turns with only blocked words left are too few to prove much", wins, blockedAlone)
	}
}

// hintProblem is empty for a sound hint. The field holds the secret if any list does.
func hintProblem(s Solver, rows []engine.Row, field []engine.Word, hint Hint) string {
	word, hopeless := hint.Suggestion, s.Source == engine.Unlisted
	_, illegal := s.Rules.Difficulty.ViolatedClue(rows, word)
	switch {
	case hint.Remaining != len(field):
		return fmt.Sprint("should count ", len(field))
	case hint.CouldBeAnswer != (!hopeless && slices.Contains(field, word)):
		return "is wrong about whether it could win"
	case word == engine.Word{}:
		if slices.ContainsFunc(field, s.Lists.isUnblocked) && (!hopeless || s.Vocabulary == AnyWord) {
			return "should have a word"
		}
	case illegal || !s.Lists.isUnblocked(word):
		return "is illegal or blocked"
	case s.Vocabulary == Familiar && !s.Lists.isAnswer(word) && !hint.CouldBeAnswer:
		return "is not familiar"
	}
	return ""
}

func TestAFamiliarHintLeavesTheAnswersOnlyAtTheEnd(t *testing.T) {
	lists := listsOf("CLAMP SMOKY", "BOOKS COOKS LOOKS MOOKS")
	s := Solver{Lists: lists, Rules: engine.StandardRules(), Vocabulary: Familiar, Source: engine.FromGuesses}
	for guesses, want := range map[string]string{"": "{CLAMP 4 false}", "CLAMP": "{BOOKS 1 true}"} {
		if hint, err := s.Hint(t.Context(), rowsOf("BOOKS", guesses)); fmt.Sprint(hint) != want {
			t.Errorf("after %q: got %v, %v", guesses, hint, err)
		}
	}
}

func TestCountsOnlyFallInTheReviewOfASecretOfUnknownSource(t *testing.T) {
	s := prepared(t, listsOf("HATCH LATCH FUZZY", "NATCH RATCH WATCH"), engine.StandardRules())
	turns, err := s.Analyse(t.Context(), rowsOf("WATCH", "HATCH LATCH WATCH"))
	var counts []int
	for _, turn := range turns {
		counts = append(counts, turn.Before, turn.After)
	}
	if !slices.Equal(counts, []int{6, 4, 4, 3, 3, 1}) || err != nil {
		t.Errorf("got %v, %v", turns, err)
	}
}
