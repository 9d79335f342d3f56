package solver

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fivesix/internal/engine"
)

var difficulties = []engine.Difficulty{engine.Normal, engine.Hard, engine.Ultra}

func wordsOf(text string) (words []engine.Word) {
	for word := range strings.FieldsSeq(text) {
		words = append(words, engine.DecodeWord(word))
	}
	return sorted(words)
}

func sorted(words []engine.Word) []engine.Word {
	slices.SortFunc(words, engine.Word.Compare)
	return slices.Compact(words)
}

func listsOf(answers, others string) Lists {
	return Lists{Answers: wordsOf(answers), Guesses: wordsOf(answers + " " + others)}
}

func blocking(lists Lists, blocked []engine.Word) Lists {
	lists.Blocked = func(word engine.Word) bool { return slices.Contains(blocked, word) }
	return lists
}

func rowsOf(secret, guesses string) (rows []engine.Row) {
	for guess := range strings.FieldsSeq(guesses) {
		rows = append(rows, engine.Row{Guess: engine.DecodeWord(guess), Feedback: engine.Judge(engine.DecodeWord(secret), engine.DecodeWord(guess))})
	}
	return rows
}

// randomLists are words that differ from one another in a place or two, which
// makes for hard choices.
func randomLists(random *rand.Rand, length, answers, others int) Lists {
	letters := []engine.Letter{'A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'Ñ', 'Я'}
	word := func(changes int) (word engine.Word) {
		copy(word[:length], letters)
		for range changes {
			word[random.IntN(length)] = letters[random.IntN(len(letters))]
		}
		return word
	}
	var lists Lists
	for range answers {
		lists.Answers = append(lists.Answers, word(1+random.IntN(2)))
	}
	for range others {
		lists.Guesses = append(lists.Guesses, word(length))
	}
	return Lists{Guesses: sorted(append(lists.Guesses, lists.Answers...)), Answers: sorted(lists.Answers)}
}

// playOut is the cost of every secret, when choose makes each guess.
func playOut(rules engine.Rules, rows []engine.Row, secrets []engine.Word, choose func([]engine.Row) []engine.Word) cost {
	if len(rows) == rules.MaxAttempts {
		return cost(len(secrets)) * loss
	}
	best := unbounded
	for _, guess := range choose(rows) {
		if _, illegal := rules.Difficulty.ViolatedClue(rows, guess); illegal {
			continue
		}
		parts := map[engine.Feedback][]engine.Word{}
		for _, secret := range secrets {
			if feedback := engine.Judge(secret, guess); secret != guess {
				parts[feedback] = append(parts[feedback], secret)
			}
		}
		total := cost(len(secrets))
		for feedback, part := range parts {
			switch {
			case len(part) == 1 && len(rows)+1 < rules.MaxAttempts:
				total++
			case len(part) == len(secrets):
				total += loss << 12 // a guess that teaches nothing is never the best
			default:
				total += playOut(rules, append(slices.Clip(rows), engine.Row{Guess: guess, Feedback: feedback}), part, choose)
			}
		}
		best = min(best, total)
	}
	return best
}

func prepared(t *testing.T, lists Lists, rules engine.Rules) Solver {
	return prepare(t, Solver{Lists: lists, Rules: rules})
}

func prepare(t *testing.T, s Solver) Solver {
	var err error
	if s.Table, err = NewTable(t.Context().Err, s.Lists); err != nil {
		t.Fatal(err)
	}
	if s.Tree, err = NewDecisionTree(t.Context().Err, s); err != nil {
		t.Fatal(err)
	}
	return s
}

func hints(t *testing.T, s Solver) func([]engine.Row) []engine.Word {
	return func(rows []engine.Row) []engine.Word {
		hint, err := s.Hint(t.Context(), rows)
		if err != nil {
			t.Fatal(err)
		}
		return []engine.Word{hint.Suggestion}
	}
}

func TestHintsMatchExhaustiveSearch(t *testing.T) {
	random, withLosses := rand.New(rand.NewPCG(5, 6)), 0
	for trial := range 150 {
		rules := engine.Rules{WordLength: 4 + random.IntN(4), MaxAttempts: 1 + random.IntN(5), Difficulty: difficulties[trial%3]}
		lists := randomLists(random, rules.WordLength, 14, 6)
		// Some trials start after a guess that the solver did not choose.
		var rows []engine.Row
		if guess := lists.Guesses[random.IntN(len(lists.Guesses))]; trial%2 == 0 && rules.MaxAttempts > 1 {
			rows = []engine.Row{{Guess: guess, Feedback: engine.Judge(lists.Answers[0], guess)}}
		}
		secrets, s, allowed := fitting(lists.Answers, rows), Solver{Lists: lists, Rules: rules}, lists.Guesses
		switch trial % 5 {
		case 0:
			s.Vocabulary, allowed = Familiar, lists.Answers
		case 1:
			s.Lists = blocking(lists, sampleEvenly(without(lists.Guesses, lists.Answers), 3))
			allowed = filter(allowed, s.Lists.isUnblocked)
		}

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

func TestTheTableAgreesWithTheEngine(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for length := 4; length <= len(placeValue); length++ {
		lists := randomLists(random, length, 30, 700)
		table, _ := NewTable(t.Context().Err, lists)
		all := table.position(nil, engine.StandardRules(), AnyWord)
		for guess, got := range newSearch(t.Context().Err, table, engine.Normal, 0).countPatterns(all.answers, all.pool) {
			patterns := map[engine.Feedback]bool{}
			for answer, word := range lists.Answers {
				feedback := engine.Judge(word, table.words[guess])
				if patterns[feedback] = true; table.feedback[answer][guess] != patternOf(feedback) {
					t.Fatalf("%s/%s is wrong in the table", word, table.words[guess])
				}
			}
			if got.patterns != len(patterns) || (got.hit == 1) != (int(guess) < len(lists.Answers)) {
				t.Fatalf("%s: got %+v, want %d patterns", table.words[guess], got, len(patterns))
			}
		}
		for _, difficulty := range difficulties {
			for _, guess := range sampleEvenly(table.words, 20) {
				rows := rowsOf(lists.Answers[0].String(), guess.String())
				want := slices.DeleteFunc(slices.Clone(all.pool), func(next int32) bool {
					_, ignored := difficulty.ViolatedClue(rows, table.words[next])
					return ignored
				})
				if got := table.legalGuesses(all.pool, rows[0], difficulty); !slices.Equal(got, want) {
					t.Fatalf("%v after %v: %d guesses are legal, want %d", difficulty, rows, len(got), len(want))
				}
			}
		}
	}
}

const trap = "BATCH CATCH HATCH LATCH MATCH PATCH WATCH"

func TestHints(t *testing.T) {
	lists := listsOf(trap, "CLAMP BLIMP NATCH RATCH FUZZY")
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
	lists := listsOf(trap, "CLAMP BLIMP")
	lists.Openers = wordsOf("WATCH")
	for difficulty, wantOpener := range map[engine.Difficulty]bool{engine.Normal: true, engine.Hard: false} {
		rules := engine.Rules{WordLength: 5, MaxAttempts: 6, Difficulty: difficulty}
		choose := hints(t, prepared(t, lists, rules))
		if first := choose(nil)[0]; (first == lists.Openers[0]) != wantOpener || playOut(rules, nil, lists.Answers, choose) >= loss {
			t.Errorf("%v opens with %s", difficulty, first)
		}
	}
}

func TestListsWithNoTableStillGetGoodHints(t *testing.T) {
	var many []engine.Word
	for n := range maxAnswers + 1 {
		many = append(many, engine.DecodeWord(strings.Map(func(digit rune) rune { return digit - '0' + 'A' }, fmt.Sprintf("%05d", n*13))))
	}
	rules := engine.Rules{WordLength: 5, MaxAttempts: 8, Difficulty: engine.Hard}
	// The second has to fall back on its accepted guesses.
	for _, lists := range []Lists{{Answers: many, Guesses: many}, {Answers: many[:1], Guesses: many}} {
		s, secret := Solver{Lists: lists, Rules: rules}, many[5000]
		var rows []engine.Row
		for len(rows) == 0 || rows[len(rows)-1].Guess != secret {
			guess := hints(t, s)(rows)[0]
			if _, illegal := rules.Difficulty.ViolatedClue(rows, guess); illegal || len(rows) == rules.MaxAttempts-1 {
				t.Fatalf("after %v came %s", rows, guess)
			}
			rows = append(rows, rowsOf(secret.String(), guess.String())...)
		}
	}
}

func TestAStoppedBuildYieldsNothing(t *testing.T) {
	s := prepared(t, randomLists(rand.New(rand.NewPCG(5, 6)), 5, 60, 60), engine.StandardRules())
	for _, checks := range []int{0, 10, 30} {
		if table, err := NewTable(stopsAfter(checks), s.Lists); table != nil || !errors.Is(err, context.Canceled) {
			t.Errorf("a table after %d checks: %v", checks, err)
		}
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

func TestASolverAsksForWhatItLacksAndNeverMakesDo(t *testing.T) {
	whole := prepared(t, listsOf(trap, "CLAMP BLIMP FUZZY"), engine.StandardRules())
	noTable, noBook := whole, whole
	noTable.Table, noBook.Tree = nil, nil
	for _, test := range []struct {
		guesses               string
		needsBook, needsTable bool
	}{{"", true, false}, {"FUZZY", true, true}, {"CLAMP BLIMP", false, false}} {
		rows := rowsOf("WATCH", test.guesses)
		want, _ := whole.Hint(t.Context(), rows)
		check := func(s Solver, lacking bool) {
			if got, err := s.Hint(t.Context(), rows); errors.Is(err, ErrUnprepared) != lacking || !lacking && got != want {
				t.Errorf("%+v: got %v, %v", test, got, err)
			}
		}
		check(noTable, test.needsTable)
		check(noBook, test.needsBook)
	}
}

func TestAnalysis(t *testing.T) {
	lists, rules := listsOf("HATCH LATCH MATCH PATCH", "CLAMP FUZZY"), engine.StandardRules()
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
