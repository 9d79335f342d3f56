// Package teststore gives tests an empty store of each kind, which is closed when the test ends.
package teststore

import (
	"context"
	"log/slog"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"fivesix/internal/store"
	"fivesix/internal/store/memory"
	"fivesix/internal/store/pgtest"
	"fivesix/internal/store/sqlstore"
)

// longTimeout keeps a slow machine from passing for a database that is down.
var longTimeout = sqlstore.WithTimeout(time.Minute)

var noLog = slog.New(slog.DiscardHandler)

// New is the store that --store memory gives a server.
func New(t testing.TB) *memory.Store {
	t.Helper()
	database, err := sqlstore.OpenInMemory(t.Context(), 1<<30, longTimeout)
	return memory.New(closeAtEnd(t, database, err), 1<<20)
}

// SQLite is a store in a file.
func SQLite(t testing.TB) store.Backend {
	t.Helper()
	database, err := sqlstore.OpenSQLite(t.Context(), filepath.Join(t.TempDir(), "games.db"), noLog, longTimeout)
	return closeAtEnd(t, database, err)
}

// Postgres is a store on the package's cluster, so its TestMain must call pgtest.Main.
func Postgres(t testing.TB) store.Backend {
	t.Helper()
	database, err := sqlstore.OpenPostgres(t.Context(), borrowDatabase(t), noLog, longTimeout)
	return closeAtEnd(t, database, err)
}

// PgBouncer is Postgres behind a pooler.
func PgBouncer(t testing.TB) store.Backend {
	t.Helper()
	database, err := sqlstore.OpenPostgres(t.Context(), pgtest.PgBouncer(t, borrowDatabase(t), 3), noLog, longTimeout)
	return closeAtEnd(t, database, err)
}

func closeAtEnd(t testing.TB, database *sqlstore.Store, err error) *sqlstore.Store {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = database.Close() })
	return database
}

// idle are the databases that tests have finished with. Creating and migrating one takes
// longer than most tests do, so they are emptied and used again.
var idle struct {
	sync.Mutex
	urls []string
}

func borrowDatabase(t testing.TB) string {
	t.Helper()
	url, found := takeIdle()
	if !found {
		url = pgtest.Database(t)
	}
	t.Cleanup(func() {
		if err := truncate(url); err != nil {
			t.Fatal(err)
		}
		idle.Lock()
		defer idle.Unlock()
		idle.urls = append(idle.urls, url)
	})
	return url
}

func takeIdle() (url string, found bool) {
	idle.Lock()
	defer idle.Unlock()
	if len(idle.urls) == 0 {
		return "", false
	}
	url, idle.urls = idle.urls[0], idle.urls[1:]
	return url, true
}

// truncate empties every table but the one that records the migrations.
func truncate(url string) error {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	_, err = conn.Exec(ctx, `DO $$ BEGIN EXECUTE (SELECT 'TRUNCATE ' || string_agg(quote_ident(tablename), ', ') || ' RESTART IDENTITY'
		FROM pg_tables WHERE schemaname = current_schema AND tablename NOT IN ('fivesix_schema', 'edits')); END $$`)
	return err
}
