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

// ErrUnprepared means that the solver needs a table or a book that it lacks. It
// never gives a lesser answer for want of them.
var ErrUnprepared = errors.New("the solver lacks its table or its book")

// Pace is called often during long work, which it may hold up. The work stops
// once it returns an error, and it must go on returning one. A context's Err will do.
type Pace func() error

// Solver plays one set of lists under one set of rules. It changes nothing that it
// is given, so any number of solvers may share a table and a book.
type Solver struct {
	Lists      Lists
	Rules      engine.Rules
	Vocabulary Vocabulary
	Source     engine.Source // of the secret, which the player is told too

	// These are slow to build, and either may be nil until it proves to be needed.
	Table *Table // of the lists
	Book  *Book  // of the table, the rules and the vocabulary
}

// Hint is the best next guess, and how many words the secret may yet be.
type Hint struct {
	Suggestion    engine.Word // empty if no word fits the rows, or only blocked ones do
	Remaining     int
	CouldBeAnswer bool // false if the suggestion only rules letters out
}

// Hint advises a game that is still in play. Its error is ErrUnprepared or the context's.
func (s Solver) Hint(ctx context.Context, rows []engine.Row) (Hint, error) {
	suspects, listed := s.suspects(rows)
	field := fitting(suspects, rows)
	best, err := s.best(ctx, rows, field, listed)
	return Hint{Suggestion: best, Remaining: len(field), CouldBeAnswer: s.Source != engine.FromAnything && holds(field, best)}, err
}

// suspects are the words among which the secret is looked for, and listed says that
// they are the answers. They are all the accepted guesses if the rows rule out the
// list that the source points to: the source was not recorded, or the list has changed.
func (s Solver) suspects(rows []engine.Row) (suspects []engine.Word, listed bool) {
	switch s.Source {
	case engine.FromAnything:
		return s.Lists.Guesses, false
	case engine.FromGuesses:
		suspects = without(s.Lists.Guesses, s.Lists.Answers)
	default:
		suspects, listed = s.Lists.Answers, true
	}
	if slices.ContainsFunc(suspects, func(word engine.Word) bool { return fits(word, rows) }) {
		return suspects, listed
	}
	return s.Lists.Guesses, false
}

// best is the guess to make when the field is the suspects that fit the rows.
func (s Solver) best(ctx context.Context, rows []engine.Row, field []engine.Word, listed bool) (engine.Word, error) {
	// A blocked word is never suggested, so there is no use in planning to find it.
	if field = keep(field, s.Lists.isPolite); len(field) == 0 {
		return engine.Word{}, nil
	}
	// A field of other words than answers is mostly obscure ones. While there are
	// attempts to spare, a familiar word narrows it. No listed word can win if the
	// secret is outside the list, so then nothing else is ever suggested.
	hopeless, early := s.Source == engine.FromAnything, len(field) > 2 && s.Rules.MaxAttempts-len(rows) > 2
	if s.Vocabulary == Familiar && !listed && (early || hopeless) {
		if probe, err := s.probe(ctx, rows, field); probe != (engine.Word{}) || err != nil || hopeless {
			return probe, err
		}
	}
	switch {
	case len(field) <= 2:
		return field[0], nil
	case listed && len(s.Lists.Answers) <= mostAnswers:
		return s.bestPrepared(ctx, rows)
	}
	if openers := s.Lists.within(s.Vocabulary, s.Lists.Openers); len(rows) == 0 && len(openers) > 0 && s.Rules.MaxAttempts > 1 {
		return openers[0], nil
	}
	table, err := s.passingTable(ctx, rows, field)
	if err != nil {
		return engine.Word{}, err
	}
	// The table holds no word that may not be suggested.
	return choose(ctx, table, table.position(rows, s.Rules, AnyWord), s.Rules.Difficulty)
}

// bestPrepared follows the book, and searches the lists' table once the rows have left it.
func (s Solver) bestPrepared(ctx context.Context, rows []engine.Row) (engine.Word, error) {
	if s.Book == nil {
		return engine.Word{}, ErrUnprepared
	}
	if guess, planned := s.Book.first.follow(rows); planned {
		return guess, nil
	}
	if s.Table == nil {
		return engine.Word{}, ErrUnprepared
	}
	return choose(ctx, s.Table, s.Table.position(rows, s.Rules, s.Vocabulary), s.Rules.Difficulty)
}

// passingTable is made for one hint. Its answers are a sample of the field, and its
// other guesses are the most telling legal words of the vocabulary.
func (s Solver) passingTable(ctx context.Context, rows []engine.Row, field []engine.Word) (*Table, error) {
	field = spread(field, mostPassingAnswers)
	others := without(s.Lists.within(s.Vocabulary, s.Lists.Guesses), field)
	others = keep(others, func(word engine.Word) bool { return isLegal(word, rows, s.Rules.Difficulty) })
	return tabulate(ctx.Err, field, mostTelling(others, field, min(largestPassingTable/len(field), 4000)))
}

// probe is the legal answer that best tells the field apart. It is empty if none does.
func (s Solver) probe(ctx context.Context, rows []engine.Row, field []engine.Word) (engine.Word, error) {
	table, err := s.passingTable(ctx, rows, field)
	if err != nil {
		return engine.Word{}, err
	}
	p := table.position(rows, s.Rules, AnyWord)
	p.pool = slices.DeleteFunc(p.pool, func(guess int32) bool { return !s.Lists.isAnswer(table.words[guess]) })
	if options := newSearch(ctx.Err, table, s.Rules.Difficulty, hintBudget).rank(p); len(options) > 0 {
		return table.words[options[0].guess], nil
	}
	return engine.Word{}, nil
}
