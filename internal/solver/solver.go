// Package solver finds the best next guess, and judges the guesses of a game.
// It is pure: it is told the rows and never the secret, and its work is counted
// in steps, so the same question gets the same answer on every machine.
package solver

import (
	"context"
	"errors"

	"fivesix/internal/engine"
)

const (
	// maxTableCells is the cells of the table from which a tree is built: 120 MiB of them.
	maxTableCells = 60 << 20
	maxAnswers    = 7000
)

// ErrUnprepared means that the solver needs its decision tree. It never falls back to a weaker answer.
var ErrUnprepared = errors.New("the solver lacks its tree")

// YieldFunc is called often during long work, and may block to throttle it. An error stops the work,
// and every later call must return one too. A context's Err method is a valid YieldFunc.
type YieldFunc func() error

// Solver plays one set of lists under one set of rules. It changes nothing that it is given, so any
// number of solvers may share lists and a decision tree.
type Solver struct {
	Lists      Lists
	Rules      engine.Rules
	Vocabulary Vocabulary
	Source     engine.Source // of the secret, which the player is told too

	// Tree is for the lists, the rules and the vocabulary. It is slow to build, and may be nil until it proves to be needed.
	Tree *DecisionTree
}

// Hint is the best next guess, and how many words the secret may yet be.
type Hint struct {
	Suggestion    engine.Word // empty if no word fits the rows, or only those that are never suggested
	Remaining     int
	CouldBeAnswer bool // false if the suggestion only rules letters out
}

// Hint advises a game that is still in play. Its error is ErrUnprepared or the context's.
func (s Solver) Hint(ctx context.Context, rows []engine.Row) (Hint, error) {
	_, candidates, listed := s.possibleSecrets(rows)
	best, err := s.best(ctx, rows, candidates, listed)
	return Hint{Suggestion: best, Remaining: len(candidates), CouldBeAnswer: s.Source != engine.Unlisted && s.Lists.has(candidates, best)}, err
}

// possibleSecrets returns the list in which to look for the secret, those of it that fit the rows, and
// whether it is the answer list. It falls back to all accepted guesses if the rows rule out the list that
// Source names, as when the source was not recorded or the list has changed.
func (s Solver) possibleSecrets(rows []engine.Row) (list, candidates []int32, listed bool) {
	l := s.Lists
	switch s.Source {
	case engine.Unlisted:
	case engine.FromGuesses:
		list = span(l.answersEnd, int32(len(l.words)))
	default:
		list, listed = span(0, l.answersEnd), true
	}
	if candidates = fitting(l.words, list, rows...); len(candidates) > 0 {
		return list, candidates, listed
	}
	list = span(0, int32(len(l.words)))
	return list, fitting(l.words, list, rows...), false
}

// best returns the guess to make, given the candidates that fit the rows.
func (s Solver) best(ctx context.Context, rows []engine.Row, candidates []int32, listed bool) (engine.Word, error) {
	l, left := s.Lists, s.Rules.MaxAttempts-len(rows)
	// There is no use in planning to find a word that is never suggested.
	if candidates = below(candidates, l.suggestEnd); len(candidates) == 0 {
		return engine.Word{}, nil
	}
	if s.Vocabulary == Familiar && !listed {
		if s.Source == engine.Unlisted { // no candidate can win, so only answers are worth naming
			return s.probe(ctx, rows, candidates, below(candidates, l.answersEnd))
		}
		// A person chose the secret, so the plan is for the common words. Rare ones are narrowed with a familiar
		// word once no common one fits, or at the last chance to do so without risking the one that does.
		common := below(candidates, l.commonEnd)
		if len(candidates) > 2 && (len(common) == 0 && left > 2 || len(common) == 1 && left == 2) {
			if probe, err := s.probe(ctx, rows, candidates, common); probe != (engine.Word{}) || err != nil {
				return probe, err
			}
		}
		if len(common) > 0 {
			candidates = common[:min(len(common), maxSample)]
		}
	}
	switch openers := l.openersIn(s.Vocabulary); {
	case len(candidates) <= 2 || left == 1:
		return l.words[candidates[0]], nil
	case listed && l.answersEnd <= maxAnswers && s.Rules.WordLength <= maxTableLength:
		return s.bestPrepared(ctx, rows, candidates)
	case len(rows) == 0 && len(openers) > 0:
		return l.words[openers[0]], nil
	}
	return s.bestOnSample(ctx, rows, candidates)
}

// bestPrepared follows the decision tree, and searches once the game has left it.
func (s Solver) bestPrepared(ctx context.Context, rows []engine.Row, candidates []int32) (engine.Word, error) {
	if s.Tree == nil {
		return engine.Word{}, ErrUnprepared
	}
	if guess, planned := s.Tree.first.follow(rows); planned {
		return guess, nil
	}
	return s.bestOnSample(ctx, rows, candidates)
}
