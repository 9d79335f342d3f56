package store

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"fivesix/internal/engine"
)

const sampleState = "1;hr;13;normal;dron;2;[LJ]UBAV KONOP;PO[LJ]ES KONOP;5;61500;120000;" + "\x00\x00\x00\x00\x00\x00\x00\x00" + "\xa1;\x00\x00\x00\x00\x00\x01"

func encoded(game Game) string { return string(game.AppendState(nil)) }

func TestAStoredStateKeepsItsMeaning(t *testing.T) {
	want := Game{
		Language: "hr", Source: engine.FromGuesses, OwnSecret: true, NoHints: true, Keys: [engine.MaxAttempts]KeyHash{1: 0xa13b<<48 | 1},
		HintTurns: 0b101, Took: 61500 * time.Millisecond, TimeLimit: 2 * time.Minute,
	}
	rules := engine.Rules{WordLength: 5, MaxAttempts: 13, Dictionary: true}
	want.State, _ = engine.Restore(rules, ReadWords(nil, "[LJ]UBAV KONOP"), ReadWords(nil, "PO[LJ]ES KONOP"), true)
	var got Game
	if err := got.DecodeState(sampleState); err != nil || got != want || encoded(want) != sampleState {
		t.Errorf("got %+v, %v\nwant %+v\nwhich is stored as %q", got, err, want, encoded(want))
	}
}

func TestEveryMoveIsStoredWholeAndCanBeTakenBack(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 300 {
		length, boards := 1+random.IntN(engine.MaxWordLen), 1+random.IntN(engine.MaxBoards)
		var secrets []engine.Word
		for board := range boards {
			first := []string{"A", "B", "Ñ", "Я", "ẞ", "[LJ]", "[स्त्री]", "[𐐀]"}[board]
			secrets = append(secrets, engine.DecodeWord(first+strings.Repeat("A", length-1)))
		}
		game := Game{Language: "pt-BR", Source: engine.Source(random.IntN(4)), NoHints: random.IntN(2) == 0}
		game.Request[random.IntN(len(game.Request))] = byte(random.IntN(2) * ';')
		game.State, _ = engine.New(engine.Rules{WordLength: length, MaxAttempts: boards + 5}, secrets...)
		for !game.Finished() {
			before, turn := game, game.State.Attempts()
			switch move := random.IntN(20); {
			case move == 0:
				game.State, _ = game.State.Resign()
			case move < 5 && game.HintTurns>>turn == 0:
				game.HintTurns |= 1 << turn
			default:
				game.State, _ = game.State.Guess(strings.Repeat("A", length), anyOf(secrets[random.IntN(boards)]))
				game.Keys[turn] = KeyHash(random.Uint64() << random.IntN(70))
			}
			if game.Finished() {
				game.Took = time.Duration(random.Int64N(1<<40)) * time.Millisecond
			}
			var read Game
			if err := read.DecodeState(encoded(game)); err != nil || read != game || game.BeforeLastMove() != before {
				t.Fatalf("%q, after %q, was read as %q, %v", encoded(game), encoded(before), encoded(read), err)
			}
		}
	}
}

// anyOf is a language that reads any text as one word.
type anyOf engine.Word

func (w anyOf) ParseWord(string, int) (engine.Word, error) { return engine.Word(w), nil }
func (anyOf) Accepts(engine.Word) bool                     { return true }

func TestADamagedStateIsRefused(t *testing.T) {
	for sound, damaged := range map[string]string{
		"1;hr": "3;hr", "1;hr;": "2;hr;", ";13;": ";14;", "normal": "easy", "dron;2": "dron;4", "[LJ]UBAV KONOP": "", "PO[LJ]ES": "POLJES",
		"\x01": "", "\xa1": "\xa1\xa1", ";5;": ";-5;", "61500": "", "120000": "120000;",
	} {
		if err := new(Game).DecodeState(strings.Replace(sampleState, sound, damaged, 1)); !errors.Is(err, ErrDamaged) {
			t.Errorf("with %q for %q, got %v", damaged, sound, err)
		}
	}
}

func FuzzDecodeState(f *testing.F) {
	f.Add("1;en;6;hard;dn;1;CRANE;CANDY CRANE;2;61500;0;firstkeyotherkey")
	f.Fuzz(func(t *testing.T, text string) {
		var game, again Game
		if strings.Contains(text, "[") || game.DecodeState(text) != nil { // a process has room for only so many long letters
			return
		}
		if err := again.DecodeState(encoded(game)); err != nil || again != game {
			t.Errorf("%q was written again as %q: %v", text, encoded(game), err)
		}
	})
}
