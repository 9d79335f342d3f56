package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

const (
	postgresReaders = 2
	// migrationLock is "fivesix" in ASCII.
	migrationLock = 0x66697665736978
)

// OpenPostgres connects to the database at a postgres:// URL. No error from it,
// or from the store, holds the password.
func OpenPostgres(ctx context.Context, url string) (*Store, error) {
	config, err := parseURL(url)
	if err != nil {
		return nil, err
	}
	if err := preparePostgres(ctx, config); err != nil {
		return nil, err
	}
	// Writers have connections of their own, which slow reads cannot use up.
	reads, writes := connectPostgres(config, postgresReaders), connectPostgres(config, 2)
	commit := commitToPostgres(writes)
	lookups := newLookups(slices.Repeat([]lookUpFunc{lookUpInPostgres(reads)}, postgresReaders)...)
	return newStore(reads, connectPostgres(config, reportConnections), writes, lookups, newWriter(commit), newWriter(commit)), nil
}

// parseURL's error quotes nothing, because any part of a malformed URL may be the password.
func parseURL(url string) (*pgx.ConnConfig, error) {
	_, rest, _ := strings.Cut(url, "://")
	end := strings.IndexAny(rest+"/", "/?#")
	config, err := pgx.ParseConfig(url)
	if err != nil || strings.Contains(rest[end:], "@") || strings.Count(rest, "@") > 1 ||
		strings.Contains(config.User, ":") || strings.Contains(config.Database, "=") {
		return nil, errors.New("the URL is not valid; check its host, port and options, " +
			"and percent-encode any of @ / ? # % in the user or password")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = patience
	}
	return config, nil
}

func connectPostgres(config *pgx.ConnConfig, connections int) *sql.DB {
	db := stdlib.OpenDB(*config, stdlib.OptionAfterConnect(func(ctx context.Context, conn *pgx.Conn) error {
		// The short lock timeout refuses a write to a locked row early enough for the
		// rest of its group to be sent again. Synchronous commit is turned on if it is
		// off; the stronger settings, which wait for standbys, are left as they are.
		_, err := conn.Exec(ctx, fmt.Sprintf(`SET statement_timeout = %d; SET lock_timeout = 500;
			SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`, patience.Milliseconds()))
		return err
	}))
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	db.SetConnMaxLifetime(time.Hour)
	return db
}

// preparePostgres checks and migrates under a lock, so that replicas can start
// together. It has no statement timeout, as a migration may be long.
func preparePostgres(ctx context.Context, config *pgx.ConnConfig) error {
	db := stdlib.OpenDB(*config)
	defer db.Close()
	lock, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	defer lock.Close() // and closing the pool then ends the session and its lock
	waiting, cancel := context.WithTimeout(ctx, 5*time.Minute)
	defer cancel()
	if _, err := lock.ExecContext(waiting, `SELECT pg_advisory_lock($1)`, migrationLock); err != nil {
		return fmt.Errorf("waiting for another replica's migration: %w", err)
	}

	var ours, taken bool
	if err := db.QueryRowContext(ctx, `SELECT to_regclass($1) IS NOT NULL, to_regclass('games') IS NOT NULL`, versionTable).Scan(&ours, &taken); err != nil {
		return err
	}
	if taken && !ours {
		return errors.New("this is not a Fivesix database, and it has a table named games; name an empty one")
	}
	if ours {
		if err := checkSchema(ctx, db); err != nil {
			return err
		}
	}
	return migrate(ctx, db, goose.DialectPostgres)
}
