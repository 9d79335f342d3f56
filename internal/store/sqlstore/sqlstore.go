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

// reportConnections are shared by the slow reads, for which clients take turns, by pages of
// history, and by the poll of races. One client can hold at most four with slow reads.
const reportConnections = 6

// Store implements store.Backend.
type Store struct {
	// Lookups read a few rows, and reports go through many. Reports have connections
	// of their own, so that they can never keep a move waiting.
	lookups   *queue[*lookup]
	runReport lookUpFunc
	// Moves change a row or two, and chores change many. On PostgreSQL each has its
	// own writer, so that moves never queue behind a chore.
	moves, chores *writer

	pools    []*sql.DB
	sessions []*sqliteSession
	recent   *lru.Cache[uuid.UUID, store.Game]
}

func newRecentGames() *lru.Cache[uuid.UUID, store.Game] {
	recent, _ := lru.New[uuid.UUID, store.Game](recentGames) // fails only on a size under 1
	return recent
}

// Close waits for the calls in progress and lets go of the database.
func (s *Store) Close() error {
	s.lookups.close()
	s.moves.queue.close()
	s.chores.queue.close()
	var errs []error
	closeSessions(s.sessions)
	for _, pool := range s.pools {
		errs = append(errs, pool.Close())
	}
	return errors.Join(errs...)
}

// change writes one row, and returns ifNone if the statement changed nothing.
func (s *Store) change(ctx context.Context, id uuid.UUID, ifNone error, query string, args ...any) error {
	return s.moves.write(ctx, id[:], &statement{query: query, args: args, ifNone: ifNone})
}

// chore runs a statement that may change many rows, and returns how many it did.
func (s *Store) chore(ctx context.Context, query string, args ...any) (int, error) {
	only := &statement{query: query, args: args}
	if err := s.chores.write(ctx, nil, only); err != nil {
		return 0, err
	}
	return int(only.changed), nil
}

// unavailable marks the error of a failing database as store.ErrUnavailable.
func unavailable(err error) error {
	if err == nil || store.IsRefusal(err) {
		return err
	}
	return fmt.Errorf("%w: %w", store.ErrUnavailable, err)
}
