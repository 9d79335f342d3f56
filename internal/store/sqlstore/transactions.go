package sqlstore

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"fivesix/internal/store"
)

// A transaction waits only briefly for a lock. It then gives up its own locks and its
// connection, and starts over. So it holds up no other write for long, and a deadlock
// costs only a retry.
const (
	transactionLockTimeout = 50 * time.Millisecond
	defaultLockRetryTime   = 1500 * time.Millisecond
	maxRetryPause          = 400 * time.Millisecond
)

const (
	begin = `BEGIN ISOLATION LEVEL READ COMMITTED`
	// forUpdate keeps other replicas from changing the rows that a query finds.
	forUpdate = ` FOR NO KEY UPDATE`
	// Many transactions can hold forKeyShare at once, as a foreign key's checks do. Only forExclusive waits for it.
	forKeyShare  = ` FOR KEY SHARE`
	forExclusive = ` FOR UPDATE`
)

// tx is an open transaction.
type tx struct {
	ctx     context.Context
	conn    conn
	pending []*statement
}

// add queues statements. They are sent with the next query or with the commit, which
// returns any error of theirs.
func (t *tx) add(statements ...*statement) {
	for _, queued := range statements {
		queued.done, queued.rowsAffected = false, 0 // a retry sends the same ones again
	}
	t.pending = append(t.pending, statements...)
}

func (t *tx) enqueue(sql string, args ...any) { t.add(newStatement(sql, args...)) }

// run is the transaction's runner.
func (t *tx) run(_ context.Context, statements ...*statement) error {
	t.add(statements...)
	sending := t.pending
	t.pending = nil
	return t.conn.run(t.ctx, sending...)
}

// mustChange runs a statement now, and returns errIfNoRows if it changed no row.
func (t *tx) mustChange(errIfNoRows error, change *statement) error {
	if err := t.run(t.ctx, change); err != nil {
		return err
	}
	if change.rowsAffected == 0 {
		return errIfNoRows
	}
	return nil
}

// count runs a query that gives one number.
func (t *tx) count(sql string, args ...any) (int, error) {
	return queryOne(t.ctx, t.run, scanColumn[int], sql, args...)
}

// commitOnce commits what work does, or rolls it back if that fails.
func commitOnce(ctx context.Context, connections pool, work func(*tx) error) error {
	return connections.with(ctx, func(c conn) error {
		t := &tx{ctx: ctx, conn: c}
		t.enqueue(begin)
		err := work(t)
		if err == nil {
			err = t.run(ctx, newStatement(`COMMIT`))
		}
		if err != nil {
			c.rollBack(ctx)
		}
		return err
	})
}

// transact commits what work does, and returns once that is on disk. The work may be run
// more than once.
func (s *Store) transact(ctx context.Context, work func(*tx) error) error {
	return s.transactOn(ctx, s.transactions, work)
}

// transactOn makes its first try on the given connections.
func (s *Store) transactOn(ctx context.Context, connections pool, work func(*tx) error) error {
	if err := ctx.Err(); err != nil {
		return unavailable(err)
	}
	ctx, cancel := withTimeout(ctx, s.timeout)
	defer cancel()
	for began := time.Now(); ; time.Sleep(rand.N(min(time.Since(began), maxRetryPause) + 1)) {
		err := commitOnce(ctx, connections, work)
		if !errors.Is(err, errLocked) || time.Since(began) > s.lockRetryTime {
			s.noteFailure(err)
			return unavailable(err)
		}
		connections = s.retries
	}
}

// execOne commits one statement, and returns how many rows it changed.
func (s *Store) execOne(ctx context.Context, sql string, args ...any) (int, error) {
	only := newStatement(sql, args...)
	err := s.transact(ctx, func(t *tx) error {
		t.add(only)
		return nil
	})
	if err != nil {
		return 0, err
	}
	return only.rowsAffected, nil
}

// deleteInBatches repeats a statement that deletes up to $2 rows, so that moves get their turn in between.
func (s *Store) deleteInBatches(ctx context.Context, sql string, key any) (err error) {
	const atOnce = 250
	for deleted := atOnce; deleted == atOnce && err == nil; {
		deleted, err = s.execOne(ctx, sql, key, atOnce)
	}
	return err
}

func (s *Store) noteFailure(err error) {
	if err != nil && !store.IsExpected(err) && !errors.Is(err, errLocked) {
		s.writeFailed.Store(true)
	}
}
