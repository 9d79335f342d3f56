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
	// maxTableCells is the cells of a solver's own table: 120 MiB of them.
	maxTableCells = 60 << 20
	maxAnswers    = 7000
	// A table made for one hint is smaller, as the hint waits for it.
	maxTempTableCells = 1_500_000
	maxTempAnswers    = 600
)

// ErrUnprepared means that the solver needs a table or a decision tree that it lacks. It never falls
// back to a weaker answer.
var ErrUnprepared = errors.New("the solver lacks its table or its tree")

// YieldFunc is called often during long work, and may block to throttle it. An error stops the work,
// and every later call must return one too. A context's Err method is a valid YieldFunc.
type YieldFunc func() error

// Solver plays one set of lists under one set of rules. It changes nothing that it is given, so any
// number of solvers may share a table and a decision tree.
type Solver struct {
	Lists      Lists
	Rules      engine.Rules
	Vocabulary Vocabulary
	Source     engine.Source // of the secret, which the player is told too

	// These are slow to build, and either may be nil until it proves to be needed.
	Table *Table        // of the lists
	Tree  *DecisionTree // of the table, the rules and the vocabulary
}

// Hint is the best next guess, and how many words the secret may yet be.
type Hint struct {
	Suggestion    engine.Word // empty if no word fits the rows, or only blocked ones do
	Remaining     int
	CouldBeAnswer bool // false if the suggestion only rules letters out
}

// Hint advises a game that is still in play. Its error is ErrUnprepared or the context's.
func (s Solver) Hint(ctx context.Context, rows []engine.Row) (Hint, error) {
	suspects, listed := s.possibleSecrets(rows)
	candidates := fitting(suspects, rows)
	best, err := s.best(ctx, rows, candidates, listed)
	return Hint{Suggestion: best, Remaining: len(candidates), CouldBeAnswer: s.Source != engine.Unlisted && containsSorted(candidates, best)}, err
}

// possibleSecrets returns the list in which to look for the secret, and whether that is the answer
// list. It falls back to all accepted guesses if the rows rule out the list that Source names, as when
// the source was not recorded or the list has changed.
func (s Solver) possibleSecrets(rows []engine.Row) (possibleSecrets []engine.Word, listed bool) {
	switch s.Source {
	case engine.Unlisted:
		return s.Lists.Guesses, false
	case engine.FromGuesses:
		possibleSecrets = without(s.Lists.Guesses, s.Lists.Answers)
	default:
		possibleSecrets, listed = s.Lists.Answers, true
	}
	if slices.ContainsFunc(possibleSecrets, func(word engine.Word) bool { return fits(word, rows) }) {
		return possibleSecrets, listed
	}
	return s.Lists.Guesses, false
}

// best returns the guess to make, given the candidates that fit the rows.
func (s Solver) best(ctx context.Context, rows []engine.Row, candidates []engine.Word, listed bool) (engine.Word, error) {
	// A blocked word is never suggested, so there is no use in planning to find it.
	if candidates = filter(candidates, s.Lists.isUnblocked); len(candidates) == 0 {
		return engine.Word{}, nil
	}
	if s.Rules.WordLength > len(placeValue) {
		return bestCandidate(candidates), nil
	}
	// Candidates outside the answer list are mostly obscure, so while attempts remain, narrow them with a
	// familiar word. If the secret is unlisted no candidate can win, so suggest only familiar words.
	hopeless, early := s.Source == engine.Unlisted, len(candidates) > 2 && s.Rules.MaxAttempts-len(rows) > 2
	if s.Vocabulary == Familiar && !listed && (early || hopeless) {
		if probe, err := s.probe(ctx, rows, candidates); probe != (engine.Word{}) || err != nil || hopeless {
			return probe, err
		}
	}
	switch {
	case len(candidates) <= 2:
		return candidates[0], nil
	case listed && len(s.Lists.Answers) <= maxAnswers:
		return s.bestPrepared(ctx, rows)
	}
	if openers := s.Lists.within(s.Vocabulary, s.Lists.Openers); len(rows) == 0 && len(openers) > 0 && s.Rules.MaxAttempts > 1 {
		return openers[0], nil
	}
	table, err := s.tempTable(ctx, rows, candidates)
	if err != nil {
		return engine.Word{}, err
	}
	// The table holds no word that may not be suggested.
	return choose(ctx, table, table.position(rows, s.Rules, AnyWord), s.Rules.Difficulty)
}

// bestCandidate is for words too long for a table. So long a word tells much, and one step ahead is enough.
func bestCandidate(candidates []engine.Word) (best engine.Word) {
	const most = 200
	sample, bestInfo := sampleEvenly(candidates, most), -1.0
	for _, guess := range sample {
		if info := partitionOf(guess, sample).expectedInfo(false); info > bestInfo {
			best, bestInfo = guess, info
		}
	}
	return best
}

// bestPrepared follows the decision tree, and searches the table once the game has left the tree.
func (s Solver) bestPrepared(ctx context.Context, rows []engine.Row) (engine.Word, error) {
	if s.Tree == nil {
		return engine.Word{}, ErrUnprepared
	}
	if guess, planned := s.Tree.first.follow(rows); planned {
		return guess, nil
	}
	if s.Table == nil {
		return engine.Word{}, ErrUnprepared
	}
	return choose(ctx, s.Table, s.Table.position(rows, s.Rules, s.Vocabulary), s.Rules.Difficulty)
}

// tempTable builds a table for one hint. Its answers are a sample of the candidates, and its other
// guesses are the most informative legal words of the vocabulary.
func (s Solver) tempTable(ctx context.Context, rows []engine.Row, candidates []engine.Word) (*Table, error) {
	candidates = sampleEvenly(candidates, maxTempAnswers)
	others := without(s.Lists.within(s.Vocabulary, s.Lists.Guesses), candidates)
	others = filter(others, func(word engine.Word) bool { return isLegal(word, rows, s.Rules.Difficulty) })
	return tabulate(ctx.Err, candidates, mostInformative(others, candidates, min(maxTempTableCells/len(candidates), 4000)))
}

// probe returns the legal answer that best splits the candidates, or the empty word if none does.
func (s Solver) probe(ctx context.Context, rows []engine.Row, candidates []engine.Word) (engine.Word, error) {
	table, err := s.tempTable(ctx, rows, candidates)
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
