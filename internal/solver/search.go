package solver

import (
	"fivesix/internal/engine"
)

// A step is about the time to look up one pattern. Other work is charged in
// steps too, so that a budget bounds time and is yet the same on every machine.
const (
	guessOverhead = 4
	columnCharge  = 20  // for each answer, when the table is read across its rows
	splitCharge   = 150 // for each answer
	filterCharge  = 20  // for each guess
	rankCharge    = 30_000
)

// widths are how many guesses a search tries at each position, pass by pass.
var widths = []int{1, 4, 10, 24, maxOptions}

// search is a depth-first branch-and-bound search for the cheapest guess. Its memo starts empty, so
// its result depends on its input alone.
type search struct {
	yield      YieldFunc
	table      *table
	difficulty engine.Difficulty

	steps, budget int64
	width         int
	optionLimit   int  // for a position
	narrowed      bool // the width has kept this pass from being exhaustive
	memo          map[uint64]*node

	sets  [setWords]uint64
	parts [patternSpace]part
}

// part is scratch space for the answers that give one pattern. Its size is zero between uses.
type part struct{ size, first int32 }

// node is what is known of a position.
type node struct {
	options []option
	// The best found so far. It can be played out, from guess to guess, through
	// the nodes that follow.
	guess int32
	cost  cost
	// At this width, nothing costs less than atLeast.
	width   int
	atLeast cost
}

func newSearch(yield YieldFunc, t *table, difficulty engine.Difficulty, budget int64) *search {
	return &search{yield: yield, table: t, difficulty: difficulty, budget: budget, optionLimit: maxOptions, memo: map[uint64]*node{}}
}

func (s *search) outOfBudget() bool { return s.steps > s.budget || s.yield() != nil }

// widen searches a position ever more widely, until the result is proven, the
// budget is spent, or enough says so.
func (s *search) widen(p position, root *node, enough func() bool) {
	for _, s.width = range widths {
		s.narrowed = false
		s.explore(p, root, unbounded)
		if !s.narrowed || s.outOfBudget() || enough() {
			return
		}
	}
}

// solveTrivial solves, without a search, a position in which guessing one of the answers is optimal.
func (s *search) solveTrivial(p position) (guess int32, _ cost, settled bool) {
	n := len(p.answers)
	if n <= 2 || p.left <= 1 {
		return p.answers[0], lowerBound(n, p.left), true
	}
	if n > 32 {
		return 0, 0, false
	}
	for answer, count := range s.countPatterns(p.answers, p.answers) {
		// With one pair left together it equals the best that a non-answer could do.
		if count.patterns == n {
			return answer, lowerBound(n, p.left), true
		} else if count.patterns == n-1 && p.left > 2 && !settled {
			guess, settled = answer, true
		}
	}
	return guess, lowerBound(n, p.left) + 1, settled
}

// nodeOf finds a position's node, and works out its legal guesses.
func (s *search) nodeOf(p position) (position, *node) {
	key := s.table.hashOf(p.answers) + uint64(p.left)
	if s.difficulty != engine.Normal {
		s.steps += filterCharge * int64(len(p.pool))
		if p.lastGuess != noGuess {
			p.pool = legal(s.table.words, p.pool, s.difficulty, s.table.lastRow(p))
		}
		key += s.table.hashOf(p.pool) * 0x9e3779b97f4a7c15
	}
	if s.memo[key] == nil {
		s.steps += rankCharge
		options := s.rank(p)
		s.memo[key] = &node{options: options, guess: options[0].guess, cost: unbounded}
	}
	return p, s.memo[key]
}

// solve returns the position's cost if that is below the bound, and otherwise
// the bound or more.
func (s *search) solve(p position, bound cost) cost {
	if _, cost, settled := s.solveTrivial(p); settled {
		return cost
	} else if s.outOfBudget() {
		return unbounded
	}
	p, n := s.nodeOf(p)
	if n.width != s.width || n.atLeast < min(bound, n.cost) {
		s.explore(p, n, bound)
	}
	return n.cost
}

// explore tries a node's options for one that costs less than the bound, and
// less than the best so far.
func (s *search) explore(p position, n *node, bound cost) {
	for i, option := range n.options {
		if option.lowerBound >= min(bound, n.cost) {
			break
		} else if i == s.width {
			s.narrowed = true
			break
		}
		if cost := s.try(p, option, min(bound, n.cost)); cost < min(bound, n.cost) {
			n.guess, n.cost = option.guess, cost
		}
	}
	n.width, n.atLeast = s.width, min(bound, n.cost)
}

// try starts from a guess's lower bound, and replaces each branch's lower bound with
// its real cost.
func (s *search) try(p position, option option, bound cost) cost {
	if s.outOfBudget() {
		return unbounded
	}
	s.steps += splitCharge * int64(len(p.answers))
	parts, total := s.split(p, option.guess)
	for _, part := range parts {
		rest := total - lowerBound(len(part.answers), part.left)
		if total = rest + s.solve(part, bound-rest); total >= bound {
			return unbounded
		}
	}
	return total
}
