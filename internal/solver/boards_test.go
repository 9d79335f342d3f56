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

// boardsOf gives the last source to all the boards that have none.
func boardsOf(game engine.Game, sources ...engine.Source) (boards []Board) {
	for number := range game.Secrets() {
		boards = append(boards, Board{Rows: game.Board(number), Source: sources[min(number, len(sources)-1)]})
	}
	return boards
}

func play(t *testing.T, game engine.Game, guess engine.Word) engine.Game {
	game, err := engine.Restore(game.Rules(), game.Secrets(), append(game.Guesses(), guess), false)
	if err != nil {
		t.Fatalf("%q: %v", guess, err)
	}
	return game
}

func boardsAfter(secrets, guesses string, source engine.Source) (boards []Board) {
	for secret := range strings.FieldsSeq(secrets) {
		rows := rowsOf(secret, guesses)
		if solved := slices.IndexFunc(rows, wins); solved >= 0 {
			rows = rows[:solved+1]
		}
		boards = append(boards, Board{Rows: rows, Source: source})
	}
	return boards
}

// After NOTCH, one board is _ATCH and the other _OUND. BLIMP serves both, where CLIMB serves only the first.
func twoFamilies(attempts int) Solver {
	lists := lexiconOf("BATCH LATCH MATCH WATCH BOUND MOUND POUND WOUND FUZZY", "BLIMP CLIMB NOTCH")
	return Solver{Lists: lists.lists(), Rules: engine.Rules{WordLength: 5, MaxAttempts: attempts}}
}

func TestHintsForSeveralBoards(t *testing.T) {
	for _, test := range []struct {
		why, secrets, guesses string
		attempts              int
		want                  string
	}{
		{"one guess tells all about both", "MATCH POUND", "NOTCH", 7, "{BLIMP [4 4] false}"},
		{"a certain word is free", "MATCH POUND FUZZY", "NOTCH", 8, "{FUZZY [4 4 1] true}"},
		{"a solved board is left out", "FUZZY LATCH", "FUZZY", 7, "{BLIMP [0 4] false}"},
		{"every attempt has to solve a board", "MATCH POUND", "NOTCH", 3, "{BATCH [4 4] true}"},
		{"so does the last", "FUZZY LATCH", "FUZZY", 2, "{BATCH [0 4] true}"},
	} {
		hint, err := twoFamilies(test.attempts).HintBoards(t.Context(), boardsAfter(test.secrets, test.guesses, engine.FromAnswers))
		if fmt.Sprint(hint) != test.want {
			t.Errorf("%s: got %v, %v", test.why, hint, err)
		}
	}
}

func TestAnalysisOfSeveralBoards(t *testing.T) {
	for guesses, want := range map[string]string{
		"": "[]",
		"NOTCH BLIMP POUND MATCH": "[{NOTCH CLIMB [9 9] [4 4] 53 44} {BLIMP BLIMP [4 4] [1 1] 100 50} " +
			"{POUND POUND [1 1] [1 1] 100 50} {MATCH MATCH [1 0] [1 0] 100 50}]",
		"NOTCH FUZZY": "[{NOTCH CLIMB [9 9] [4 4] 53 44} {FUZZY BLIMP [4 4] [4 4] 0 50}]",
	} {
		turns, err := twoFamilies(7).AnalyseBoards(t.Context(), boardsAfter("MATCH POUND", guesses, engine.FromAnswers))
		if fmt.Sprint(turns) != want {
			t.Errorf("%q: got %v, %v", guesses, turns, err)
		}
	}
}

func TestWorkOnSeveralBoardsStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	boards := boardsAfter("MATCH POUND", "NOTCH", engine.FromAnswers)
	_, ofHint := twoFamilies(7).HintBoards(ctx, boards)
	if _, ofAnalysis := twoFamilies(7).AnalyseBoards(ctx, boards); !errors.Is(ofHint, context.Canceled) || !errors.Is(ofAnalysis, context.Canceled) {
		t.Errorf("got %v and %v", ofHint, ofAnalysis)
	}
}

