package sqlstore

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/semaphore"

	"fivesix/internal/store"
)

// row is the current row of either driver's result.
type row interface{ Scan(into ...any) error }

// statement is SQL as PostgreSQL writes it, and what came of running it.
type statement struct {
	sql  string
	args []any
	scan func(row) error // nil unless it reads rows

	done         bool
	rowsAffected int   // how many rows
	scanErr      error // such as a damaged game, which is no outage and fails only this statement
}

func newStatement(sql string, args ...any) *statement { return &statement{sql: sql, args: args} }

// statementError is the database's own error for one statement. Unless that is a COMMIT, nothing of
// its transaction was committed, which is not certain after any other error.
type statementError struct {
	error
	statement *statement
}

func (r statementError) Unwrap() error { return r.error }

// errLocked rejects a statement that could not wait for a lock any longer. It says nothing
// about the database's health.
var errLocked = errors.New("the row is locked")

// conn is a connection to either database.
type conn interface {
	// run runs statements in order, in one round trip, and stops at the first that fails.
	run(ctx context.Context, statements ...*statement) error
	// rollBack ends the open transaction, if there is one.
	rollBack(ctx context.Context)
}

// pool lends connections.
type pool interface {
	with(ctx context.Context, use func(conn) error) error
}

// limitedPool caps how many of a pool's connections its callers may hold or wait for, so that they
// cannot starve the pool's other users.
type limitedPool struct {
	pool
	slots *semaphore.Weighted
}

func limitPool(connections pool, most int64) limitedPool {
	return limitedPool{connections, semaphore.NewWeighted(most)}
}

func (s limitedPool) with(ctx context.Context, use func(conn) error) error {
	if err := s.slots.Acquire(ctx, 1); err != nil {
		return err
	}
	defer s.slots.Release(1)
	return s.pool.with(ctx, use)
}

// runner runs statements as a conn does.
type runner func(ctx context.Context, statements ...*statement) error

// withTimeout is not ended by a client that hangs up, because cancelling a query closes its connection.
func withTimeout(ctx context.Context, timeout time.Duration) (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.WithoutCancel(ctx), timeout)
}

// runnerOf runs each call's statements on a connection of a pool.
func runnerOf(connections pool, timeout time.Duration) runner {
	return func(ctx context.Context, statements ...*statement) error {
		ctx, cancel := withTimeout(ctx, timeout)
		defer cancel()
		return connections.with(ctx, func(c conn) error { return c.run(ctx, statements...) })
	}
}

// queryEach returns the rows that a query finds, with each list of arguments in turn. The scan
// function must change nothing outside itself, as it may still run after a timeout.
func queryEach[T any](ctx context.Context, run runner, scan func(row) (T, error), sql string, argLists ...[]any) ([]T, error) {
	var found []T
	collect := func(current row) error {
		value, err := scan(current)
		found = append(found, value)
		return err
	}
	statements := make([]*statement, len(argLists))
	for i, args := range argLists {
		statements[i] = &statement{sql: sql, args: args, scan: collect}
	}
	if err := run(ctx, statements...); err != nil {
		return nil, unavailable(err)
	}
	for _, ran := range statements {
		if ran.scanErr != nil {
			return nil, ran.scanErr
		}
	}
	return found, nil
}

// queryAll returns the rows that a query finds.
func queryAll[T any](ctx context.Context, run runner, scan func(row) (T, error), sql string, args ...any) ([]T, error) {
	return queryEach(ctx, run, scan, sql, args)
}

// queryOne returns the row that a query finds, or store.ErrNotFound.
func queryOne[T any](ctx context.Context, run runner, scan func(row) (T, error), sql string, args ...any) (none T, _ error) {
	found, err := queryEach(ctx, run, scan, sql, args)
	if err != nil {
		return none, err
	}
	if len(found) == 0 {
		return none, store.ErrNotFound
	}
	return found[0], nil
}

// scanColumn scans a row of one column.
func scanColumn[T any](current row) (value T, _ error) {
	err := current.Scan(&value)
	return value, err
}
