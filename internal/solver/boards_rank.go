package solver

import (
	"context"
	"math"
	"slices"

	"fivesix/internal/engine"
)

const (
	// What an unknown bit is expected to cost, as fitted on English deals other than the benchmark's. With
	// few attempts to spare it counts for more, as gambling on a board would lose one game in a thousand.
	missesPerBit     = 0.25
	lateMissesPerBit = 1.0
	fewSpareAttempts = 2

	// These are for each board.
	maxBoardSample     = 600
	maxBoardCandidates = 40 // that are tried as guesses
	maxBoardCells      = 150_000
)

// bestTogether looks one guess ahead on all the boards, as a search of them is out of reach.
func (s Solver) bestTogether(ctx context.Context, boards []openBoard, spareAttempts int) (engine.Word, error) {
	samples, guesses := s.boardSamples(boards, spareAttempts)
	if spareAttempts > 0 {
		guesses = union(guesses, s.informativeOnAll(samples))
	}
	misses, perBit := make([]int, len(guesses)), missesPerBit
	if spareAttempts <= fewSpareAttempts {
		perBit = lateMissesPerBit
	}
	for _, sample := range samples {
		if err := s.Lists.eachPartition(ctx, guesses, sample, func(i int, p partition) { misses[i] += p.misses(perBit) }); err != nil {
			return engine.Word{}, err
		}
	}
	return s.Lists.words[guesses[slices.Index(misses, slices.Min(misses))]], nil
}

// misses estimates what a board adds to the guesses that solve none, which are all that play can save: some
// for each bit that this guess leaves unknown, less its chance to solve the board. It is in
// millionths, so that rounding errors break no tie.
func (o partition) misses(perBit float64) int {
	bitsLeft := 0.0
	for _, size := range o.parts {
		if size > 1 {
			bitsLeft += float64(size) * math.Log2(float64(size))
		}
	}
	return int(math.Round(1e6 * (perBit*bitsLeft - float64(o.wins)) / float64(o.candidates)))
}

// boardSamples returns the words to plan for on each board, and those of them that are worth trying as guesses.
func (s Solver) boardSamples(boards []openBoard, spareAttempts int) (samples [][]int32, guesses []int32) {
	limit := maxBoardSample
	if s.Rules.WordLength > maxTableLength {
		limit = maxLongSample
	}
	var rare []int32
	for _, board := range boards {
		// As on one board, a familiar hint plans for a rare word only once no common one fits.
		common := below(board.candidates, s.Lists.commonEnd)
		if s.Vocabulary == Familiar && len(common) > 0 {
			board.candidates = common
		}
		sample := sampleEvenly(board.candidates, limit)
		tried := mostInformative(s.Lists.words, sample, sample, maxBoardCandidates)
		if s.Vocabulary == Familiar && len(common) == 0 && len(sample) > 2 {
			rare = union(rare, tried)
		} else {
			guesses = union(guesses, tried)
		}
		samples = append(samples, sample)
	}
	if len(guesses) == 0 && spareAttempts <= 0 {
		return samples, rare
	}
	return samples, guesses
}

// informativeOnAll is the words of the vocabulary that look best, where each board counts alike.
func (s Solver) informativeOnAll(samples [][]int32) []int32 {
	pool := span(0, s.Lists.endOf(s.Vocabulary))
	ratings, largest := make([]int32, len(pool)), 0
	for _, sample := range samples {
		for i, rating := range rateByLetters(s.Lists.words, pool, sample) {
			ratings[i] += 100 * rating / int32(len(sample))
		}
		largest = max(largest, len(sample))
	}
	if s.Rules.WordLength > maxTableLength {
		return highestRated(pool, ratings, maxLongGuesses)
	}
	return highestRated(pool, ratings, min(maxBoardCells/largest, maxSampleGuesses))
}

// eachPartition is partition for many guesses, from a table if the words are short enough. The
// parts are in no order, and last only for the call.
func (l Lists) eachPartition(ctx context.Context, guesses, candidates []int32, take func(i int, p partition)) error {
	if l.words[0].Len() > maxTableLength {
		for i, guess := range guesses {
			take(i, l.partition(l.words[guess], candidates))
		}
		return ctx.Err()
	}
	t, err := tabulate(ctx.Err, l.words, candidates, guesses)
	if err != nil {
		return err
	}
	var sizes [patternSpace]int
	var parts []int
	for i := range guesses {
		column := len(candidates) + i
		for _, row := range t.feedback {
			sizes[row[column]%patternSpace]++
		}
		wins := sizes[t.won]
		sizes[t.won], parts = 0, parts[:0]
		for _, row := range t.feedback {
			if size := &sizes[row[column]%patternSpace]; *size > 0 {
				parts, *size = append(parts, *size), 0
			}
		}
		take(i, partition{candidates: len(candidates), wins: wins, parts: parts})
	}
	return nil
}
