package sqlstore

import (
	"database/sql"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	_ "github.com/ncruces/go-sqlite3/driver"

	"fivesix/internal/store"
	"fivesix/internal/store/pgtest"
	"fivesix/internal/store/storetest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// database is an empty database of either kind.
type database struct {
	*testing.T
	kind, address string
}

// onBoth runs a test on each kind of database in turn, and in parallel with other tests.
func onBoth(t *testing.T, test func(database)) {
	t.Parallel()
	onBothSequentially(t, test)
}

// onBothSequentially returns once both have run, so a test may call it more than once.
func onBothSequentially(t *testing.T, test func(database)) {
	for _, kind := range []string{"sqlite", "postgres"} {
		t.Run(kind, func(t *testing.T) { test(newDatabase(t, kind)) })
	}
}

func newDatabase(t *testing.T, kind string) database {
	if kind == "postgres" {
		return database{t, kind, pgtest.Database(t)}
	}
	return database{t, kind, filepath.Join(t.TempDir(), "odd name?#%.db")}
}

func (d database) tryOpen() (s *Store, err error) {
	if d.kind == "postgres" {
		s, err = OpenPostgres(d.Context(), d.address, slog.New(slog.DiscardHandler))
	} else {
		s, err = OpenSQLite(d.Context(), d.address, slog.New(slog.DiscardHandler))
	}
	if err == nil {
		d.Cleanup(func() { _ = s.Close() })
	}
	return s, err
}

func (d database) open() *Store {
	d.Helper()
	s, err := d.tryOpen()
	storetest.Want(d, err, nil)
	return s
}

// connect reaches the database behind the store's back.
func (d database) connect() *sql.DB {
	db, _ := sql.Open("sqlite3", sqliteDSN(d.address)+"&_txlock=deferred")
	if d.kind == "postgres" {
		db, _ = sql.Open("pgx", d.address)
	}
	d.Cleanup(func() { _ = db.Close() })
	return db
}

func (d database) exec(script string) {
	d.Helper()
	db := d.connect()
	defer db.Close()
	_, err := db.Exec(script)
	storetest.Want(d, err, nil)
}

func (d database) value(query string) (text string) {
	d.Helper()
	db := d.connect()
	defer db.Close()
	storetest.Want(d, db.QueryRow(query).Scan(&text), nil)
	return text
}

func (d database) wantValue(query, want string) {
	d.Helper()
	if got := d.value(query); got != want {
		d.Errorf("%s gave %q, want %q", query, got, want)
	}
}

func (d database) with(option string) database {
	separator := "?"
	if strings.Contains(d.address, "?") {
		separator = "&"
	}
	return database{d.T, d.kind, d.address + separator + option}
}

func (d database) setDefault(setting string) {
	d.Helper()
	d.exec(`DO $$ BEGIN EXECUTE format('ALTER DATABASE %I SET ` + setting + `', current_database()); END $$`)
}

// hold runs SQL in a transaction behind the store's back, and keeps its locks until they are released.
func (d database) hold(script string) (release func()) {
	d.Helper()
	tx, err := d.connect().Begin()
	storetest.Want(d, err, nil)
	release = func() { _ = tx.Rollback() } // the second time, it does nothing
	d.Cleanup(release)
	_, err = tx.Exec(script)
	storetest.Want(d, err, nil)
	return release
}

func TestCommitsReachTheDisk(t *testing.T) {
	onBoth(t, func(d database) {
		settings := map[string]string{"PRAGMA journal_mode": "wal", "PRAGMA synchronous": "2"}
		if d.kind == "postgres" {
			d.setDefault(`synchronous_commit = off`)
			settings = map[string]string{"SHOW synchronous_commit": "on"}
		}
		s := d.open()
		for query, want := range settings {
			storetest.Want(d, s.transact(d.Context(), func(t *tx) error {
				got, err := queryOne(t.ctx, t.run, scanColumn[string], query)
				if got != want {
					d.Errorf("%s gave %q", query, got)
				}
				return err
			}), nil)
		}
	})
}

func TestStartingTogether(t *testing.T) {
	directAndPooled(t, func(d database, reach func() database) {
		way := reach()
		var starts sync.WaitGroup
		for range 4 {
			starts.Go(func() {
				s, err := way.tryOpen()
				if err == nil {
					err = s.Ping(d.Context())
				}
				if err != nil {
					d.Error(err)
				}
			})
		}
		starts.Wait()
	})
}

// wantRefused also checks that an SQLite file is left as it was.
func (d database) wantRefused(cause string) {
	d.Helper()
	before, _ := os.ReadFile(d.address)
	if _, err := d.tryOpen(); err == nil || !strings.Contains(err.Error(), cause) {
		d.Errorf("got %v, want %q", err, cause)
	}
	if after, _ := os.ReadFile(d.address); string(after) != string(before) {
		d.Error("the file was changed")
	}
}

func TestANewerSchemaIsRefused(t *testing.T) {
	onBoth(t, func(d database) {
		storetest.Want(d, d.open().Close(), nil)
		d.exec(`INSERT INTO ` + versionTable + ` (version_id, is_applied) VALUES (999, true)`)
		d.wantRefused("has schema 999")
	})
}

func TestAnotherDatabaseIsRefused(t *testing.T) {
	onBoth(t, func(d database) {
		d.exec(`CREATE TABLE games (score INTEGER)`)
		d.wantRefused("not a Fivesix database")
		d.exec(`CREATE TABLE ` + versionTable + ` (was_not_made INTEGER)`)
	})
	d := newDatabase(t, "sqlite")
	storetest.Want(t, os.WriteFile(d.address, []byte("my shopping list\n"), 0o600), nil)
	d.wantRefused("file is not a database")
}

func TestADamagedGameIsNotAnOutage(t *testing.T) {
	onBoth(t, func(d database) {
		s, game := d.open(), storetest.NewGame(time.Hour)
		storetest.Want(d, s.CreateGame(d.Context(), game), nil)
		d.exec(`UPDATE games SET state = '1;en;6;normal;d;0;CRANE;FAR TOO-LONG-A-WORD;0;0;0;'`)
		if _, err := s.Game(d.Context(), game.ID); err == nil || errors.Is(err, store.ErrUnavailable) || strings.Contains(err.Error(), "CRANE") {
			d.Errorf("got %v", err)
		}
	})
}

func TestABadURLIsNotQuoted(t *testing.T) {
	for _, url := range []string{
		"postgres://me:12/hunter2@127.0.0.1/db", "postgres://me:x@hunter2@127.0.0.1/db", "postgres://me:hunter2%@127.0.0.1/db",
		"postgres://me@127.0.0.1/db&password=hunter2", "postgres://me%3Ahunter2@127.0.0.1/db",
		"postgres://me:12?hunter2@127.0.0.1/db", "postgres://127.0.0.1/db?password=hunter2&sslmode=maybe",
	} {
		if _, err := parseURL(url); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s gave %v", url, err)
		}
	}
}

func TestAReadOnlySpellEnds(t *testing.T) {
	d := newDatabase(t, "postgres")
	s := d.open()
	readOnly := newStatement(`SET default_transaction_read_only = on`) // on the one connection for batches
	storetest.Want(t, s.write(t.Context(), &write{first: readOnly}), nil)
	storetest.Want(t, s.CreateGame(t.Context(), storetest.NewGame(time.Hour)), store.ErrUnavailable)
	storetest.Want(t, s.CreateGame(t.Context(), storetest.NewGame(time.Hour)), nil)
}
