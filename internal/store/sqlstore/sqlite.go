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
	"slices"
	"strings"
	"time"

	_ "modernc.org/sqlite" // in pure Go, so that the binary stays static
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
	readers := max(1, runtime.GOMAXPROCS(0)/2)
	reads := connectSQLite(path, reading, readers)
	sessions, err := takeSessions(ctx, append(slices.Repeat([]*sql.DB{reads}, readers), writes))
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), reads.Close(), writes.Close())
	}
	var lookUps []lookUpFunc
	for _, session := range sessions[:readers] {
		lookUps = append(lookUps, session.lookUp)
	}
	only := newWriter(sessions[readers].commitTo(path, file))
	reports := &pool{db: connectSQLite(path, reading, reportConnections)}
	return &Store{
		lookups: newLookups(lookUps...), runReport: reports.lookUp, moves: only, chores: only,
		pools: []*sql.DB{reads, writes, reports.db}, sessions: sessions, recent: newRecentGames(),
	}, nil
}

// createPrivately makes a file that only its owner can read, as it will hold secrets.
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
	// SQLite has no lock that can be held across a migration. If two processes start
	// together, the migration of one may fail; on its next try it finds the work done.
	for try := range 5 {
		time.Sleep(time.Duration(try) * 100 * time.Millisecond)
		if err := checkSQLite(ctx, path); err != nil {
			return err
		}
		if err = migrateSQLite(ctx, writes); err == nil {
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
		_, err := readVersion(ctx, db)
		return err
	}
}
