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

// report returns the rows of a query that may find many.
func report[T any](ctx context.Context, s *Store, scan func(row) (T, error), query string, args ...any) (all []T, _ error) {
	// Cancelling a query closes its connection, so a client that hangs up must not cancel it.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), patience)
	defer cancel()
	statement, err := s.reports.prepare(ctx, query)
	if err != nil {
		return nil, unavailable(err)
	}
	rows, err := statement.QueryContext(ctx, args...)
	if err != nil {
		return nil, unavailable(err)
	}
	defer rows.Close()
	for rows.Next() {
		value, err := scan(rows)
		if errors.Is(err, context.DeadlineExceeded) {
			return nil, unavailable(err)
		} else if err != nil {
			return nil, err
		}
		all = append(all, value)
	}
	return all, unavailable(rows.Err())
}
