package solver

import (
	"cmp"
	"iter"
	"math/bits"
	"slices"

	"fivesix/internal/engine"
)

const (
	// maxOptions is how many guesses are kept for a position, and so the widest
	// that a search can be.
	maxOptions = 64
	// With more answers than manyCandidates, the guesses are first thinned to
	// prefilterSize by how they do on a sample, and fewer are kept.
	manyCandidates    = 300
	sampleSize        = 150
	prefilterSize     = 400
	maxOptionsForMany = 24

	setWords = 2048 // 16 KiB
)

// option is a guess for a position.
type option struct {
	guess      int32
	lowerBound cost
	// pairs is how many pairs of answers it fails to tell apart.
	pairs int32
}

// rank is the position's most promising guesses, in the order of their lower bounds.
// That is the order of how many different patterns they bring.
func (s *search) rank(p position) []option {
	pool, limit := p.pool, s.optionLimit
	if len(p.answers) > manyCandidates {
		pool, limit = nil, maxOptionsForMany
		for _, option := range s.bestByLowerBound(sampleEvenly(p.answers, sampleSize), p.left, p.pool, prefilterSize) {
			pool = append(pool, option.guess)
		}
	}
	options := s.bestByLowerBound(p.answers, p.left, pool, limit)

	shapes := make(map[int32]uint64, len(options))
	for i := range options {
		options[i].pairs, shapes[options[i].guess] = s.partitionSignature(p.answers, options[i].guess)
	}
	slices.SortFunc(options, func(a, b option) int {
		return cmp.Or(cmp.Compare(a.lowerBound, b.lowerBound), cmp.Compare(a.pairs, b.pairs), cmp.Compare(a.guess, b.guess))
	})
	// With no clues to obey, only one of the guesses that split the answers alike is kept.
	if s.difficulty == engine.Normal {
		options = slices.CompactFunc(options, func(a, b option) bool { return a.lowerBound == b.lowerBound && shapes[a.guess] == shapes[b.guess] })
	}
	return options
}

// bestByLowerBound tries every guess of the pool on every answer.
func (s *search) bestByLowerBound(answers []int32, left int, pool []int32, limit int) []option {
	// A key is a lower bound and then a guess, as plain numbers sort several times faster than options.
	const guessBits = 24
	keys := make([]cost, 0, 2*limit)
	prune := func() {
		slices.Sort(keys)
		keys = keys[:min(limit, len(keys))]
	}
	worthKeeping, perfect := unbounded, lowerBoundAfter(len(answers), left, len(answers), 0)
	for guess, count := range s.countPatterns(answers, pool) {
		patterns := count.patterns
		floor := lowerBoundAfter(len(answers), left, patterns, count.hit)
		// A guess that can bring only one pattern teaches nothing.
		if floor >= worthKeeping || patterns == 1 {
			continue
		}
		if keys = append(keys, floor<<guessBits|cost(guess)); len(keys) == cap(keys) {
			prune()
			worthKeeping = keys[limit-1] >> guessBits
		}
		// Stop at a guess that separates every answer. Only a possible answer could do
		// better, and those were tried first.
		if floor <= perfect && patterns == len(answers) {
			break
		}
	}
	prune()
	options := make([]option, len(keys))
	for i, key := range keys {
		options[i] = option{guess: int32(key % (1 << guessBits)), lowerBound: key >> guessBits}
	}
	return options
}

// count is how many different patterns a guess brings. Hit is 1 if a win is
// among them, and else 0.
type count struct{ patterns, hit int }

// countPatterns is the hot loop. It takes the guesses a block at a time, with a bitset for each, so
// that the table is read row by row and the bitsets stay in L1 cache.
func (s *search) countPatterns(answers, pool []int32) iter.Seq2[int32, count] {
	return func(yield func(int32, count) bool) {
		won := uint(s.table.won)
		size := won/64 + 1 // of a set, as the win is the highest pattern
		for block := range slices.Chunk(pool, len(s.sets)/int(size)) {
			s.steps += int64(len(block)) * (int64(len(answers)) + guessOverhead + int64(size))
			clear(s.sets[:uint(len(block))*size])
			for _, answer := range answers {
				mark(&s.sets, size, s.table.feedback[answer], block)
			}
			for i, guess := range block {
				set, patterns := s.sets[uint(i)*size:][:size], 0
				for _, word := range set {
					patterns += bits.OnesCount64(word)
				}
				if !yield(guess, count{patterns, int(set[size-1] >> (won % 64))}) {
					return
				}
			}
		}
	}
}

// mark is a function of its own so that its loop has the registers to itself.
//
//go:noinline
func mark(sets *[setWords]uint64, size uint, row []pattern, guesses []int32) {
	at := uint(0)
	for _, guess := range guesses {
		p := uint(row[guess])
		sets[(at+p/64)%setWords] |= 1 << (p % 64)
		at += size
	}
}

// partitionSignature says how a guess splits the answers: the pairs that stay together,
// and a hash that is the same for guesses that make the same parts.
func (s *search) partitionSignature(answers []int32, guess int32) (pairs int32, shape uint64) {
	s.steps += columnCharge * int64(len(answers))
	for _, answer := range answers {
		part := &s.parts[s.table.feedback[answer][guess]%patternSpace]
		if part.size == 0 {
			part.first = answer
		}
		pairs, shape = pairs+part.size, shape+s.table.zobrist[answer]*(s.table.zobrist[part.first]|1)
		part.size++
	}
	for _, answer := range answers {
		s.parts[s.table.feedback[answer][guess]%patternSpace].size = 0
	}
	return pairs, shape
}
