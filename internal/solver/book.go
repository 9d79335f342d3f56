package solver

import (
	"context"
	"slices"

	"fivesix/internal/engine"
)

// The budgets, in steps. A book is made once, and a hint that is not in it
// must come at once.
const (
	hintBudget = 10_000_000
	bookBudget = 4_000_000_000
	// Once a book loses no game, the search stops improving it at these limits.
	ampleWork  = 500_000_000
	ampleWidth = 10
)

// Book is a whole game planned for every answer. It is small, and does not keep
// its table in memory.
type Book struct{ first *plan }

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

// NewBook plans the games of a solver that has its table. It starts with the best of the
// openers, and looks further only if there are none or that loses a game. Its only
// error is the pace's.
func NewBook(pace Pace, of Solver) (*Book, error) {
	t, rules, openers := of.Table, of.Rules, of.Lists.within(of.Vocabulary, of.Lists.Openers)
	start := t.position(nil, rules, of.Vocabulary)
	s := newSearch(pace, t, rules.Difficulty, bookBudget)
	root := &node{cost: unbounded}
	// A smaller vocabulary reaches the same width for less, and gains nothing from the rest.
	ample := ampleWork * int64(len(start.pool)) / int64(len(t.words))
	enough := func() bool { return root.cost < loss && s.width >= ampleWidth && s.steps > ample }
	if _, _, settled := s.obvious(start); settled && len(openers) == 0 || start.left == 1 {
		return &Book{s.planOf(start)}, nil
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
	if err := pace(); err != nil {
		return nil, err
	}
	return &Book{first}, nil
}

// planOf is the best that the search has found for a position, or nil if its
// budget never reached there.
func (s *search) planOf(p position) *plan {
	if guess, _, settled := s.obvious(p); settled {
		// Every position after an obvious guess is obvious too, so none needs a search.
		return &plan{guess: s.table.words[guess]}
	} else if s.pace() != nil {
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

// choose is the best guess that can be found at once.
func choose(ctx context.Context, t *Table, p position, difficulty engine.Difficulty) (engine.Word, error) {
	s := newSearch(ctx.Err, t, difficulty, hintBudget)
	guess, _, settled := s.obvious(p)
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
		p.pool = t.obeying(p.pool, row, rules.Difficulty)
	}
	return p
}
