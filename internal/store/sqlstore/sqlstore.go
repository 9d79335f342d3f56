// Package sqlstore keeps games in SQLite or PostgreSQL, with one schema and one
// set of queries. A write is on disk before it is answered.
package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"sync"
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
	reads *statements
	// Chores touch many rows. On PostgreSQL they have a writer of their own, so
	// that moves never queue behind them.
	moves, chores *writer
	pools         []*sql.DB
	recent        *lru.Cache[uuid.UUID, store.Game]
}

func newStore(reads, writes *sql.DB, moves, chores *writer) *Store {
	recent, _ := lru.New[uuid.UUID, store.Game](recentGames) // fails only on a size under 1
	return &Store{reads: &statements{db: reads}, moves: moves, chores: chores, pools: []*sql.DB{reads, writes}, recent: recent}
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

// query calls scan for each row of the result.
func (s *Store) query(ctx context.Context, scan func(*sql.Rows) error, query string, args ...any) error {
	// A client that hangs up must not cancel the query, which would cost the connection.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), patience)
	defer cancel()
	statement, err := s.reads.prepare(ctx, query)
	if err != nil {
		return unavailable(err)
	}
	rows, err := statement.QueryContext(ctx, args...)
	if err != nil {
		return unavailable(err)
	}
	defer rows.Close()
	for rows.Next() {
		if err := scan(rows); errors.Is(err, context.DeadlineExceeded) {
			return unavailable(err)
		} else if err != nil {
			return err
		}
	}
	return unavailable(rows.Err())
}

// queryOne returns the row that the query finds, or store.ErrNotFound.
func queryOne[T any](ctx context.Context, s *Store, scan func(*sql.Rows) (T, error), query string, args ...any) (found T, _ error) {
	missing := store.ErrNotFound
	err := s.query(ctx, func(rows *sql.Rows) (err error) {
		found, err = scan(rows)
		missing = nil
		return err
	}, query, args...)
	if err != nil {
		return found, err
	}
	return found, missing
}

func unavailable(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w: %w", store.ErrUnavailable, err)
}

// statements prepares each query once.
type statements struct {
	db       *sql.DB
	prepared sync.Map
}

func (s *statements) prepare(ctx context.Context, query string) (*sql.Stmt, error) {
	if known, ok := s.prepared.Load(query); ok {
		return known.(*sql.Stmt), nil
	}
	statement, err := s.db.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	if first, raced := s.prepared.LoadOrStore(query, statement); raced {
		return first.(*sql.Stmt), statement.Close()
	}
	return statement, nil
}
