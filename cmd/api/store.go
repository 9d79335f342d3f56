package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"

	"fivesix/internal/store"
	"fivesix/internal/store/memory"
	"fivesix/internal/store/sqlstore"
)

const (
	defaultFile = "fivesix.db"
	// memoryDatabaseSize is about 100,000 players who have each played a daily.
	memoryDatabaseSize = 64 << 20
)

// storeConfig has a path, a URL or, for a database in memory, neither.
type storeConfig struct {
	sqlitePath, postgresURL string
	gamesInMemory           bool // keep anonymous games in the memory tier
}

var memoryOnly = storeConfig{gamesInMemory: true}

// parseStore does not quote a bad value, which may hold a password.
func parseStore(text string) (storeConfig, error) {
	scheme, path, _ := strings.Cut(text, ":")
	switch {
	case text == "":
		return storeConfig{sqlitePath: defaultFile, gamesInMemory: true}, nil
	case text == "memory":
		return memoryOnly, nil
	case scheme == "sqlite" && (strings.HasPrefix(path, ":memory:") || strings.HasPrefix(path, "file:") || strings.Contains(path, "?")):
		return storeConfig{}, errors.New("sqlite: takes the path of a file, with no options")
	case scheme == "sqlite" && path != "" && path != "//":
		// Others write sqlite://games.db and sqlite:///var/games.db.
		return storeConfig{sqlitePath: strings.TrimPrefix(path, "//")}, nil
	case (scheme == "postgres" || scheme == "postgresql") && strings.HasPrefix(path, "//"):
		return storeConfig{postgresURL: text}, nil
	}
	return storeConfig{}, errors.New("it must be memory, sqlite:PATH or a postgres:// URL")
}

func (c storeConfig) isEphemeral() bool { return c.sqlitePath == "" && c.postgresURL == "" }

// String says where the data is, and never shows the URL.
func (c storeConfig) String() string {
	switch {
	case c.isEphemeral():
		return "in memory only; nothing is kept when the server stops"
	case c.postgresURL != "":
		return "in PostgreSQL"
	default:
		return c.absolutePath()
	}
}

func (c storeConfig) absolutePath() string {
	if absolute, err := filepath.Abs(c.sqlitePath); err == nil {
		return absolute
	}
	return c.sqlitePath
}

func (c storeConfig) open(ctx context.Context, log *slog.Logger, opts ...sqlstore.Option) (database *sqlstore.Store, err error) {
	switch {
	case c.isEphemeral():
		database, err = sqlstore.OpenInMemory(ctx, memoryDatabaseSize, opts...)
	case c.postgresURL != "":
		database, err = sqlstore.OpenPostgres(ctx, c.postgresURL, log, opts...)
	default:
		database, err = sqlstore.OpenSQLite(ctx, c.absolutePath(), log, opts...)
	}
	const otherStores = "name another file with --store sqlite:PATH, or keep nothing with --store memory"
	switch {
	case errors.Is(err, sqlstore.ErrInUse):
		return nil, fmt.Errorf("%w; stop that one, %s", err, otherStores)
	case errors.Is(err, sqlstore.ErrNotWritable) && errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%w; make its folder, %s", err, otherStores)
	case errors.Is(err, sqlstore.ErrNotWritable):
		return nil, fmt.Errorf("%w; let this user write to the file and its folder, %s", err, otherStores)
	case err != nil:
		return nil, fmt.Errorf("--store: %w", err)
	}
	return database, nil
}

// withMemoryTier wraps the database in the in-memory store for anonymous games, if that is enabled.
// saveGames flushes those games to the database at shutdown.
func (c storeConfig) withMemoryTier(database *sqlstore.Store, maxGames int) (_ store.Backend, saveGames func(context.Context) (int, error)) {
	saveNothing := func(context.Context) (int, error) { return 0, nil }
	if !c.gamesInMemory {
		return database, saveNothing
	}
	games := memory.New(database, maxGames)
	if c.isEphemeral() {
		return games, saveNothing
	}
	return games, games.Flush
}

func backup(ctx context.Context, config config, env environment) error {
	if config.store.sqlitePath == "" {
		return errors.New("backup copies " + defaultFile + ", or the file of --store sqlite:PATH; for PostgreSQL, use pg_dump")
	}
	if _, err := os.Stat(config.store.sqlitePath); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no %s; run this in the server's folder, or give it the server's --store", config.store.absolutePath())
	}
	if err := sqlstore.BackUpSQLite(ctx, config.store.sqlitePath, config.args[0]); err != nil {
		return err
	}
	fmt.Fprintf(env.stdout, "Copied %s to %s\n", config.store.sqlitePath, config.args[0])
	return nil
}
