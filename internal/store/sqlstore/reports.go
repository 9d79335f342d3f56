package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"sync"
)

// pool is a pool of connections that prepares each query once.
type pool struct {
	db       *sql.DB
	prepared sync.Map
}

func (p *pool) prepare(ctx context.Context, query string) (*sql.Stmt, error) {
	if known, ok := p.prepared.Load(query); ok {
		return known.(*sql.Stmt), nil
	}
	statement, err := p.db.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	if first, raced := p.prepared.LoadOrStore(query, statement); raced {
		return first.(*sql.Stmt), statement.Close()
	}
	return statement, nil
}

// lookUp is a lookUpFunc that runs each query by itself.
func (p *pool) lookUp(ctx context.Context, group []*lookup) error {
	return runEach(ctx, group, func(query string) (*sql.Stmt, error) { return p.prepare(ctx, query) })
}

// runEach runs lookups one after another, through database/sql.
func runEach(ctx context.Context, group []*lookup, prepare func(query string) (*sql.Stmt, error)) error {
	for _, each := range group {
		statement, err := prepare(each.query)
		if err != nil {
			return err
		}
		result, err := statement.QueryContext(ctx, each.args...)
		if err != nil {
			return err
		}
		if err := errors.Join(each.read(result), result.Close()); err != nil {
			return err
		}
	}
	return nil
}

// report returns the rows of a query that may find many.
func report[T any](ctx context.Context, s *Store, scan func(row) (T, error), query string, args ...any) ([]T, error) {
	return collect(func(only *lookup) error { return s.reportAll(ctx, only) }, scan, query, args)
}

// reportEach runs queries that scan their own rows, and returns the first error of any.
func (s *Store) reportEach(ctx context.Context, group []*lookup) error {
	if err := s.reportAll(ctx, group...); err != nil {
		return unavailable(err)
	}
	for _, each := range group {
		if each.scanErr != nil {
			return each.scanErr
		}
	}
	return nil
}

// reportAll runs queries on one of the connections that are kept for reports.
func (s *Store) reportAll(ctx context.Context, group ...*lookup) error {
	// Cancelling a query closes its connection, so a client that hangs up must not cancel it.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), patience)
	defer cancel()
	return s.runReport(ctx, group)
}
