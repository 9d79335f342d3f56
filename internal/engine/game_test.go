package engine

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

func word(text string) Word {
	word, err := Latin.ParseWord(text, len(text))
	if err != nil {
		panic(err)
	}
	return word
}

func start(t testing.TB, difficulty Difficulty, secret string, guesses ...string) Game {
	t.Helper()
	rules := StandardRules()
	rules.Difficulty = difficulty
	game, err := New(rules, word(secret))
	for _, guess := range guesses {
		if err == nil {
			game, err = game.Guess(guess, Latin)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestInvalidGuessUsesNoAttempt(t *testing.T) {
	game := start(t, Normal, "SLATE")
	for guess, cause := range map[string]string{
		"":           "5 letters, not 0",
		"slat":       "5 letters, not 4",
		"slates":     "5 letters, not 6",
		"slatestone": "5 letters, not 10",
		"sl4te":      "character 3",
		"sl te":      "character 3",
		"slate\n":    "character 6",
		"slat\x00":   "character 5",
		"slat\xff":   "character 5",
		"ſlate":      "character 1",
		"pıano":      "character 2",
		"\u212Anife": "character 1",
		"café":       "character 4",
	} {
		after, err := game.Guess(guess, Latin)
		if !errors.Is(err, ErrInvalidGuess) || !strings.Contains(err.Error(), cause) || after != game {
			t.Errorf("%q: got %v and %d attempts, want an error naming %q", guess, err, after.Attempts(), cause)
		}
	}
}

func TestEndings(t *testing.T) {
	five := strings.Fields("candy candy candy candy candy")
	resigned, _ := start(t, Normal, "CRANE", "candy").Resign()
	for name, test := range map[string]struct {
		game Game
		want Status
	}{
		"new":             {start(t, Normal, "CRANE"), Incomplete},
		"five wrong":      {start(t, Normal, "CRANE", five...), Incomplete},
		"won in any case": {start(t, Normal, "CRANE", "cRaNe"), Win},
		"won at the last": {start(t, Normal, "CRANE", append(five, "crane")...), Win},
		"six wrong":       {start(t, Normal, "CRANE", append(five, "crank")...), GameOver},
		"resigned":        {resigned, GameOver},
	} {
		if got := test.game.Status(); got != test.want {
			t.Errorf("%s: status %v, want %v", name, got, test.want)
		}
		_, guessErr := test.game.Guess("crane", Latin)
		_, resignErr := test.game.Resign()
		if over := test.want != Incomplete; errors.Is(guessErr, ErrFinished) != over || errors.Is(resignErr, ErrFinished) != over {
			t.Errorf("%s: a guess gave %v and resigning %v", name, guessErr, resignErr)
		}
	}
}

type emptyList struct{ Alphabet }

func (emptyList) Accepts(Word) bool { return false }

func TestDictionary(t *testing.T) {
	game := start(t, Normal, "CRANE")
	if _, err := game.Guess("candy", emptyList{Latin}); !errors.Is(err, ErrUnknownWord) {
		t.Errorf("an unlisted word gave %v", err)
	}
	if won, err := game.Guess("crane", emptyList{Latin}); err != nil || won.Status() != Win {
		t.Errorf("the unlisted secret gave %v", err)
	}
	game.rules.Dictionary = false
	if _, err := game.Guess("candy", emptyList{Latin}); err != nil {
		t.Errorf("with no dictionary: %v", err)
	}
}

func TestNewRefusesWhatCannotBePlayed(t *testing.T) {
	if _, err := New(StandardRules(), word("CRANES")); !errors.Is(err, ErrInvalidSecret) {
		t.Errorf("six letters gave %v", err)
	}
	for _, rules := range []Rules{{WordLength: 5}, {WordLength: 5, MaxAttempts: MaxAttempts + 1}, {WordLength: 5, MaxAttempts: 6, Difficulty: 3}} {
		if _, err := New(rules, word("CRANE")); err == nil {
			t.Errorf("%#v were accepted", rules)
		}
	}
}

func TestAfterRewinds(t *testing.T) {
	resigned, _ := start(t, Normal, "CRANE", "candy", "crank").Resign()
	if resigned.After(1) != start(t, Normal, "CRANE", "candy") || resigned.After(2).Status() != Incomplete {
		t.Error("After kept later moves")
	}
}

func TestKeysKeepTheirBestMark(t *testing.T) {
	for want, game := range map[string]Game{
		"[{H correct} {O absent} {S correct} {W absent}]":                        start(t, Normal, "SHAKE", "shows"),
		"[{D present} {E present} {P absent} {S absent}]":                        start(t, Normal, "ABIDE", "speed"),
		"[{A present} {C correct} {D absent} {N present} {O absent} {Y absent}]": start(t, Normal, "CRANE", "candy", "occoo"),
	} {
		if got := fmt.Sprint(Keyboard(game.Rows())); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestSimulate(t *testing.T) {
	for _, test := range []struct {
		guesses string
		rows    string
		status  Status
	}{
		{"", "[]", Incomplete},
		{"cat,candy,cr4ne, crane", "[{CANDY CPPAA}]", Incomplete},
		{"crane,candy", "[{CRANE CCCCC}]", Win},
		{"x" + strings.Repeat(",zzzzz", 6) + ",crane", "[" + strings.Repeat("{ZZZZZ AAAAA} ", 5) + "{ZZZZZ AAAAA}]", GameOver},
	} {
		game, err := Simulate("Crane", strings.Split(test.guesses, ","))
		if rows := fmt.Sprint(game.Rows()); err != nil || rows != test.rows || game.Status() != test.status {
			t.Errorf("%q: got %s, %v, %v", test.guesses, rows, game.Status(), err)
		}
	}
	if _, err := Simulate("cranes", nil); !errors.Is(err, ErrInvalidSecret) {
		t.Errorf("six letters gave %v", err)
	}
}
