package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/pressly/goose/v3"
	"modernc.org/sqlite" // in pure Go, so that the binary stays static
	sqlite3 "modernc.org/sqlite/lib"

	"fivesix/internal/store"
)

// Pragmas go in the address so that they reach every connection.
const (
	waitForLocks = "_pragma=busy_timeout(2500)"
	// With less than FULL, a power cut could lose a move that was answered.
	// Fullfsync matters on macOS alone, whose plain fsync does not reach the disk.
	writing = "_txlock=immediate&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=fullfsync(1)" +
		"&_pragma=foreign_keys(1)&_pragma=cache_size(-65536)&_pragma=wal_autocheckpoint(8000)&_pragma=journal_size_limit(67108864)"
	reading = "_pragma=query_only(1)"
)

// OpenSQLite opens a database file, and makes it if there is none.
func OpenSQLite(ctx context.Context, path string) (*Store, error) {
	file, err := createPrivately(path)
	if err != nil {
		return nil, err
	}
	writes := connectSQLite(path, writing, 1)
	if err := prepareSQLite(ctx, path, writes); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), writes.Close())
	}
	reads := connectSQLite(path, reading, max(4, runtime.GOMAXPROCS(0)))
	only := newWriter(commitToSQLite(&statements{db: writes}, path, file))
	return newStore(reads, connectSQLite(path, reading, max(1, runtime.GOMAXPROCS(0)/2)), writes, only, only), nil
}

// createPrivately makes a new file its owner's alone, as it will hold secrets.
func createPrivately(path string) (os.FileInfo, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, os.ErrNotExist):
		file, err := os.OpenFile(path, os.O_CREATE|os.O_WRONLY, 0o600)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		return file.Stat()
	case err == nil && !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a file; name one, as in sqlite:games.db", path)
	case err == nil && info.Size() == 0:
		_ = os.Chmod(path, 0o600) // it may be another user's, who has chosen its mode
	}
	return info, err
}

func connectSQLite(path, settings string, connections int) *sql.DB {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: waitForLocks + "&" + settings}
	db, _ := sql.Open("sqlite", address.String()) // fails only on an unknown driver
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db
}

func prepareSQLite(ctx context.Context, path string, writes *sql.DB) (err error) {
	// SQLite has no lock to hold across a migration, so of two processes that
	// start together one may lose, and find the work done on its next try.
	for try := range 5 {
		time.Sleep(time.Duration(try) * 100 * time.Millisecond)
		if err := checkSQLite(ctx, path); err != nil {
			return err
		}
		if err = migrate(ctx, writes, goose.DialectSQLite3); err == nil {
			break
		}
	}
	return err
}

// checkSQLite refuses a file that is neither empty nor ours. It comes before
// any connection that writes, as even the switch to WAL changes the file.
func checkSQLite(ctx context.Context, path string) error {
	db := connectSQLite(path, "mode=ro", 1)
	defer db.Close()
	var tables, ours int
	err := db.QueryRowContext(ctx, `SELECT count(*), count(*) FILTER (WHERE name = $1) FROM sqlite_schema`, versionTable).Scan(&tables, &ours)
	switch {
	case err != nil:
		return fmt.Errorf("cannot be read as a Fivesix database: %w", err)
	case tables == 0:
		return nil
	case ours == 0:
		return errors.New("this is not a Fivesix database; name a new file")
	default:
		return checkSchema(ctx, db)
	}
}

func commitToSQLite(statements *statements, path string, opened os.FileInfo) commitFunc {
	return func(_ context.Context, group []*write) error {
		// The busy timeout bounds this, and the driver spends a goroutine on
		// each statement whose context can end.
		ctx := context.Background()
		prepared := make([]*sql.Stmt, len(group))
		for i, each := range group {
			var err error
			if prepared[i], err = statements.prepare(ctx, each.query); err != nil {
				return refusal{err, each}
			}
		}
		tx, err := statements.db.BeginTx(ctx, nil)
		if err != nil {
			return err
		}
		defer func() { _ = tx.Rollback() }() // does nothing after a commit
		for i, each := range group {
			result, err := tx.StmtContext(ctx, prepared[i]).ExecContext(ctx, each.args...)
			if err == nil {
				each.changed, err = result.RowsAffected()
			}
			if failed, ok := errors.AsType[*sqlite.Error](err); ok && failed.Code() == sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY {
				err = store.ErrNotFound
			}
			if err != nil {
				return refusal{err, each}
			}
		}
		if err := tx.Commit(); err != nil {
			return err
		}
		// SQLite goes on writing to a file that has been deleted or replaced.
		if current, err := os.Stat(path); err != nil || !os.SameFile(opened, current) {
			return fmt.Errorf("%s was replaced while in use; restart the server", path)
		}
		return nil
	}
}
