// Package memory keeps the games that have no player in the process, in front of a
// database that has everything else.
package memory

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

// Database is the backend behind the memory.
type Database interface {
	store.Backend
	// CreateGames adds games that have no player, in one commit.
	CreateGames(ctx context.Context, games []store.Game) error
}

// Store implements store.Backend. When its memory is full, new games go to the database,
// so no game is refused or dropped to make room.
type Store struct {
	Database
	capacity  int64
	held      atomic.Int64
	shards    [256]shard    // by the first byte of an id, so that no lock is held for long
	nextSweep atomic.Uint32 // the shard at which DeleteExpired goes on
}

type shard struct {
	sync.Mutex
	games map[uuid.UUID]entry // nil once they have been moved to the database
}

type entry struct {
	state                string
	createdAt, expiresAt int64 // in Unix milliseconds
	version              int
}

func entryOf(game *store.Game) entry {
	return entry{state: game.EncodeState(), createdAt: game.CreatedAt.UnixMilli(), expiresAt: game.ExpiresAt.UnixMilli(), version: game.Version()}
}

func (e entry) game(id uuid.UUID) (store.Game, error) {
	game := store.Game{ID: id, CreatedAt: time.UnixMilli(e.createdAt).UTC(), ExpiresAt: time.UnixMilli(e.expiresAt).UTC()}
	err := game.DecodeState(e.state)
	return game, err
}

// New makes a Store that holds up to capacity games.
func New(database Database, capacity int) *Store {
	s := &Store{Database: database, capacity: int64(capacity)}
	for i := range s.shards {
		s.shards[i].games = map[uuid.UUID]entry{}
	}
	return s
}

func (s *Store) lock(id uuid.UUID) *shard {
	shard := &s.shards[id[0]]
	shard.Lock()
	return shard
}

func (s *Store) find(id uuid.UUID) (entry, bool) {
	shard := s.lock(id)
	defer shard.Unlock()
	found, held := shard.games[id]
	return found, held
}

// CreateGame implements store.Games.
func (s *Store) CreateGame(ctx context.Context, game store.Game) error {
	if game.Owner == uuid.Nil {
		if held, err := s.add(game.ID, entryOf(&game)); held {
			return err
		}
	}
	return s.Database.CreateGame(ctx, game)
}

// add reports whether the memory now holds a game with that id.
func (s *Store) add(id uuid.UUID, game entry) (held bool, _ error) {
	shard := s.lock(id)
	defer shard.Unlock()
	if _, taken := shard.games[id]; taken {
		return true, store.ErrConflict
	}
	if shard.games == nil || s.held.Load() >= s.capacity {
		return false, nil
	}
	shard.games[id] = game
	s.held.Add(1)
	return true, nil
}

// Game implements store.Games.
func (s *Store) Game(ctx context.Context, id uuid.UUID) (store.Game, error) {
	if found, held := s.find(id); held {
		return found.game(id)
	}
	return s.Database.Game(ctx, id)
}

// Recall implements store.Games.
func (s *Store) Recall(id uuid.UUID) (store.Game, bool) {
	if found, held := s.find(id); held {
		game, err := found.game(id)
		return game, err == nil
	}
	return s.Database.Recall(id)
}

// UpdateGame implements store.Games.
func (s *Store) UpdateGame(ctx context.Context, game store.Game) error {
	if game.Owner == uuid.Nil {
		if held, err := s.replace(game.ID, entryOf(&game)); held {
			return err
		}
	}
	return s.Database.UpdateGame(ctx, game)
}

// replace reports whether the memory holds a game with that id.
func (s *Store) replace(id uuid.UUID, game entry) (held bool, _ error) {
	shard := s.lock(id)
	defer shard.Unlock()
	stored, held := shard.games[id]
	if !held || stored.version != game.version-1 {
		return held, store.ErrConflict
	}
	shard.games[id] = game
	return true, nil
}

// DeleteExpired implements store.Expiry.
func (s *Store) DeleteExpired(ctx context.Context, now time.Time, limit int) (int, error) {
	deleted := 0
	for range len(s.shards) {
		shard := &s.shards[uint8(s.nextSweep.Add(1))]
		if deleted += s.sweep(shard, now.UnixMilli(), limit-deleted); deleted == limit {
			return deleted, nil
		}
	}
	more, err := s.Database.DeleteExpired(ctx, now, limit-deleted)
	return deleted + more, err
}

func (s *Store) sweep(shard *shard, now int64, limit int) (deleted int) {
	shard.Lock()
	defer shard.Unlock()
	for id, game := range shard.games {
		if game.expiresAt <= now && deleted < limit {
			delete(shard.games, id)
			deleted++
		}
	}
	s.held.Add(int64(-deleted))
	return deleted
}

// Flush moves every game to the database, where any later game goes too. Games can be
// played meanwhile.
func (s *Store) Flush(ctx context.Context) error {
	for i := range s.shards {
		if err := s.flush(ctx, &s.shards[i]); err != nil {
			return fmt.Errorf("games with no player were not saved (%d of them): %w", s.held.Load(), err)
		}
	}
	return nil
}

func (s *Store) flush(ctx context.Context, shard *shard) (err error) {
	shard.Lock()
	defer shard.Unlock()
	games := make([]store.Game, 0, len(shard.games))
	for id, held := range shard.games {
		game, damage := held.game(id)
		games, err = append(games, game), errors.Join(err, damage)
	}
	if err == nil && len(games) > 0 {
		err = s.CreateGames(ctx, games)
	}
	if err == nil {
		shard.games = nil
		s.held.Add(int64(-len(games)))
	}
	return err
}
