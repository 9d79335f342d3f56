package solver

import (
	"context"
	"slices"

	"fivesix/internal/engine"
)

// Search budgets, in steps. A decision tree is built once, whereas a hint outside it must be quick.
const (
	hintBudget = 10_000_000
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

// NewDecisionTree builds the tree for a solver that has its table. It starts with the best of the openers, and tries
// other guesses only if there are none or that loses a game. Only yield can make it fail.
func NewDecisionTree(yield YieldFunc, of Solver) (*DecisionTree, error) {
	t, rules, openers := of.Table, of.Rules, of.Lists.within(of.Vocabulary, of.Lists.Openers)
	start := t.position(nil, rules, of.Vocabulary)
	s := newSearch(yield, t, rules.Difficulty, treeBudget)
	root := &node{cost: unbounded}
	// Scale the step target to the vocabulary: a smaller one reaches the same width in fewer steps.
	ample := sufficientSteps * int64(len(start.pool)) / int64(len(t.words))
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
	for _, part := range s.table.split(p, guess) {
		if len(part.answers) > 2 { // the last two need no plan
			made.next[part.row.Feedback] = s.planOf(part)
		}
	}
	return made
}

// choose returns the best guess found within hintBudget.
func choose(ctx context.Context, t *Table, p position, difficulty engine.Difficulty) (engine.Word, error) {
	s := newSearch(ctx.Err, t, difficulty, hintBudget)
	guess, _, settled := s.solveTrivial(p)
	if !settled {
		p, root := s.nodeOf(p)
		// Where even one line of play is beyond the budget, the ranking decides.
		if int64(len(p.answers))*int64(len(p.pool)) < hintBudget/2 {
			s.widen(p, root, func() bool { return false })
		}
		guess = root.guess
	}
	return t.words[guess], ctx.Err()
}

// position is where a game stands after the rows.
func (t *Table) position(rows []engine.Row, rules engine.Rules, vocabulary Vocabulary) position {
	words := t.words
	if vocabulary == Familiar {
		words = words[:len(t.feedback)]
	}
	p := position{left: rules.MaxAttempts - len(rows), pool: make([]int32, len(words))}
	for index, word := range words {
		if p.pool[index] = int32(index); index < len(t.feedback) && fits(word, rows) {
			p.answers = append(p.answers, int32(index))
		}
	}
	for _, row := range rows {
		p.pool = t.legalGuesses(p.pool, row, rules.Difficulty)
	}
	return p
}
