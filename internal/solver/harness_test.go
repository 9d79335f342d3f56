package solver

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fivesix/internal/engine"
)

// lexicon is a Language with words of one length. Its common words are in their order of rank.
type lexicon struct{ answers, guesses, openers, blocked, common []engine.Word }

func (l lexicon) Answers(int) []engine.Word            { return l.answers }
func (l lexicon) Guesses(int) []engine.Word            { return l.guesses }
func (l lexicon) Openers(int) []engine.Word            { return l.openers }
func (l lexicon) NeverSuggested(word engine.Word) bool { return slices.Contains(l.blocked, word) }

func (l lexicon) Rank(word engine.Word) int {
	if rank := slices.Index(l.common, word); rank >= 0 {
		return rank
	}
	return math.MaxInt32
}

func (l lexicon) lists() Lists { return NewLists(l, l.guesses[0].Len()) }

func (l lexicon) withCommon(text string) lexicon {
	for word := range strings.FieldsSeq(text) {
		l.common = append(l.common, engine.DecodeWord(word))
	}
	return l
}

func filter(words []engine.Word, wanted func(engine.Word) bool) []engine.Word {
	return slices.DeleteFunc(slices.Clone(words), func(word engine.Word) bool { return !wanted(word) })
}

func except(words, unwanted []engine.Word) []engine.Word {
	return filter(words, func(word engine.Word) bool { return !slices.Contains(unwanted, word) })
}

// couldBe is the plain definition of the words that fit the rows.
func couldBe(words []engine.Word, rows []engine.Row) []engine.Word {
	return filter(words, func(word engine.Word) bool {
		return !slices.ContainsFunc(rows, func(row engine.Row) bool { return engine.Judge(word, row.Guess) != row.Feedback })
	})
}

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

func lexiconOf(answers, others string) lexicon {
	return lexicon{answers: wordsOf(answers), guesses: wordsOf(answers + " " + others)}
}

func rowsOf(secret, guesses string) (rows []engine.Row) {
	for guess := range strings.FieldsSeq(guesses) {
		rows = append(rows, engine.Row{Guess: engine.DecodeWord(guess), Feedback: engine.Judge(engine.DecodeWord(secret), engine.DecodeWord(guess))})
	}
	return rows
}

// randomLexicon has words that differ from one another in a place or two, which
// makes for hard choices.
func randomLexicon(random *rand.Rand, length, answers, others int) lexicon {
	letters := []engine.Letter{'A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'Ñ', 'Я', 'K'}
	word := func(changes int) (word engine.Word) {
		copy(word[:length], letters)
		for range changes {
			word[random.IntN(length)] = letters[random.IntN(len(letters))]
		}
		return word
	}
	var l lexicon
	for range answers {
		l.answers = append(l.answers, word(1+random.IntN(2)))
	}
	for range others {
		l.guesses = append(l.guesses, word(length))
	}
	return lexicon{guesses: sorted(append(l.guesses, l.answers...)), answers: sorted(l.answers)}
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

func prepared(t *testing.T, of lexicon, rules engine.Rules) Solver {
	return prepare(t, Solver{Lists: of.lists(), Rules: rules})
}

func prepare(t *testing.T, s Solver) Solver {
	if s.Rules.WordLength > maxTableLength {
		return s
	}
	var err error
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

// follow plays the opening guesses, and then the hints until the game is over. Each must be legal.
func follow(t *testing.T, s Solver, secret, opening string) (guesses []string) {
	rows := rowsOf(secret, opening)
	for len(rows) < s.Rules.MaxAttempts && !slices.Contains(guesses, secret) {
		guess := hints(t, s)(rows)[0]
		if _, illegal := s.Rules.Difficulty.ViolatedClue(rows, guess); illegal || guess == (engine.Word{}) {
			t.Fatalf("after %v came %q", rows, guess)
		}
		rows, guesses = append(rows, rowsOf(secret, guess.String())...), append(guesses, guess.String())
	}
	return guesses
}
