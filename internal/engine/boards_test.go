package engine

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

// Three letters and words of three make for many repeated and solving guesses.
func TestSeveralBoardsFollowThePlainDefinition(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	var vocabulary []Word
	for n := range 27 {
		vocabulary = append(vocabulary, Word{Letter('A' + n/9), Letter('A' + n/3%3), Letter('A' + n%3)})
	}
	endings := map[Status]int{}
	for range 500 {
		random.Shuffle(len(vocabulary), func(i, j int) { vocabulary[i], vocabulary[j] = vocabulary[j], vocabulary[i] })
		secrets := vocabulary[:1+random.IntN(MaxBoards)]
		game, err := New(Rules{WordLength: 3, MaxAttempts: len(secrets) + 5}, secrets...)
		boards, solved := make([][]Row, len(secrets)), map[Word]bool{}
		for err == nil && game.Status() == Incomplete {
			before, guess := game, vocabulary[random.IntN(len(secrets)+2)]
			game, err = game.Guess(guess.String(), Latin)
			for board, secret := range secrets {
				if !solved[secret] {
					boards[board] = append(boards[board], Row{guess, Judge(secret, guess)})
				}
				if guess == secret {
					solved[secret] = true
				}
				if !slices.Equal(game.Board(board), boards[board]) {
					t.Fatalf("board %d of %v is %v, want %v", board, secrets, game.Board(board), boards[board])
				}
			}
			if won := len(solved) == len(secrets); won != (game.Status() == Win) || game.After(before.Attempts()) != before {
				t.Fatalf("%v after %v is %v", secrets, game.Guesses(), game.Status())
			}
		}
		if err != nil {
			t.Fatal(err)
		}
		endings[game.Status()]++
	}
	if endings[Win] == 0 || endings[GameOver] == 0 {
		t.Errorf("the games ended as %v", endings)
	}
}

func TestNewRefusesBoardsThatCannotBePlayed(t *testing.T) {
	var nine []Word
	for n := range MaxBoards + 1 {
		nine = append(nine, Word{Letter('A' + n)})
	}
	roomy := Rules{WordLength: 1, MaxAttempts: MaxAttempts}
	for name, test := range map[string]struct {
		rules   Rules
		secrets []Word
	}{
		"no secret":        {roomy, nil},
		"too many":         {roomy, nine},
		"one secret twice": {roomy, []Word{nine[0], nine[1], nine[0]}},
		"too few attempts": {Rules{WordLength: 1, MaxAttempts: 2}, nine[:3]},
		"hard mode":        {Rules{WordLength: 1, MaxAttempts: 7, Difficulty: Hard}, nine[:2]},
	} {
		if _, err := New(test.rules, test.secrets...); err == nil {
			t.Errorf("%s was accepted", name)
		}
	}
}

func TestALetterOfSeveralCodePointsIsOneTile(t *testing.T) {
	for _, test := range []struct{ secret, guess, shown, feedback string }{
		{"[LJ]UBAV", "LU[LJ]AJ", "LULJAJ", "ACPCA"},
		{"[स्त्री][वा]द", "[वा][स्त्री]द", "वास्त्रीद", "PPC"},
		{"[𐐀]B", "[𐐁]B", "𐐁B", "AC"},
		{"UNCOPYRIGHTABLE", "UNCOPYRIGHTABEL", "UNCOPYRIGHTABEL", "CCCCCCCCCCCCCPP"},
	} {
		guess := DecodeWord(test.guess)
		feedback, stored := Judge(DecodeWord(test.secret), guess), guess.AppendEncoded(nil)
		if guess.String() != test.shown || feedback.String() != test.feedback || string(stored) != test.guess {
			t.Errorf("%s is shown as %s, judged as %s and stored as %s", test.guess, guess, feedback, stored)
		}
	}
	for _, text := range []string{"UNCOPYRIGHTABLES", "A[]B", "A\x00", "A\xff", "A\ue000"} {
		if word := DecodeWord(text); word != (Word{}) {
			t.Errorf("%q was read as %s", text, word)
		}
	}
}

func TestAClueCanNameEveryTile(t *testing.T) {
	got := fmt.Sprint(Clue{MustBeAt, DecodeWord("[LJ]")[0], 13, 0}, "; ", Clue{AtLeast, 'A', 0, MaxWordLen})
	if want := "13th letter must be LJ; Guess must contain fifteen As"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
