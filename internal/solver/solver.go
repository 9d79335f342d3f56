// Package solver finds the best next guess, and judges the guesses of a game.
// It is pure: it is told the rows and never the secret, and its work is counted
// in steps, so the same question gets the same answer on every machine.
package solver

import (
	"context"
	"errors"
	"slices"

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

// ErrUnprepared means that the solver needs a table or a book that it lacks. It
// never gives a lesser answer for want of them.
var ErrUnprepared = errors.New("the solver lacks its table or its book")

// Pace is called often during long work, which it may hold up. The work stops
// once it returns an error, and it must go on returning one. A context's Err will do.
type Pace func() error

// Solver plays one set of lists under one set of rules. It changes nothing that it
// is given, so any number of solvers may share a table and a book.
type Solver struct {
	Lists Lists
	Rules engine.Rules

	// These are slow to build, and either may be nil until it proves to be needed.
	Table *Table // of the lists
	Book  *Book  // of the table and the rules
}

// Hint is the best next guess, and how many words the secret may yet be.
type Hint struct {
	Suggestion engine.Word // empty if no word fits the rows
	Remaining  int
}

// Hint advises a game that is still in play. Its error is ErrUnprepared or the context's.
func (s Solver) Hint(ctx context.Context, rows []engine.Row) (Hint, error) {
	field, listed := s.field(rows)
	best, err := s.best(ctx, rows, field, listed)
	return Hint{Suggestion: best, Remaining: len(field)}, err
}

// field is the answers that fit the rows. If there are none the secret was
// chosen, and it is the accepted guesses that do.
func (s Solver) field(rows []engine.Row) (field []engine.Word, listed bool) {
	if field = keep(s.Lists.Answers, func(word engine.Word) bool { return fits(word, rows) }); len(field) > 0 {
		return field, true
	}
	return keep(s.Lists.Guesses, func(word engine.Word) bool { return fits(word, rows) }), false
}

func (s Solver) best(ctx context.Context, rows []engine.Row, field []engine.Word, listed bool) (engine.Word, error) {
	if len(field) == 0 {
		return engine.Word{}, nil
	} else if len(field) <= 2 {
		return field[0], nil
	}
	if listed && len(s.Lists.Answers) <= mostAnswers {
		if s.Book == nil {
			return engine.Word{}, ErrUnprepared
		}
		if guess, planned := s.Book.first.follow(rows); planned {
			return guess, nil
		}
		if s.Table == nil {
			return engine.Word{}, ErrUnprepared
		}
		return choose(ctx, s.Table, rows, s.Rules)
	}

	if len(rows) == 0 && len(s.Lists.Openers) > 0 && s.Rules.MaxAttempts > 1 {
		return s.Lists.Openers[0], nil
	}
	field = spread(field, mostPassingAnswers)
	others := keep(without(s.Lists.Guesses, field), func(word engine.Word) bool { return isLegal(word, rows, s.Rules.Difficulty) })
	table, err := tabulate(ctx.Err, field, mostTelling(others, field, min(largestPassingTable/len(field), 4000)))
	if err != nil {
		return engine.Word{}, err
	}
	return choose(ctx, table, rows, s.Rules)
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
