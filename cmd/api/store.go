package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"

	"fivesix/internal/store"
	"fivesix/internal/store/memory"
	"fivesix/internal/store/sqlstore"
)

// storeChoice has a path, a URL or, for the memory store, neither.
type storeChoice struct{ sqlitePath, postgresURL string }

// parseStore does not quote a bad value, which may hold a password.
func parseStore(text string) (storeChoice, error) {
	scheme, path, _ := strings.Cut(text, ":")
	switch {
	case text == "memory":
		return storeChoice{}, nil
	case scheme == "sqlite" && (strings.HasPrefix(path, ":memory:") || strings.HasPrefix(path, "file:") || strings.Contains(path, "?")):
		return storeChoice{}, errors.New("sqlite: takes the path of a file, with no options")
	case scheme == "sqlite" && path != "" && path != "//":
		// Others write sqlite://games.db and sqlite:///var/games.db.
		return storeChoice{sqlitePath: strings.TrimPrefix(path, "//")}, nil
	case (scheme == "postgres" || scheme == "postgresql") && strings.HasPrefix(path, "//"):
		return storeChoice{postgresURL: text}, nil
	}
	return storeChoice{}, errors.New("it must be memory, sqlite:PATH or a postgres:// URL")
}

func openStore(ctx context.Context, config config, log *slog.Logger) (_ store.Backend, closeStore func() error, err error) {
	var database *sqlstore.Store
	switch choice := config.store; {
	case choice.sqlitePath != "":
		database, err = sqlstore.OpenSQLite(ctx, choice.sqlitePath)
	case choice.postgresURL != "":
		database, err = sqlstore.OpenPostgres(ctx, choice.postgresURL, log)
	default:
		return memory.New(config.maxGames), func() error { return nil }, nil
	}
	if err != nil {
		return nil, nil, fmt.Errorf("--store: %w", err)
	}
	return database, database.Close, nil
}

func backup(ctx context.Context, config config, env environment) error {
	if config.store.sqlitePath == "" {
		return errors.New("backup needs --store sqlite:PATH; for PostgreSQL, use pg_dump")
	}
	if err := sqlstore.BackUpSQLite(ctx, config.store.sqlitePath, config.operands[0]); err != nil {
		return err
	}
	fmt.Fprintf(env.stdout, "Copied %s to %s\n", config.store.sqlitePath, config.operands[0])
	return nil
}
