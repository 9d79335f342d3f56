package solver

import (
	"context"

	"fivesix/internal/engine"
)

// Where no tree has the answer, a hint waits for all the work. So it plans for a sample of the candidates,
// with the guesses that look most informative, in a table that is small enough for the processor's cache.
const (
	maxSample        = 300
	maxSampleCells   = 200_000
	maxSampleGuesses = 1500

	hintBudget = 2_500_000 // steps
	// The positions after the hint's own have fewer guesses to choose from, and keep fewer options.
	maxLaterGuesses = 200
	maxLaterOptions = 12

	// Words too long for a table are judged one pair at a time.
	maxLongSample  = 120
	maxLongGuesses = 30
)

// bestOnSample chooses among the candidates and the legal words of the vocabulary.
func (s Solver) bestOnSample(ctx context.Context, rows []engine.Row, candidates []int32) (engine.Word, error) {
	if s.Rules.WordLength > maxTableLength {
		return s.Lists.mostTelling(candidates, candidates, s.legalGuesses(rows)), nil
	}
	t, p, err := s.samplePosition(ctx, rows, candidates)
	if err != nil {
		return engine.Word{}, err
	}
	search := newSearch(ctx.Err, t, s.Rules.Difficulty, hintBudget)
	if s.Rules.Difficulty != engine.Normal {
		search.budget *= 2 // as here a careless guess can lose the game
	}
	guess, _, settled := search.solveTrivial(p)
	if !settled {
		p, root := search.nodeOf(p)
		p.pool, search.optionLimit = union(p.answers, mostInformative(t.words, p.pool, p.answers, maxLaterGuesses)), maxLaterOptions
		// If even one line of play is beyond the budget, the ranking decides.
		search.widen(p, root, func() bool { return false })
		guess = root.guess
	}
	return t.words[guess], ctx.Err()
}

// probe returns the guess that best splits the candidates, or the empty word if none does. It chooses
// among the legal answers and the familiar candidates, which are the first few.
func (s Solver) probe(ctx context.Context, rows []engine.Row, candidates, familiar []int32) (engine.Word, error) {
	if s.Rules.WordLength > maxTableLength {
		return s.Lists.mostTelling(candidates, familiar, s.legalGuesses(rows)), nil
	}
	t, p, err := s.samplePosition(ctx, rows, candidates)
	if err != nil {
		return engine.Word{}, err
	}
	unfamiliar := len(without(sampleEvenly(candidates, maxSample), familiar))
	p.pool = without(p.pool, p.answers[len(p.answers)-unfamiliar:])
	if options := newSearch(ctx.Err, t, s.Rules.Difficulty, hintBudget).rank(p); len(options) > 0 {
		return t.words[options[0].guess], nil
	}
	return engine.Word{}, nil
}

func (s Solver) legalGuesses(rows []engine.Row) []int32 {
	return legal(s.Lists.words, span(0, s.Lists.endOf(s.Vocabulary)), s.Rules.Difficulty, rows...)
}

// samplePosition builds a table whose answers are a sample of the candidates, and whose guesses are all legal.
func (s Solver) samplePosition(ctx context.Context, rows []engine.Row, candidates []int32) (*table, position, error) {
	words, sample := s.Lists.words, sampleEvenly(candidates, maxSample)
	others := mostInformative(words, without(s.legalGuesses(rows), sample), sample, min(maxSampleCells/len(sample), maxSampleGuesses))
	t, err := tabulate(ctx.Err, words, sample, others)
	if err != nil {
		return nil, position{}, err
	}
	return t, t.start(s.Rules.MaxAttempts - len(rows)), nil
}

// mostTelling looks one guess ahead, which is enough for a long word. It tries the most informative
// of each pool, and returns the empty word if none tells anything.
func (l Lists) mostTelling(candidates []int32, pools ...[]int32) (best engine.Word) {
	sample, bestInfo := sampleEvenly(candidates, maxLongSample), 0.0
	var guesses []int32
	for _, pool := range pools {
		guesses = union(guesses, mostInformative(l.words, pool, sample, maxLongGuesses))
	}
	for _, guess := range wordsAt(l.words, guesses) {
		if info := l.partition(guess, sample).expectedInfo(false); info > bestInfo {
			best, bestInfo = guess, info
		}
	}
	return best
}
