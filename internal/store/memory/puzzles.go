package memory

import (
	"context"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

// CreatePuzzle implements store.Puzzles.
func (s *Store) CreatePuzzle(_ context.Context, puzzle store.Puzzle) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.addPuzzle(puzzle)
}

func (s *Store) addPuzzle(puzzle store.Puzzle) error {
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

// dropPuzzle leaves the puzzle's games, which belong to those who played them.
func (s *Store) dropPuzzle(id uuid.UUID) {
	stored := s.puzzles[id]
	s.puzzleExpiry.remove(stored)
	delete(s.puzzles, id)
	puzzle := &stored.record
	if puzzle.Kind == store.Daily {
		delete(s.drawsIn(puzzle.Language), id)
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
