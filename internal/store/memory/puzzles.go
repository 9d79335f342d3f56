package memory

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

func drawOf(daily *store.Puzzle) store.Draw {
	return store.Draw{Round: daily.Round, Secret: daily.Start.Secret()}
}

// CreatePuzzle implements store.Puzzles.
func (s *Store) CreatePuzzle(_ context.Context, puzzle store.Puzzle) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if _, taken := s.puzzles[puzzle.ID]; taken {
		return store.ErrConflict
	}
	admit := s.admitChallenge
	if puzzle.Kind == store.Daily {
		admit = s.admitDaily
	}
	if err := admit(&puzzle); err != nil {
		return err
	}
	s.puzzles[puzzle.ID] = s.puzzleExpiry.add(puzzle, puzzle.ExpiresAt)
	return nil
}

func (s *Store) admitDaily(daily *store.Puzzle) error {
	if s.draws[strings.ToLower(daily.Language)][drawOf(daily)] {
		return store.ErrConflict
	}
	if s.draws[strings.ToLower(daily.Language)] == nil {
		s.draws[strings.ToLower(daily.Language)] = map[store.Draw]bool{}
	}
	s.draws[strings.ToLower(daily.Language)][drawOf(daily)] = true
	return nil
}

// dropPuzzle leaves the puzzle's games, which belong to those who played them.
func (s *Store) dropPuzzle(id uuid.UUID) {
	stored := s.puzzles[id]
	s.puzzleExpiry.remove(stored)
	delete(s.puzzles, id)
	puzzle := &stored.record
	if puzzle.Kind == store.Daily {
		delete(s.draws[strings.ToLower(puzzle.Language)], drawOf(puzzle))
		return
	}
	s.challenges--
	s.unusedChallenges.Remove(id)
	if author := s.player(puzzle.Author); author != nil {
		author.made.remove(placeAmongMade(puzzle))
		delete(author.madeByKey, puzzle.Receipt.Key)
	}
}

// Puzzle implements store.Puzzles.
func (s *Store) Puzzle(_ context.Context, id uuid.UUID) (store.Puzzle, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	stored, found := s.puzzles[id]
	if !found {
		return store.Puzzle{}, store.ErrNotFound
	}
	return stored.record, nil
}

// Draws implements store.Puzzles.
func (s *Store) Draws(_ context.Context, language string) ([]store.Draw, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Collect(maps.Keys(s.draws[strings.ToLower(language)])), nil
}
