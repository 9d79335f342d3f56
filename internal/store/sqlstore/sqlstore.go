// Package sqlstore keeps games, players and puzzles in SQLite or PostgreSQL, with
// one schema and one set of queries. A write is on disk before it is answered.
package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"
	lru "github.com/hashicorp/golang-lru/v2"

	"fivesix/internal/store"
)

// patience is how long a call waits for the database before it gives up.
const patience = 3 * time.Second

// recentGames is how many games in play are remembered, to spare their next
// move a read.
const recentGames = 1 << 14

// Store implements store.Store.
type Store struct {
	// Reports read many rows, on few connections that a move never needs.
	reads, reports *statements
	// Chores touch many rows. On PostgreSQL they have a writer of their own, so
	// that moves never queue behind them.
	moves, chores *writer
	pools         []*sql.DB
	recent        *lru.Cache[uuid.UUID, store.Game]
}

func newStore(reads, reports, writes *sql.DB, moves, chores *writer) *Store {
	recent, _ := lru.New[uuid.UUID, store.Game](recentGames) // fails only on a size under 1
	return &Store{
		reads: &statements{db: reads}, reports: &statements{db: reports}, moves: moves, chores: chores,
		pools: []*sql.DB{reads, writes, reports}, recent: recent,
	}
}

// Close waits for the writes in progress and lets go of the database.
func (s *Store) Close() error {
	s.moves.close()
	s.chores.close()
	var errs []error
	for _, pool := range s.pools {
		errs = append(errs, pool.Close())
	}
	return errors.Join(errs...)
}

// Ping implements store.Store. It writes, because a database that is out of
// disk can still be read; and since so small a write may fit where a game does
// not, it also fails for a while after any other has.
func (s *Store) Ping(ctx context.Context) error {
	if err := s.moves.recentFailure(); err != nil {
		return err
	}
	_, err := s.chores.write(ctx, nil, `UPDATE heartbeat SET beats = beats + 1`)
	return err
}

// change writes one row, and returns ifNone if the statement changed nothing.
func (s *Store) change(ctx context.Context, id uuid.UUID, ifNone error, query string, args ...any) error {
	changed, err := s.moves.write(ctx, id[:], query, args...)
	if err == nil && changed == 0 {
		return ifNone
	}
	return err
}

func unavailable(err error) error {
	if err == nil || errors.Is(err, store.ErrNotFound) {
		return err
	}
	return fmt.Errorf("%w: %w", store.ErrUnavailable, err)
}
