package solver

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"fivesix/internal/engine"
)

func TestHintsMatchExhaustiveSearch(t *testing.T) {
	random, withLosses := rand.New(rand.NewPCG(5, 6)), 0
	for trial := range 150 {
		rules := engine.Rules{WordLength: 3 + random.IntN(5), MaxAttempts: 1 + random.IntN(5), Difficulty: difficulties[trial%3]}
		lists := randomLexicon(random, rules.WordLength, 14, 6)
		// Some trials start after a guess that the solver did not choose.
		var rows []engine.Row
		if guess := lists.guesses[random.IntN(len(lists.guesses))]; trial%2 == 0 && rules.MaxAttempts > 1 {
			rows = []engine.Row{{Guess: guess, Feedback: engine.Judge(lists.answers[0], guess)}}
		}
		secrets, s, allowed := couldBe(lists.answers, rows), Solver{Rules: rules}, lists.guesses
		switch trial % 5 {
		case 0:
			s.Vocabulary, allowed = Familiar, lists.answers
		case 1:
			lists.blocked = sampleEvenly(except(lists.guesses, lists.answers), 3)
			allowed = except(allowed, lists.blocked)
		}
		s.Lists = lists.lists()

		want := playOut(rules, rows, secrets, func([]engine.Row) []engine.Word { return allowed })
		if got := playOut(rules, rows, secrets, hints(t, prepare(t, s))); got != want {
			t.Errorf("%+v, %v after %v: %d lost and %d guesses; the best is %d and %d", rules, lists, rows, got/loss, got%loss, want/loss, want%loss)
		}
		if want >= loss {
			withLosses++
		}
	}
	if withLosses < 10 || withLosses > 135 {
		t.Errorf("%d trials had losses, which is too lopsided to prove much", withLosses)
	}
}

const trap = "BATCH CATCH HATCH LATCH MATCH PATCH WATCH"

func TestHints(t *testing.T) {
	lists := lexiconOf(trap, "CLAMP BLIMP NATCH RATCH FUZZY")
	for _, test := range []struct {
		secret, guesses string
		difficulty      engine.Difficulty
		attempts        int
		want            string
	}{
		{"WATCH", "BATCH", engine.Normal, 6, "{CLAMP 6 false}"},
		{"WATCH", "BATCH", engine.Hard, 6, "{CATCH 6 true}"},
		{"WATCH", "BATCH", engine.Normal, 2, "{CATCH 6 true}"}, // only an answer can win on the last attempt
		{"RATCH", "BLIMP CATCH HATCH WATCH", engine.Normal, 6, "{NATCH 2 true}"},
		{"ZATCH", "BLIMP CATCH HATCH WATCH NATCH RATCH", engine.Normal, 9, "{ 0 false}"},
	} {
		rules := engine.Rules{WordLength: 5, MaxAttempts: test.attempts, Difficulty: test.difficulty}
		if hint, err := prepared(t, lists, rules).Hint(t.Context(), rowsOf(test.secret, test.guesses)); fmt.Sprint(hint) != test.want {
			t.Errorf("%+v: got %v, %v", test, hint, err)
		}
	}
}

func TestAnOpenerIsPreferredUnlessItLoses(t *testing.T) {
	lists := lexiconOf(trap, "CLAMP BLIMP")
	lists.openers = wordsOf("WATCH")
	for difficulty, wantOpener := range map[engine.Difficulty]bool{engine.Normal: true, engine.Hard: false} {
		rules := engine.Rules{WordLength: 5, MaxAttempts: 6, Difficulty: difficulty}
		choose := hints(t, prepared(t, lists, rules))
		if first := choose(nil)[0]; (first == lists.openers[0]) != wantOpener || playOut(rules, nil, lists.answers, choose) >= loss {
			t.Errorf("%v opens with %s", difficulty, first)
		}
	}
}

func TestListsWithNoTreeStillGetGoodHints(t *testing.T) {
	var many []engine.Word
	for n := range maxAnswers + 1 {
		many = append(many, engine.DecodeWord(strings.Map(func(digit rune) rune { return digit - '0' + 'A' }, fmt.Sprintf("%05d", n*13))))
	}
	rules := engine.Rules{WordLength: 5, MaxAttempts: 8, Difficulty: engine.Hard}
	// The second has to fall back on its accepted guesses.
	for _, lists := range []lexicon{{answers: many, guesses: many}, {answers: many[:1], guesses: many}} {
		if guesses := follow(t, Solver{Lists: lists.lists(), Rules: rules}, many[5000].String(), ""); len(guesses) == rules.MaxAttempts {
			t.Errorf("the hints were %v", guesses)
		}
	}
}

func TestAStoppedBuildYieldsNothing(t *testing.T) {
	s := prepared(t, randomLexicon(rand.New(rand.NewPCG(5, 6)), 5, 60, 60), engine.StandardRules())
	for _, checks := range []int{0, 10, int(s.Lists.answersEnd) + 1, int(s.Lists.answersEnd) + 30} {
		if tree, err := NewDecisionTree(stopsAfter(checks), s); tree != nil || !errors.Is(err, context.Canceled) {
			t.Errorf("a tree after %d checks: %v", checks, err)
		}
	}
}

func stopsAfter(checks int) YieldFunc {
	return func() error {
		if checks--; checks < 0 {
			return context.Canceled
		}
		return nil
	}
}

func TestASolverAsksForItsTreeAndNeverMakesDo(t *testing.T) {
	whole := prepared(t, lexiconOf(trap, "CLAMP BLIMP FUZZY"), engine.StandardRules())
	noTree := whole
	noTree.Tree = nil
	for guesses, needsTree := range map[string]bool{"": true, "FUZZY": true, "CLAMP BLIMP": false} {
		rows := rowsOf("WATCH", guesses)
		want, _ := whole.Hint(t.Context(), rows)
		if got, err := noTree.Hint(t.Context(), rows); errors.Is(err, ErrUnprepared) != needsTree || !needsTree && got != want {
			t.Errorf("after %q: got %v, %v", guesses, got, err)
		}
	}
}

func TestAnalysis(t *testing.T) {
	lists, rules := lexiconOf("HATCH LATCH MATCH PATCH", "CLAMP FUZZY"), engine.StandardRules()
	for game, want := range map[[2]string]string{
		{"MATCH", "LATCH CLAMP MATCH"}: "[{LATCH CLAMP 4 3 53 38} {CLAMP HATCH 3 1 100 50} {MATCH MATCH 1 1 100 50}]", // the manual's example
		{"MATCH", "FUZZY MATCH"}:       "[{FUZZY CLAMP 4 4 0 50} {MATCH CLAMP 4 1 100 88}]",
		{"ZZZZZ", "FUZZY CLAMP"}:       "[{FUZZY CLAMP 6 0 30 50} {CLAMP  0 0 50 50}]",
		{"PATCH", "HATCH LATCH PATCH"}: "[{HATCH CLAMP 4 3 53 38} {LATCH LATCH 3 2 100 33} {PATCH PATCH 2 1 100 75}]",
		{"MATCH", ""}:                  "[]",
	} {
		if turns, err := prepared(t, lists, rules).Analyse(t.Context(), rowsOf(game[0], game[1])); fmt.Sprint(turns) != want {
			t.Errorf("%v: got %v, %v", game, turns, err)
		}
	}
	rules.MaxAttempts = 1
	if turns, _ := prepared(t, lists, rules).Analyse(t.Context(), rowsOf("MATCH", "CLAMP")); turns[0].Skill != 0 {
		t.Errorf("a last guess that cannot win got %v", turns)
	}
}
