// Package memory keeps anonymous games in process memory, in front of a database that holds everything else.
package memory

import (
	"cmp"
	"context"
	"encoding/binary"
	"fmt"
	"slices"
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
	shards    [shardCount]shard // by the start of an id, so that no lock is held for long
	nextSweep atomic.Uint32     // the shard at which DeleteExpired goes on
}

const shardCount = 16

type shard struct {
	sync.Mutex
	games map[uuid.UUID]entry // nil once they have been moved to the database
}

// entry is a game's version, when it began and when it expires, and then its state. As one
// string it takes a fifth less memory than as a struct, because a map keeps spare room.
type entry string

const (
	atCreated = 1
	atExpires = atCreated + 8
	atState   = atExpires + 8
)

func entryOf(game *store.Game) entry {
	packed := append(make([]byte, 0, 256), byte(game.Version()))
	packed = binary.BigEndian.AppendUint64(packed, uint64(game.CreatedAt.UnixMilli()))
	packed = binary.BigEndian.AppendUint64(packed, uint64(game.ExpiresAt.UnixMilli()))
	return entry(game.AppendState(packed))
}

func (e entry) version() byte { return e[0] }

func (e entry) millisAt(start int) int64 {
	return int64(binary.BigEndian.Uint64([]byte(e[start : start+8])))
}

func (e entry) game(id uuid.UUID) (store.Game, error) {
	game := store.Game{ID: id, CreatedAt: time.UnixMilli(e.millisAt(atCreated)).UTC(), ExpiresAt: time.UnixMilli(e.millisAt(atExpires)).UTC()}
	err := game.DecodeState(string(e[atState:]))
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
	shard := &s.shards[int(id[0])*shardCount/256]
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

// CachedGame implements store.Games.
func (s *Store) CachedGame(id uuid.UUID) (store.Game, bool) {
	if found, held := s.find(id); held {
		game, err := found.game(id)
		return game, err == nil
	}
	return s.Database.CachedGame(id)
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
	if !held || stored.version() != game.version()-1 {
		return held, store.ErrConflict
	}
	shard.games[id] = game
	return true, nil
}

// DeleteExpiredGame implements store.Games.
func (s *Store) DeleteExpiredGame(ctx context.Context, id uuid.UUID, now time.Time) error {
	shard := s.lock(id)
	game, held := shard.games[id]
	if held && game.millisAt(atExpires) <= now.UnixMilli() {
		delete(shard.games, id)
		s.held.Add(-1)
	}
	shard.Unlock()
	if held {
		return nil
	}
	return s.Database.DeleteExpiredGame(ctx, id, now)
}

// DeleteExpired implements store.Expiry.
func (s *Store) DeleteExpired(ctx context.Context, now time.Time, limit int) (int, error) {
	deleted := 0
	for range len(s.shards) {
		shard := &s.shards[s.nextSweep.Add(1)%shardCount]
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
		if deleted == limit {
			break
		}
		if game.millisAt(atExpires) <= now {
			delete(shard.games, id)
			deleted++
		}
	}
	s.held.Add(int64(-deleted))
	return deleted
}

const flushRetryPause = 200 * time.Millisecond

// Flush moves every game to the database, where any later game goes too. Games can be
// played meanwhile. After a failure it tries again, until the context ends. It returns how
// many games the memory held.
func (s *Store) Flush(ctx context.Context) (int, error) {
	held := int(s.held.Load())
	for i := range s.shards {
		for err := s.flush(ctx, &s.shards[i]); err != nil; err = s.flush(ctx, &s.shards[i]) {
			select {
			case <-time.After(flushRetryPause):
			case <-ctx.Done():
				return 0, fmt.Errorf("games with no player were not saved (%d of them): %w", s.held.Load(), err)
			}
		}
	}
	return held, nil
}

// flushBatchSize is how many games are moved in one commit.
const flushBatchSize = 2000

// flush goes in the order of expiry. Each commit then changes only one stretch of the
// database's index of expiries, as it does of its index of ids.
func (s *Store) flush(ctx context.Context, shard *shard) (err error) {
	shard.Lock()
	defer shard.Unlock()
	type held struct {
		id      uuid.UUID
		expires int64
	}
	all := make([]held, 0, len(shard.games))
	for id, game := range shard.games {
		all = append(all, held{id, game.millisAt(atExpires)})
	}
	slices.SortFunc(all, func(a, b held) int { return cmp.Compare(a.expires, b.expires) })
	for some := range slices.Chunk(all, flushBatchSize) {
		games := make([]store.Game, len(some))
		for i, next := range some {
			if games[i], err = shard.games[next.id].game(next.id); err != nil {
				return err
			}
		}
		if err := s.CreateGames(ctx, games); err != nil {
			return err
		}
		for _, saved := range some {
			delete(shard.games, saved.id)
		}
		s.held.Add(int64(-len(some)))
	}
	shard.games = nil
	return nil
}
