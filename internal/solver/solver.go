// Package solver finds the best next guess, and judges the guesses of a game.
// It is pure: it is told the rows and never the secret, and its work is counted
// in steps, so the same question gets the same answer on every machine.
package solver

import (
	"context"
	"slices"
	"sync"

	"fivesix/internal/engine"
)

const (
	// largestTable is the cells of a solver's own table: 120 MiB of them.
	largestTable = 60 << 20
	mostAnswers  = 7000
	// A table made for one hint is smaller, as the hint waits for it.
	largestPassingTable = 1_500_000
	mostPassingAnswers  = 600
)

// Lists are the words of one length, each list sorted by engine.Word.Compare.
type Lists struct {
	Answers []engine.Word
	Guesses []engine.Word // with the answers among them
	Openers []engine.Word // first guesses to prefer, in any order
}

// Solver plays one set of lists. It is safe for concurrent use.
type Solver struct {
	lists Lists

	building chan struct{} // a lock, which a caller can give up on
	table    *table        // set before the first book is stored
	books    sync.Map      // from engine.Rules to *plan
}

// New makes a solver. Its table and books are built when first needed.
func New(lists Lists) *Solver {
	return &Solver{lists: lists, building: make(chan struct{}, 1)}
}

// Bytes is about the most memory that the solver keeps. Its books are small
// beside its table.
func (s *Solver) Bytes() int {
	cells := 0
	if s.tabulable() {
		cells = min(len(s.lists.Answers)*len(s.lists.Guesses), largestTable)
	}
	return 2*cells + 40*len(s.lists.Guesses)
}

func (s *Solver) tabulable() bool { return len(s.lists.Answers) <= mostAnswers }

// Hint is the best next guess, and how many words the secret may yet be.
type Hint struct {
	Suggestion engine.Word // empty if no word fits the rows
	Remaining  int
}

// Hint advises a game that is still in play. Its only error is the context's.
func (s *Solver) Hint(ctx context.Context, rules engine.Rules, rows []engine.Row) (Hint, error) {
	field, listed := s.field(rows)
	best, err := s.best(ctx, rules, rows, field, listed)
	return Hint{Suggestion: best, Remaining: len(field)}, err
}

// field is the answers that fit the rows. If there are none the secret was
// chosen, and it is the accepted guesses that do.
func (s *Solver) field(rows []engine.Row) (field []engine.Word, listed bool) {
	if field = keep(s.lists.Answers, func(word engine.Word) bool { return fits(word, rows) }); len(field) > 0 {
		return field, true
	}
	return keep(s.lists.Guesses, func(word engine.Word) bool { return fits(word, rows) }), false
}

func (s *Solver) best(ctx context.Context, rules engine.Rules, rows []engine.Row, field []engine.Word, listed bool) (engine.Word, error) {
	if len(field) == 0 {
		return engine.Word{}, nil
	} else if len(field) <= 2 {
		return field[0], nil
	}
	if listed && s.tabulable() {
		table, book, err := s.prepared(ctx, rules)
		if err != nil {
			return engine.Word{}, err
		}
		if guess, planned := book.follow(rows); planned {
			return guess, nil
		}
		return choose(ctx, table, table.position(rows, rules), rules.Difficulty)
	}

	if len(rows) == 0 && len(s.lists.Openers) > 0 && rules.MaxAttempts > 1 {
		return s.lists.Openers[0], nil
	}
	field = spread(field, mostPassingAnswers)
	others := keep(without(s.lists.Guesses, field), func(word engine.Word) bool { return isLegal(word, rows, rules.Difficulty) })
	table, err := newTable(ctx, field, mostTelling(others, field, min(largestPassingTable/len(field), 4000)))
	if err != nil {
		return engine.Word{}, err
	}
	return choose(ctx, table, table.position(rows, rules), rules.Difficulty)
}

// prepared returns the table and the book for the rules, and builds what is missing.
func (s *Solver) prepared(ctx context.Context, rules engine.Rules) (_ *table, _ *plan, err error) {
	rules.Dictionary = true // it suggests real words either way
	if book, built := s.books.Load(rules); built {
		return s.table, book.(*plan), nil
	}
	select {
	case s.building <- struct{}{}:
		defer func() { <-s.building }()
	case <-ctx.Done():
		return nil, nil, ctx.Err()
	}
	answers, openers := s.lists.Answers, s.lists.Openers
	if s.table == nil {
		others := mostTelling(without(s.lists.Guesses, answers), answers, largestTable/len(answers)-len(answers))
		for _, opener := range without(openers, answers) {
			if !slices.Contains(others, opener) {
				others = append(others, opener)
			}
		}
		if s.table, err = newTable(ctx, answers, others); err != nil {
			return nil, nil, err
		}
	}
	book, built := s.books.Load(rules) // by whoever held the lock before
	if !built {
		if book, err = newBook(ctx, s.table, rules, openers); err != nil {
			return nil, nil, err
		}
		s.books.Store(rules, book)
	}
	return s.table, book.(*plan), nil
}

func keep(words []engine.Word, wanted func(engine.Word) bool) (kept []engine.Word) {
	for _, word := range words {
		if wanted(word) {
			kept = append(kept, word)
		}
	}
	return kept
}

func without(words, sorted []engine.Word) []engine.Word {
	return keep(words, func(word engine.Word) bool {
		_, found := slices.BinarySearchFunc(sorted, word, engine.Word.Compare)
		return !found
	})
}
