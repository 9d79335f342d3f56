// Package memory is the default store. It keeps a bounded number of games,
// players and challenges in the process, and loses them when the process ends.
package memory

import (
	"context"
	"sync"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

// Store implements store.Backend. One lock guards all of it, so no call may hold
// the lock for long: answers about many games come from indexes, and a deletion
// of many records takes the lock afresh for each.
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
	draws        map[string]map[store.Draw]bool // by language, in lower case
	rankings     map[uuid.UUID]*ranking         // by puzzle
}

// New makes a store that holds up to capacity games, and as many players and
// challenges. However large the capacity is, it holds at most mostGames games.
//
// When the store is full, a new game takes the place of an expired one. If there
// is none, it takes the place of the finished game with no owner that is nearest
// to its expiry.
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

// Ping implements store.Health.
func (s *Store) Ping(context.Context) error { return nil }
