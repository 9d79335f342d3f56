package sqlstore

import (
	"context"

	"fivesix/internal/store"
)

// row is the current row of either driver's result.
type row interface{ Scan(into ...any) error }

// rows is either driver's result.
type rows interface {
	row
	Next() bool
	Err() error
}

// lookup is a query that reads a few rows from an index. The round trip to PostgreSQL,
// or SQLite's locks, cost more than such a query does, so lookups that are waiting
// together share them. Each is still sent after it was asked for, and so sees every
// commit that was answered before then.
type lookup struct {
	query string
	args  []any
	scan  func(row) error

	scanErr error // such as a damaged game, which is no outage and fails only this lookup
}

// read scans all the rows. Its error is the database's.
func (l *lookup) read(result rows) error {
	for l.scanErr == nil && result.Next() {
		l.scanErr = l.scan(result)
	}
	return result.Err()
}

// lookUpFunc runs a group of lookups.
type lookUpFunc func(ctx context.Context, group []*lookup) error

func newLookups(readers ...lookUpFunc) *queue[*lookup] {
	var workers []func([]*job[*lookup])
	for _, lookUp := range readers {
		workers = append(workers, func(group []*job[*lookup]) {
			ctx, cancel := context.WithTimeout(context.Background(), patience)
			defer cancel()
			err := lookUp(ctx, tasksOf(group))
			for _, each := range group {
				each.done <- err
			}
		})
	}
	return newQueue(workers...)
}

// lookUpAll returns the rows of a query that is certain to find few.
func lookUpAll[T any](s *Store, scan func(row) (T, error), query string, args ...any) ([]T, error) {
	return collect(s.lookups.do, scan, query, args)
}

// collect has a query run, and returns its rows.
func collect[T any](run func(*lookup) error, scan func(row) (T, error), query string, args []any) ([]T, error) {
	var all []T
	mine := &lookup{query: query, args: args, scan: func(current row) error {
		value, err := scan(current)
		all = append(all, value)
		return err
	}}
	if err := run(mine); err != nil {
		return nil, unavailable(err)
	}
	if mine.scanErr != nil {
		return nil, mine.scanErr
	}
	return all, nil
}

// lookUpOne returns the row that a query finds, or store.ErrNotFound.
func lookUpOne[T any](s *Store, scan func(row) (T, error), query string, args ...any) (none T, _ error) {
	all, err := lookUpAll(s, scan, query, args...)
	if err != nil {
		return none, err
	}
	if len(all) == 0 {
		return none, store.ErrNotFound
	}
	return all[0], nil
}
