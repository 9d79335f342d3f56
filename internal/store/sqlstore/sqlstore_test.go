package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"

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

func onBoth(t *testing.T, test func(database)) {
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
		s, err = OpenSQLite(d.Context(), d.address)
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
	db := connectSQLite(d.address, "", 1)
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

// hold runs SQL in a transaction behind the store's back, and keeps its locks until it is let go.
func (d database) hold(script string) (letGo func()) {
	d.Helper()
	tx, err := d.connect().Begin()
	storetest.Want(d, err, nil)
	letGo = func() { _ = tx.Rollback() } // the second time, it does nothing
	d.Cleanup(letGo)
	_, err = tx.Exec(script)
	storetest.Want(d, err, nil)
	return letGo
}

func TestConformance(t *testing.T) {
	onBoth(t, func(d database) {
		storetest.Run(d.T, func(t *testing.T) store.Backend { return newDatabase(t, d.kind).open() })
	})
}

func TestCommitsReachTheDisk(t *testing.T) {
	onBoth(t, func(d database) {
		settings := map[string]string{"PRAGMA journal_mode": "wal", "PRAGMA synchronous": "2"}
		if d.kind == "postgres" {
			d.setDefault(`synchronous_commit = off`)
			settings = map[string]string{"SHOW synchronous_commit": "on"}
		}
		s := d.open()
		var writes interface {
			QueryRowContext(context.Context, string, ...any) *sql.Row
		} = s.pools[1]
		if d.kind == "sqlite" {
			writes = s.sessions[len(s.sessions)-1].conn
		}
		for query, want := range settings {
			var got string
			if err := writes.QueryRowContext(d.Context(), query).Scan(&got); got != want {
				d.Errorf("%s gave %q, %v", query, got, err)
			}
		}
	})
}

func TestALossIsStoredAsEleven(t *testing.T) {
	onBoth(t, func(d database) {
		s, player := d.open(), storetest.NewPlayer("Ann", time.Hour)
		storetest.Want(d, s.CreatePlayer(d.Context(), player), nil)
		storetest.Want(d, s.CreateGame(d.Context(), storetest.Played(player, uuid.Nil, "give-up", 0)), nil)
		var score int
		if err := s.pools[2].QueryRow(`SELECT score FROM games`).Scan(&score); score != 11 {
			d.Errorf("a loss has the score %d, %v", score, err)
		}
	})
}

func TestStartingTogether(t *testing.T) {
	onBoth(t, func(d database) {
		var starts sync.WaitGroup
		for range 4 {
			starts.Go(func() {
				s, err := d.tryOpen()
				if err == nil {
					err = s.CreateGame(d.Context(), storetest.NewGame(time.Hour))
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
		d.exec(`UPDATE games SET guesses = 'FAR TOO-LONG-A-WORD'`)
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

func TestBackupReplacesNothing(t *testing.T) {
	d := newDatabase(t, "sqlite")
	copyPath := filepath.Join(t.TempDir(), "copy.db")
	storetest.Want(t, BackUpSQLite(t.Context(), d.address, copyPath), os.ErrNotExist)
	game := storetest.NewGame(time.Hour)
	storetest.Want(t, d.open().CreateGame(t.Context(), game), nil)
	storetest.Want(t, BackUpSQLite(t.Context(), d.address, copyPath), nil)
	if err := BackUpSQLite(t.Context(), d.address, copyPath); err == nil {
		t.Error("a second backup replaced the first")
	}
	storetest.WantStored(t, database{t, "sqlite", copyPath}.open(), game)
}

func TestClosingLeavesOneWholeFile(t *testing.T) {
	d := newDatabase(t, "sqlite")
	s, game := d.open(), storetest.NewGame(time.Hour)
	storetest.Want(t, s.CreateGame(t.Context(), game), nil)
	storetest.WantStored(t, s, game)
	storetest.Want(t, s.Close(), nil)
	_, err := os.Stat(d.address + "-wal")
	storetest.Want(t, err, os.ErrNotExist)
}

func TestAReplacedFileTakesNoMoreMoves(t *testing.T) {
	d := newDatabase(t, "sqlite")
	s := d.open()
	storetest.Want(t, os.Rename(d.address, d.address+".old"), nil)
	storetest.Want(t, s.CreateGame(t.Context(), storetest.NewGame(time.Hour)), store.ErrUnavailable)
}

func TestAReadOnlySpellEnds(t *testing.T) {
	d := newDatabase(t, "postgres")
	s := d.open()
	_, err := s.pools[1].Exec(`SET default_transaction_read_only = on`) // on the pool's one connection
	storetest.Want(t, err, nil)
	storetest.Want(t, s.CreateGame(t.Context(), storetest.NewGame(time.Hour)), store.ErrUnavailable)
	storetest.Want(t, s.CreateGame(t.Context(), storetest.NewGame(time.Hour)), nil)
}

func TestALockedRowFailsAlone(t *testing.T) {
	d := newDatabase(t, "postgres")
	s, locked := d.open(), storetest.NewGame(time.Hour)
	storetest.Want(t, s.CreateGame(t.Context(), locked), nil)
	holder, err := s.pools[2].Begin()
	storetest.Want(t, err, nil)
	defer func() { _ = holder.Rollback() }()
	_, err = holder.Exec(`SELECT FROM games FOR UPDATE`)
	storetest.Want(t, err, nil)

	var moves sync.WaitGroup
	for range 8 {
		moves.Go(func() {
			if err := s.UpdateGame(t.Context(), storetest.Guess(locked, "candy")); !errors.Is(err, errLocked) {
				t.Error(err)
			}
		})
	}
	storetest.Want(t, s.CreateGame(t.Context(), storetest.NewGame(time.Hour)), nil)
	moves.Wait()
	storetest.Want(t, s.Ping(t.Context()), nil)
}
