package memory

import (
	"context"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

// KeepPlayer implements store.Expiry.
func (s *Store) KeepPlayer(_ context.Context, id uuid.UUID, now, until time.Time) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	p := s.player(id)
	if p == nil || !p.ExpiresAt.After(now) {
		return store.ErrNotFound
	}
	s.unusedPlayers.Remove(id) // their first game or challenge is on its way
	if until.After(p.ExpiresAt) {
		s.setExpiry(p, until)
	}
	return nil
}

func (s *Store) setExpiry(p *player, at time.Time) {
	p.ExpiresAt = at
	s.playerExpiry.reschedule(s.players[p.ID], at)
}

// KeepPuzzle implements store.Expiry.
func (s *Store) KeepPuzzle(_ context.Context, id uuid.UUID, until time.Time) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	stored, found := s.puzzles[id]
	if !found {
		return store.ErrNotFound
	}
	if until.After(stored.record.ExpiresAt) {
		stored.record.ExpiresAt = until
		s.puzzleExpiry.reschedule(stored, until)
	}
	return nil
}

// DeleteExpired implements store.Expiry.
func (s *Store) DeleteExpired(_ context.Context, now time.Time, limit int) (int, error) {
	deleted := 0
	for deleted < limit && s.deleteOneExpired(now) {
		deleted++
	}
	return deleted, nil
}

func (s *Store) deleteOneExpired(now time.Time) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if game, found := s.games.expired(now); found {
		s.dropGame(&game)
		return true
	}
	if code, found := s.codeExpiry.expired(now); found {
		s.dropCode(code.Hash)
		return true
	}
	if puzzle, found := s.puzzleExpiry.expired(now); found {
		s.dropPuzzle(puzzle.ID)
		return true
	}
	if r, found := s.raceExpiry.expired(now); found {
		s.dropRace(r)
		return true
	}
	p, found := s.playerExpiry.expired(now)
	if found {
		s.dropOneOf(p)
	}
	return found
}
