// Package memory is the default store. It keeps a bounded number of games,
// players and challenges in the process, and loses them when the process ends.
package memory

import (
	"context"
	"sync"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

// Store implements store.Store. One lock guards it, so long answers come from
// indexes, and long deletions take the lock afresh for each record.
type Store struct {
	capacity int

	mu    sync.Mutex
	games gameTable

	players      map[uuid.UUID]*entry[*player]
	tokens       map[store.TokenHash]*player
	playerExpiry expiryQueue[*player]

	puzzles      map[uuid.UUID]*entry[store.Puzzle]
	puzzleExpiry expiryQueue[store.Puzzle]
	challenges   int
	draws        map[string]map[store.Draw]bool // by language
	rankings     map[uuid.UUID]*ranking         // by puzzle
}

// New makes a store for up to capacity each of games, players and challenges.
// When it is full, a new game takes the place of an expired one, or else of
// the finished one with no owner that is nearest to expiry. No capacity gives
// room for more than 67,108,863 games.
func New(capacity int) *Store {
	return &Store{
		capacity: capacity,
		games:    newGameTable(),
		players:  map[uuid.UUID]*entry[*player]{},
		tokens:   map[store.TokenHash]*player{},
		puzzles:  map[uuid.UUID]*entry[store.Puzzle]{},
		draws:    map[string]map[store.Draw]bool{},
		rankings: map[uuid.UUID]*ranking{},
	}
}

// DeleteExpired implements store.Store.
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
	if puzzle, found := s.puzzleExpiry.expired(now); found {
		s.dropPuzzle(puzzle.ID)
		return true
	}
	p, found := s.playerExpiry.expired(now)
	if found {
		s.dropGameOrPlayer(p)
	}
	return found
}

// Ping implements store.Store.
func (s *Store) Ping(context.Context) error { return nil }
