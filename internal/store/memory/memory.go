// Package memory is the default store. It keeps a bounded number of games in
// the process, and loses them when the process ends.
package memory

import (
	"container/heap"
	"context"
	"sync"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/engine"
	"fivesix/internal/store"
)

// Store implements store.Store.
type Store struct {
	maxGames int

	mu    sync.Mutex
	games map[uuid.UUID]*entry
	// Every game is in one of these, so that the next to expire and the next
	// to give way are both at hand.
	inPlay, finished expiryQueue
}

// New makes a store for up to maxGames games. When it is full, a new game
// takes the place of an expired one, or else of the finished one that is
// nearest to expiry. A game in play is never dropped.
func New(maxGames int) *Store {
	return &Store{maxGames: maxGames, games: map[uuid.UUID]*entry{}}
}

// CreateGame implements store.Store.
func (s *Store) CreateGame(_ context.Context, game store.Game) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if _, taken := s.games[game.ID]; taken {
		return store.ErrConflict
	}
	if len(s.games) >= s.maxGames && !s.dropExpired(game.CreatedAt) {
		if len(s.finished) == 0 {
			return store.ErrFull
		}
		s.dropFirst(&s.finished)
	}
	added := &entry{game: game}
	s.games[game.ID] = added
	heap.Push(s.queueOf(added), added)
	return nil
}

// Game implements store.Store.
func (s *Store) Game(_ context.Context, id uuid.UUID) (store.Game, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	stored, found := s.games[id]
	if !found {
		return store.Game{}, store.ErrNotFound
	}
	return stored.game, nil
}

// Recall implements store.Store.
func (s *Store) Recall(uuid.UUID) (store.Game, bool) { return store.Game{}, false }

// UpdateGame implements store.Store.
func (s *Store) UpdateGame(_ context.Context, game store.Game) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	stored, found := s.games[game.ID]
	if !found || stored.game.Version() != game.Version()-1 {
		return store.ErrConflict
	}
	heap.Remove(s.queueOf(stored), stored.position)
	stored.game = game
	heap.Push(s.queueOf(stored), stored)
	return nil
}

// DeleteExpired implements store.Store.
func (s *Store) DeleteExpired(_ context.Context, now time.Time, limit int) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	deleted := 0
	for deleted < limit && s.dropExpired(now) {
		deleted++
	}
	return deleted, nil
}

// Ping implements store.Store.
func (s *Store) Ping(context.Context) error { return nil }

func (s *Store) queueOf(e *entry) *expiryQueue {
	if e.game.State.Status() == engine.Incomplete {
		return &s.inPlay
	}
	return &s.finished
}

// dropExpired deletes one expired game, if there is one.
func (s *Store) dropExpired(now time.Time) bool {
	for _, queue := range []*expiryQueue{&s.inPlay, &s.finished} {
		if len(*queue) > 0 && (*queue)[0].game.Expired(now) {
			s.dropFirst(queue)
			return true
		}
	}
	return false
}

func (s *Store) dropFirst(queue *expiryQueue) {
	delete(s.games, heap.Pop(queue).(*entry).game.ID)
}
