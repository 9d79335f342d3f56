package sqlstore

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/google/uuid"
	"github.com/ncruces/go-sqlite3"
	_ "github.com/ncruces/go-sqlite3/vfs/mvcc" // a database in memory whose readers and writer do not block each other

	"fivesix/internal/store"
)

// These pragmas are for every connection that writes, and for every one that reads.
const (
	writerPragmas = "&_pragma=foreign_keys(1)"
	readerPragmas = "&_pragma=query_only(1)"
)

// durablePragmas are for the connections that write to a file. With less than FULL, a power cut
// could lose a move that was answered. Fullfsync matters on macOS alone, whose plain fsync
// does not reach the disk. The cache is small, because many commits go through all of it.
const durablePragmas = "&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=fullfsync(1)&_pragma=secure_delete(1)" +
	"&_pragma=cache_size(-4096)&_pragma=journal_size_limit(67108864)"

const (
	cachedPlayers = 1 << 15
	cachedPuzzles = 1 << 10
)

// OpenSQLite opens a database file, and makes it if there is none. Until the store is closed,
// no other can open that file. The log says what a slow start is busy with.
func OpenSQLite(ctx context.Context, path string, log *slog.Logger, opts ...Option) (*Store, error) {
	file, err := claimFile(ctx, path)
	if err != nil {
		return nil, err
	}
	address := sqliteDSN(path)
	// This connection is not kept, as it never gives back the memory of its larger cache.
	migrator := newSQLitePool(address+durablePragmas+"&_pragma=cache_size(-65536)", 1)
	if err := errors.Join(migrateSQLite(ctx, migrator, log), migrator.Close()); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), file.lock.Close())
	}
	file.writer = newSQLitePool(address+writerPragmas+durablePragmas, 1)
	checkpoints := newSQLitePool(address+durablePragmas, 1)
	s := newSQLiteStore(address, file, optionsOf(opts).timeout)
	s.closers = append(s.closers, checkpoints, file.writer, file.lock)
	if s.wal, err = newWriteAheadLog(ctx, file.writer, checkpoints, s.timeout); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), s.Close())
	}
	return s, nil
}

// OpenInMemory makes an SQLite database that writes nothing to disk. Once it has more than
// maxBytes bytes, DeleteExpired also deletes games with no player, and then the idlest players.
func OpenInMemory(ctx context.Context, maxBytes int, opts ...Option) (*Store, error) {
	address := "file:/" + rand.Text() + "?vfs=mvcc&_pragma=temp_store(MEMORY)"
	writer := newSQLitePool(address+writerPragmas, 1)
	if err := migrateSQLite(ctx, writer, slog.New(slog.DiscardHandler)); err != nil {
		return nil, errors.Join(err, writer.Close())
	}
	s := newSQLiteStore(address, writer, optionsOf(opts).timeout)
	s.maxBytes, s.closers = maxBytes, append(s.closers, writer)
	return s, nil
}

func newSQLiteStore(address string, writer pool, timeout time.Duration) *Store {
	reads, reports := newSQLitePool(address+readerPragmas, lookupWorkers), newSQLitePool(address+readerPragmas, slowReadConnections)
	lookups := newReadBatcher(runnerOf(readTxPool{reads}, timeout), timeout)
	// Only one transaction at a time may queue for the writer, so a batch waits behind at most one.
	s := newStore(lookups.run, runnerOf(readTxPool{reports}, timeout), writer, limitPool(writer, 1), timeout)
	s.players, s.puzzles = newCache[store.Player](cachedPlayers), newCache[store.Puzzle](cachedPuzzles)
	s.tokens = newLRU[store.TokenHash, uuid.UUID](cachedPlayers)
	s.closers = append(s.closers, lookups, reads, reports)
	return s
}

// readTxPool lends connections that are in a read transaction. SQLite takes its locks once
// for that, and empties the connection's cache at most once.
type readTxPool struct{ pool }

func (s readTxPool) with(ctx context.Context, use func(conn) error) error {
	return s.pool.with(ctx, func(c conn) error {
		defer c.rollBack(ctx)
		if err := c.run(ctx, newStatement(`BEGIN`)); err != nil {
			return err
		}
		return use(c)
	})
}

// sqliteVersion is 0 for an empty database. It refuses one that is not ours.
func sqliteVersion(ctx context.Context, run runner) (int, error) {
	tables, err := queryAll(ctx, run, scanColumn[bool], `SELECT name = $1 AS ours FROM sqlite_schema ORDER BY ours DESC LIMIT 1`, versionTable)
	switch {
	case err != nil:
		return 0, fmt.Errorf("cannot be read as a Fivesix database: %w", causeOf(err))
	case len(tables) == 0:
		return 0, nil
	case !tables[0]:
		return 0, errors.New("this is not a Fivesix database; name a new file")
	}
	version, err := queryOne(ctx, run, scanColumn[int], selectVersion)
	return version, errors.Join(err, checkVersion(version))
}

// causeOf strips the ErrUnavailable wrapper, whose text would mislead while the file is still being opened.
func causeOf(err error) error {
	if cause, ok := errors.AsType[*sqlite3.Error](err); ok {
		return cause
	}
	return err
}

// migrateSQLite brings the schema up to date in one transaction.
func migrateSQLite(ctx context.Context, writer pool, log *slog.Logger) error {
	return writer.with(ctx, func(borrowed conn) error {
		version, err := sqliteVersion(ctx, borrowed.run)
		if err != nil || version == newestSchema {
			return err
		}
		// With foreign keys on, rebuilding a table would delete every row that refers to it.
		script := `PRAGMA foreign_keys = OFF; BEGIN IMMEDIATE;`
		for step := version; step < newestSchema; step++ {
			script += stepAfter(step, sqliteScripts)
		}
		script += `COMMIT; PRAGMA foreign_keys = ON;`
		c := borrowed.(*sqliteConn)
		defer c.SetInterrupt(c.SetInterrupt(ctx))
		if version == 0 {
			return c.Exec(script)
		}
		log.Info("migrating the database, which needs free disk of four times its size", "schema", newestSchema)
		if err := c.Exec(script); err != nil {
			return fmt.Errorf("migrating: %w", err)
		}
		if err := c.Exec(`VACUUM; PRAGMA wal_checkpoint(TRUNCATE)`); err != nil {
			log.Warn("the database is migrated, but its file was not made smaller", "error", err)
		}
		return nil
	})
}
