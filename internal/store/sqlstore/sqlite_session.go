package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"fivesix/internal/store"
)

// sqliteSession is one connection that one goroutine uses, with its prepared statements.
//
// Nothing here takes a context that can end, and there is no sql.Tx, because either
// costs a goroutine for each statement. The busy timeout limits how long one waits.
type sqliteSession struct {
	conn     *sql.Conn
	prepared map[string]*sql.Stmt
}

// takeSessions takes a connection from each pool, and keeps it until closeSessions.
func takeSessions(ctx context.Context, pools []*sql.DB) (sessions []*sqliteSession, _ error) {
	for _, db := range pools {
		conn, err := db.Conn(ctx)
		if err != nil {
			closeSessions(sessions)
			return nil, err
		}
		sessions = append(sessions, &sqliteSession{conn: conn, prepared: map[string]*sql.Stmt{}})
	}
	return sessions, nil
}

func closeSessions(sessions []*sqliteSession) {
	for _, each := range sessions {
		// SQLite keeps a connection open for as long as it has a statement, and would then
		// not move the write-ahead log into the file. The pool reports any error in closing.
		for _, statement := range each.prepared {
			_ = statement.Close()
		}
		_ = each.conn.Close()
	}
}

func (s *sqliteSession) prepare(query string) (*sql.Stmt, error) {
	if known, found := s.prepared[query]; found {
		return known, nil
	}
	statement, err := s.conn.PrepareContext(context.Background(), query)
	if err == nil {
		s.prepared[query] = statement
	}
	return statement, err
}

func (s *sqliteSession) exec(query string, args ...any) (changed int64, _ error) {
	prepared, err := s.prepare(query)
	if err != nil {
		return 0, err
	}
	result, err := prepared.Exec(args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// transaction commits the work, or rolls it back if it fails.
func (s *sqliteSession) transaction(begin string, work func() error) error {
	if _, err := s.exec(begin); err != nil {
		return err
	}
	err := work()
	if err == nil {
		_, err = s.exec("COMMIT")
	}
	if err != nil {
		_, _ = s.exec("ROLLBACK") // after some errors, SQLite has already done so
	}
	return err
}

// lookUp runs a group in one transaction. SQLite takes its locks once for that, and
// empties this connection's cache at most once.
func (s *sqliteSession) lookUp(_ context.Context, group []*lookup) error {
	return s.transaction("BEGIN", func() error { return runEach(context.Background(), group, s.prepare) })
}

// commitTo commits groups to the file at path, which must still be the one that was opened.
func (s *sqliteSession) commitTo(path string, opened os.FileInfo) commitFunc {
	return func(_ context.Context, group []*write) error {
		if err := s.transaction("BEGIN IMMEDIATE", func() error { return s.run(group) }); err != nil {
			return err
		}
		// SQLite goes on writing to a file that has been deleted or replaced.
		if current, err := os.Stat(path); err != nil || !os.SameFile(opened, current) {
			return fmt.Errorf("%s was replaced while in use; restart the server", path)
		}
		return nil
	}
}

func (s *sqliteSession) run(group []*write) (err error) {
	for _, each := range group {
		for _, statement := range each.statements {
			if statement.changed, err = s.exec(statement.query, statement.args...); err != nil {
				return refusal{sqliteAnswer(err), each}
			}
		}
	}
	return halfDone(group)
}

// sqliteAnswer turns a broken constraint into the store's own error.
func sqliteAnswer(err error) error {
	if failed, ok := errors.AsType[*sqlite.Error](err); ok {
		switch failed.Code() {
		case sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY:
			return store.ErrNotFound
		case sqlite3.SQLITE_CONSTRAINT_UNIQUE, sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY:
			return store.ErrConflict
		}
	}
	return err
}
