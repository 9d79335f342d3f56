package engine

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
)

func TestDifficulty(t *testing.T) {
	for _, test := range []struct{ secret, first, second, hard, ultra string }{
		{"CRANE", "CANDY", "BRAIN", "1st letter must be C", "1st letter must be C"},
		{"CRANE", "CANDY", "CLOWN", "Guess must contain A", "Guess must contain A"},
		{"CRANE", "CANDY", "CANOE", "", "2nd letter must not be A"},
		{"CRANE", "CANDY", "CANDY", "", "Guess must not contain D"},
		{"CRANE", "CANDY", "CRANK", "", ""},
		{"CRANE", "MOIST", "SHARD", "", "Guess must not contain S"},
		{"ABIDE", "SPEED", "HEDGE", "", "Guess must contain only one E"},
		{"CYNIC", "CECUM", "CANDY", "Guess must contain two Cs", "Guess must contain two Cs"},
		{"HELLO", "LLAMA", "BELOW", "Guess must contain two Ls", "Guess must contain two Ls"},
		{"THEME", "EERIE", "EEEZE", "", "Guess must contain only two Es"},
	} {
		for difficulty, want := range map[Difficulty]string{Normal: "", Hard: test.hard, Ultra: test.ultra} {
			game := start(t, difficulty, test.secret, test.first)
			after, err := game.Guess(test.second, Latin)
			got := ""
			if clue, ok := errors.AsType[Clue](err); ok {
				got = clue.Error()
			}
			if got != want || (after == game) != (want != "") {
				t.Errorf("%v %s: %s then %s gave %v, want %q", difficulty, test.secret, test.first, test.second, err, want)
			}
		}
	}
}

// referenceLegal is the definition of each difficulty, for one earlier row.
func referenceLegal(difficulty Difficulty, secret, earlier, guess string) bool {
	feedback := referenceJudge(secret, earlier)
	if difficulty == Ultra {
		return referenceJudge(guess, earlier) == feedback
	}
	unused := guess
	for place, mark := range feedback {
		letter := earlier[place : place+1]
		if mark == 'C' && guess[place] != earlier[place] || mark != 'A' && !strings.Contains(unused, letter) {
			return false
		}
		if mark != 'A' {
			unused = strings.Replace(unused, letter, "", 1)
		}
	}
	return true
}

func TestDifficultyAgreesWithItsDefinition(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, difficulty := range []Difficulty{Hard, Ultra} {
		outcomes := map[bool]int{}
		for range 20000 {
			secret, guess := randomWord(random, 5), randomWord(random, 5)
			var rows []Row
			legal := true
			for range 1 + random.IntN(3) {
				earlier := randomWord(random, 5)
				rows = append(rows, Row{word(earlier), Judge(word(secret), word(earlier))})
				legal = legal && referenceLegal(difficulty, secret, earlier, guess)
			}
			if clue, ignored := difficulty.ViolatedClue(rows, word(guess)); ignored == legal {
				t.Fatalf("%v: %s after %v: legal is %v, but the clue is %+v", difficulty, guess, rows, legal, clue)
			}
			if clue, ignored := difficulty.ViolatedClue(rows, word(secret)); ignored {
				t.Fatalf("%v: the secret %s was refused after %v: %v", difficulty, secret, rows, clue)
			}
			outcomes[legal]++
		}
		if outcomes[true] < 50 || outcomes[false] < 50 {
			t.Errorf("%v: too lopsided to prove much: %v", difficulty, outcomes)
		}
	}
}
