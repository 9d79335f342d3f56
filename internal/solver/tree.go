package solver

import (
	"slices"

	"fivesix/internal/engine"
)

// A tree is built once, so it gets far more steps than a hint outside it.
const (
	treeBudget = 4_000_000_000
	// Once a tree loses no game, the search stops improving it at these limits.
	sufficientSteps = 500_000_000
	sufficientWidth = 10
)

// DecisionTree is a precomputed strategy for every answer. It is small, and holds no reference to its table.
type DecisionTree struct{ first *plan }

// plan is a guess, and the plan for each feedback that it may bring.
type plan struct {
	guess engine.Word
	next  map[engine.Feedback]*plan
}

// follow is the plan's guess after the rows, if they have kept to it.
func (p *plan) follow(rows []engine.Row) (engine.Word, bool) {
	for _, row := range rows {
		if p == nil || p.guess != row.Guess {
			return engine.Word{}, false
		}
		p = p.next[row.Feedback]
	}
	if p == nil {
		return engine.Word{}, false
	}
	return p.guess, true
}

// NewDecisionTree builds the tree for a solver. It starts with the best of the openers, and tries
// other guesses only if there are none or that loses a game. Only yield can make it fail.
func NewDecisionTree(yield YieldFunc, of Solver) (*DecisionTree, error) {
	lists, rules := of.Lists, of.Rules
	t, err := lists.wholeTable(yield, of.Vocabulary)
	if err != nil {
		return nil, err
	}
	start, openers := t.start(rules.MaxAttempts), wordsAt(lists.words, lists.openersIn(of.Vocabulary))
	s := newSearch(yield, t, rules.Difficulty, treeBudget)
	root := &node{cost: unbounded}
	// Scale the step target to the vocabulary: a smaller one reaches the same width in fewer steps.
	ample := sufficientSteps * int64(lists.endOf(of.Vocabulary)) / int64(lists.suggestEnd)
	enough := func() bool { return root.cost < loss && s.width >= sufficientWidth && s.steps > ample }
	if _, _, settled := s.solveTrivial(start); settled && len(openers) == 0 || start.left == 1 {
		return &DecisionTree{s.planOf(start)}, nil
	}

	for _, opener := range openers {
		root.options = append(root.options, option{guess: int32(slices.Index(t.words, opener))})
	}
	if len(openers) > 0 {
		root.guess = root.options[0].guess
		s.widen(start, root, enough)
	}
	if root.cost >= loss {
		if root.options = s.rank(start); len(openers) == 0 {
			root.guess = root.options[0].guess
		}
		s.widen(start, root, enough)
	}
	first := s.planAfter(start, root.guess)
	if err := yield(); err != nil {
		return nil, err
	}
	return &DecisionTree{first}, nil
}

// planOf is the best that the search has found for a position, or nil if its
// budget never reached there.
func (s *search) planOf(p position) *plan {
	if guess, _, settled := s.solveTrivial(p); settled {
		// Every position after a trivial one is trivial too, so none needs a search.
		return &plan{guess: s.table.words[guess]}
	} else if s.yield() != nil {
		return nil
	}
	p, n := s.nodeOf(p)
	if n.cost == unbounded {
		return nil
	}
	return s.planAfter(p, n.guess)
}

func (s *search) planAfter(p position, guess int32) *plan {
	made := &plan{guess: s.table.words[guess], next: map[engine.Feedback]*plan{}}
	parts, _ := s.split(p, guess) // the last two answers need no plan
	for _, part := range parts {
		made.next[s.table.lastRow(part).Feedback] = s.planOf(part)
	}
	return made
}
