package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"

	"github.com/ncruces/go-sqlite3"

	"fivesix/internal/store"
)

// toSQLite rewrites the little that SQLite writes differently. It has one writer at a
// time, and so needs no row locks.
var toSQLite = strings.NewReplacer("$", "?", begin, "BEGIN IMMEDIATE", forUpdate, "", forKeyShare, "", forExclusive, "")

// sqliteConn is a connection with its prepared statements. It uses the driver's own
// interface, as database/sql would double the cost of a lookup.
type sqliteConn struct {
	*sqlite3.Conn
	prepared map[string]*sqlite3.Stmt
}

func openSQLiteConn(address string) (*sqliteConn, error) {
	opened, err := sqlite3.Open(address)
	if err != nil {
		return nil, err
	}
	return &sqliteConn{Conn: opened, prepared: map[string]*sqlite3.Stmt{}}, nil
}

func (c *sqliteConn) Close() error {
	for _, prepared := range c.prepared {
		_ = prepared.Close() // which only repeats the error of its last run
	}
	return c.Conn.Close()
}

func (c *sqliteConn) run(ctx context.Context, statements ...*statement) error {
	defer c.SetInterrupt(c.SetInterrupt(ctx))
	for _, next := range statements {
		switch err := c.runOne(next); {
		case err == nil:
			next.done = true
		case errors.Is(err, sqlite3.CONSTRAINT_FOREIGNKEY):
			return statementError{store.ErrNotFound, next}
		case errors.Is(err, sqlite3.CONSTRAINT_UNIQUE), errors.Is(err, sqlite3.CONSTRAINT_PRIMARYKEY):
			return statementError{store.ErrConflict, next}
		default:
			return statementError{err, next}
		}
	}
	return nil
}

func (c *sqliteConn) runOne(s *statement) (err error) {
	prepared := c.prepared[s.sql]
	if prepared == nil {
		if prepared, _, err = c.Prepare(toSQLite.Replace(s.sql)); err != nil {
			return err
		}
		c.prepared[s.sql] = prepared
	}
	for i, arg := range s.args {
		if err := bind(prepared, i+1, arg); err != nil {
			return err
		}
	}
	if s.scan == nil {
		err := prepared.Exec()
		s.rowsAffected = int(c.Changes())
		return err
	}
	for s.scanErr == nil && prepared.Step() {
		s.scanErr = s.scan(sqliteRow{prepared})
	}
	return errors.Join(prepared.Err(), prepared.Reset())
}

func (c *sqliteConn) rollBack(context.Context) {
	if !c.GetAutocommit() { // after some errors, SQLite has already done so
		_ = c.runOne(newStatement(`ROLLBACK`))
	}
}

func bind(to *sqlite3.Stmt, place int, arg any) error {
	switch arg := arg.(type) {
	case nil:
		return to.BindNull(place)
	case []byte:
		return to.BindBlob(place, arg)
	case string:
		return to.BindText(place, arg)
	case int:
		return to.BindInt(place, arg)
	case int64:
		return to.BindInt64(place, arg)
	case bool:
		return to.BindBool(place, arg)
	}
	return fmt.Errorf("a %T cannot be stored", arg)
}

type sqliteRow struct{ *sqlite3.Stmt }

func (r sqliteRow) Scan(into ...any) error {
	for place, target := range into {
		switch target := target.(type) {
		case *string:
			*target = r.ColumnText(place)
		case *[]byte:
			*target = r.ColumnBlob(place, nil)
		case *int:
			*target = r.ColumnInt(place)
		case *int64:
			*target = r.ColumnInt64(place)
		case *bool:
			*target = r.ColumnBool(place)
		case sql.Scanner:
			if err := target.Scan(r.value(place)); err != nil {
				return err
			}
		default:
			return fmt.Errorf("a %T cannot be scanned", target)
		}
	}
	return nil
}

func (r sqliteRow) value(place int) any {
	switch r.ColumnType(place) {
	case sqlite3.NULL:
		return nil
	case sqlite3.INTEGER:
		return r.ColumnInt64(place)
	default:
		return r.ColumnRawBlob(place)
	}
}

// sqlitePool opens each of its connections when that is first needed.
type sqlitePool struct {
	dsn  string
	idle chan *sqliteConn // with nil for each that is not open
}

func newSQLitePool(address string, size int) *sqlitePool {
	p := &sqlitePool{dsn: address, idle: make(chan *sqliteConn, size)}
	for range size {
		p.idle <- nil
	}
	return p
}

func (p *sqlitePool) with(ctx context.Context, use func(conn) error) (err error) {
	var borrowed *sqliteConn
	var open bool
	select {
	case borrowed, open = <-p.idle:
	case <-ctx.Done():
		return ctx.Err()
	}
	if !open {
		return sql.ErrConnDone
	}
	defer func() { p.idle <- borrowed }()
	if borrowed == nil {
		if borrowed, err = openSQLiteConn(p.dsn); err != nil {
			return err
		}
	}
	return use(borrowed)
}

// Close waits for the connections that are in use.
func (p *sqlitePool) Close() (err error) {
	for range cap(p.idle) {
		idle, open := <-p.idle
		if !open {
			return nil
		}
		if idle != nil {
			err = errors.Join(err, idle.Close())
		}
	}
	close(p.idle)
	return err
}
