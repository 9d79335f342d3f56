package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"sync"

	"fivesix/internal/store"
)

// statements is a pool of connections that prepares each query once.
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

func queryAll[T any](ctx context.Context, pool *statements, scan func(*sql.Rows) (T, error), query string, args ...any) (all []T, _ error) {
	// A client that hangs up must not cancel the query, which would cost the connection.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), patience)
	defer cancel()
	statement, err := pool.prepare(ctx, query)
	if err != nil {
		return nil, unavailable(err)
	}
	rows, err := statement.QueryContext(ctx, args...)
	if err != nil {
		return nil, unavailable(err)
	}
	defer rows.Close()
	for rows.Next() {
		row, err := scan(rows)
		if errors.Is(err, context.DeadlineExceeded) {
			return nil, unavailable(err)
		} else if err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, unavailable(rows.Err())
}

// queryOne returns the row that the query finds, or store.ErrNotFound.
func queryOne[T any](ctx context.Context, pool *statements, scan func(*sql.Rows) (T, error), query string, args ...any) (none T, _ error) {
	all, err := queryAll(ctx, pool, scan, query, args...)
	if err != nil {
		return none, err
	} else if len(all) == 0 {
		return none, store.ErrNotFound
	}
	return all[0], nil
}