func TestAdviceOnSeveralSecretsFromAnySources(t *testing.T) {
	random, won := rand.New(rand.NewPCG(5, 6)), 0
	for range 300 {
		length, count := []int{3, 5, 8, 11}[random.IntN(4)], 2<<random.IntN(3)
		lists := randomLexicon(random, length, 60, 30)
		lists.answers = sampleEvenly(lists.answers, len(lists.answers)/2)
		others := except(lists.guesses, lists.answers)
		lists.blocked, lists.common = sampleEvenly(others, 5), sampleEvenly(others[1:], 20)
		s := Solver{Lists: lists.lists(), Rules: engine.Rules{WordLength: length, MaxAttempts: count + random.IntN(6)}, Vocabulary: Vocabulary(random.IntN(2))}
		suspects := map[engine.Source][]engine.Word{engine.FromAnswers: lists.answers, engine.FromGuesses: others, engine.Unlisted: lists.guesses}

		var secrets []engine.Word
		var sources []engine.Source
		for number, index := range random.Perm(len(lists.guesses))[:count] {
			secret, source := lists.guesses[index], engine.FromAnswers
			if random.IntN(12) == 0 {
				secret[0], source = 'S'+engine.Letter(number), engine.Unlisted
			} else if slices.Contains(others, secret) {
				source = engine.FromGuesses
			}
			secrets, sources = append(secrets, secret), append(sources, source)
		}
		game, _ := engine.New(s.Rules, secrets...)
		var given []BoardsHint
		for game.Status() == engine.Incomplete {
			hint, err := s.HintBoards(t.Context(), boardsOf(game, sources...))
			if fault := boardsHintProblem(s, lists, suspects, boardsOf(game, sources...), hint); fault != "" || err != nil {
				t.Fatalf("%v from %v after %v: %v %s, %v", secrets, sources, game.Guesses(), hint, fault, err)
			}
			guess := hint.Suggestion
			if guess == (engine.Word{}) || random.IntN(5) == 0 {
				guess = lists.guesses[random.IntN(len(lists.guesses))]
			}
			game, given = play(t, game, guess), append(given, hint)
		}
		won += oneIf(game.Status() == engine.Win)

		turns, err := s.AnalyseBoards(t.Context(), boardsOf(game, sources...))
		if len(turns) != len(given) || err != nil {
			t.Fatalf("%d guesses got %v, %v", len(given), turns, err)
		}
		for i, turn := range turns {
			solves := slices.Contains(secrets, turn.Guess) && !slices.Contains(game.Guesses()[:i], turn.Guess)
			switch {
			case turn.Guess != game.Guesses()[i] || !slices.Equal(turn.Before, given[i].Remaining):
				t.Fatalf("turn %d of %v has the wrong guess or counts", i, turns)
			case lists.NeverSuggested(turn.Best) || !solves && turn.Best != given[i].Suggestion:
				t.Fatalf("turn %d of %v differs from the hints %v", i, turns, given)
			case min(turn.Skill, turn.Luck) < 0 || max(turn.Skill, turn.Luck) > 100 || (solves || turn.Guess == turn.Best) && turn.Skill != 100:
				t.Fatalf("turn %d of %v is rated wrongly", i, turns)
			}
		}
	}
	if won < 30 || won > 270 {
		t.Errorf("%d wins are too lopsided to prove much", won)
	}
}

// boardsHintProblem is empty for a sound hint.
func boardsHintProblem(s Solver, lists lexicon, suspects map[engine.Source][]engine.Word, boards []Board, hint BoardsHint) string {
	var winners, certain []engine.Word
	for number, board := range boards {
		field := couldBe(suspects[board.Source], board.Rows)
		if board.isSolved() {
			field = nil
		}
		if hint.Remaining[number] != len(field) {
			return fmt.Sprint("should count ", len(field), " on board ", number)
		}
		if field = except(field, lists.blocked); board.Source == engine.Unlisted {
			continue
		}
		if winners = append(winners, field...); len(field) == 1 {
			certain = append(certain, field[0])
		}
	}
	switch word := hint.Suggestion; {
	case lists.NeverSuggested(word):
		return "is blocked"
	case hint.CouldBeAnswer != slices.Contains(winners, word):
		return "is wrong about whether it could solve a board"
	case len(certain) > 0 && !slices.Contains(certain, word):
		return "passes over a certain word"
	case word == engine.Word{}:
		if len(winners) > 0 {
			return "should have a word"
		}
	case s.Vocabulary == Familiar && !slices.Contains(lists.answers, word) && !hint.CouldBeAnswer:
		return "is not familiar"
	}
	return ""
}
