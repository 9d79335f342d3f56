package solver

import (
	"cmp"
	"slices"

	"fivesix/internal/engine"
)

const (
	// shortList is how many guesses are kept for a position, and so the widest
	// that a search can be.
	shortList = 64
	// With more answers than largeField, the guesses are first thinned to
	// thinPool by how they do on a sample.
	largeField = 300
	sampleSize = 150
	thinPool   = 600
)

// option is a guess for a position.
type option struct {
	guess int32
	floor cost
	// pairs is how many pairs of answers it fails to tell apart.
	pairs int32
}

// rank is the position's most promising guesses, in the order of their floors.
// That is the order of how many different patterns they bring.
func (s *search) rank(p position) []option {
	pool := p.pool
	if len(p.answers) > largeField {
		pool = nil
		for _, option := range s.lowestFloors(spread(p.answers, sampleSize), p.left, p.pool, thinPool) {
			pool = append(pool, option.guess)
		}
	}
	options := s.lowestFloors(p.answers, p.left, pool, shortList)

	shapes := make(map[int32]uint64, len(options))
	for i := range options {
		options[i].pairs, shapes[options[i].guess] = s.shapeOf(p.answers, options[i].guess)
	}
	slices.SortFunc(options, func(a, b option) int {
		return cmp.Or(cmp.Compare(a.floor, b.floor), cmp.Compare(a.pairs, b.pairs), cmp.Compare(a.guess, b.guess))
	})
	// With no clues to obey, guesses that split the answers alike are as one.
	if s.difficulty == engine.Normal {
		options = slices.CompactFunc(options, func(a, b option) bool { return a.floor == b.floor && shapes[a.guess] == shapes[b.guess] })
	}
	return options
}

// lowestFloors is where the time goes: it tries every guess on every answer.
func (s *search) lowestFloors(answers []int32, left int, pool []int32, limit int) []option {
	rows := make([][]pattern, len(answers))
	for i, answer := range answers {
		rows[i] = s.table.feedback[answer]
	}
	options := make([]option, 0, 2*limit)
	prune := func() {
		slices.SortFunc(options, func(a, b option) int { return cmp.Or(cmp.Compare(a.floor, b.floor), cmp.Compare(a.guess, b.guess)) })
		options = options[:min(limit, len(options))]
	}
	worthKeeping, perfect := unbounded, floorAfter(len(answers), left, len(answers), 0)
	for _, guess := range pool {
		patterns, hit := s.countPatterns(rows, guess)
		floor := floorAfter(len(answers), left, patterns, hit)
		// A guess that can bring only one pattern teaches nothing.
		if floor >= worthKeeping || patterns == 1 {
			continue
		}
		if options = append(options, option{guess: guess, floor: floor}); len(options) == cap(options) {
			prune()
			worthKeeping = options[limit-1].floor
		}
		// One that tells them all apart is beaten only by an answer that does,
		// and those come first.
		if floor <= perfect && patterns == len(answers) {
			break
		}
	}
	prune()
	return options
}

func (s *search) countPatterns(rows [][]pattern, guess int32) (patterns, hit int) {
	// The step count serves as a stamp, which spares clearing what was seen.
	s.steps += int64(len(rows)) + guessOverhead
	stamp, seen := s.steps, &s.seen
	for _, row := range rows {
		at := &seen[row[guess]%patternSpace]
		fresh := 0
		if *at != stamp {
			fresh = 1
		}
		patterns, *at = patterns+fresh, stamp
	}
	if seen[s.table.won%patternSpace] == stamp {
		hit = 1
	}
	return patterns, hit
}

// shapeOf says how a guess splits the answers: the pairs that stay together,
// and a hash that is the same for guesses that make the same parts.
func (s *search) shapeOf(answers []int32, guess int32) (pairs int32, shape uint64) {
	s.steps += 4 * int64(len(answers))
	for _, answer := range answers {
		part := &s.parts[s.table.feedback[answer][guess]%patternSpace]
		if part.size == 0 {
			part.first = answer
		}
		pairs, shape = pairs+part.size, shape+s.table.tags[answer]*(s.table.tags[part.first]|1)
		part.size++
	}
	for _, answer := range answers {
		s.parts[s.table.feedback[answer][guess]%patternSpace].size = 0
	}
	return pairs, shape
}
