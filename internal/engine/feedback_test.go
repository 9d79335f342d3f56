package engine

import (
	"math/rand/v2"
	"testing"
)

func TestJudge(t *testing.T) {
	for _, test := range []struct{ secret, guess, want, why string }{
		{"CRANE", "CANDY", "CPPAA", "the standard example"},
		{"APPLE", "PANDA", "PPAAA", "one A in the secret marks one A"},
		{"MANIA", "INDIA", "APACC", "a later correct letter is claimed before an earlier present one"},
		{"FUNKY", "BLUFF", "AAPPA", "a present letter is used up"},
		{"FLOAT", "BALSA", "APPAA", "right, though often reported as wrong"},
		{"SHAKE", "SHOWS", "CCAAA", "a correct letter is used up"},
		{"ABIDE", "SPEED", "AAPAP", "the leftmost copy is the present one"},
	} {
		if got := Judge(word(test.secret), word(test.guess)).String(); got != test.want {
			t.Errorf("%s/%s = %s, want %s: %s", test.secret, test.guess, got, test.want, test.why)
		}
	}
}

// referenceJudge judges each place alone: a misplaced letter is present when the
// secret has more unmatched copies than the guess has spent to its left.
func referenceJudge(secret, guess string) string {
	feedback := ""
	for place := range guess {
		spare := 0
		for other := range guess {
			if secret[other] != guess[other] && secret[other] == guess[place] {
				spare++
			}
			if secret[other] != guess[other] && guess[other] == guess[place] && other < place {
				spare--
			}
		}
		switch {
		case secret[place] == guess[place]:
			feedback += "C"
		case spare > 0:
			feedback += "P"
		default:
			feedback += "A"
		}
	}
	return feedback
}

// randomWord uses few letters, so that repeats are the rule.
func randomWord(random *rand.Rand, length int) string {
	letters := make([]byte, length)
	for place := range letters {
		letters[place] = "ABCD"[random.IntN(4)]
	}
	return string(letters)
}

func TestJudgeAgreesWithThePlainVersion(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 30000 {
		length := 4 + random.IntN(4)
		secret, guess := randomWord(random, length), randomWord(random, length)
		if got, want := Judge(word(secret), word(guess)).String(), referenceJudge(secret, guess); got != want {
			t.Fatalf("%s/%s = %s, want %s", secret, guess, got, want)
		}
	}
}

func BenchmarkJudge(b *testing.B) {
	secret, guess := word("MANIA"), word("INDIA")
	if allocations := testing.AllocsPerRun(100, func() { Judge(secret, guess) }); allocations != 0 {
		b.Fatalf("judging made %v allocations", allocations)
	}
	b.ReportAllocs()
	for b.Loop() {
		Judge(secret, guess)
	}
}
