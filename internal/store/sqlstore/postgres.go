package sqlstore

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
)

// With the fast-read, slow-read and batch pools, a replica has up to 12 connections.
const transactionConnections = 3

// readLockTimeout is how long a read waits for a table that is locked.
const readLockTimeout = 500 * time.Millisecond

// OpenPostgres connects to the database at a postgres:// URL, and says in the log what
// a slow start is busy with. No error from it, or from the store, holds the password.
func OpenPostgres(ctx context.Context, url string, log *slog.Logger, opts ...Option) (*Store, error) {
	config, err := parseURL(url)
	if err != nil {
		return nil, err
	}
	// A pooler would refuse this as a parameter of the connection.
	searchPath := config.RuntimeParams["search_path"]
	delete(config.RuntimeParams, "search_path")
	settings, err := preparePostgres(ctx, config, searchPath, log)
	if err != nil {
		return nil, err
	}
	timeout := optionsOf(opts).timeout
	settings.timeout = timeout
	// Writers have connections of their own, which slow reads cannot use up.
	primary := newPrimary(config, settings)
	reads := primary.pool(poolSettings{connections: lookupWorkers, lockTimeout: readLockTimeout, genericPlan: true})
	reports := primary.pool(poolSettings{connections: slowReadConnections, lockTimeout: readLockTimeout})
	batches := primary.pool(poolSettings{connections: 1, lockTimeout: batchLockTimeout})
	transactions := primary.pool(poolSettings{connections: transactionConnections, lockTimeout: transactionLockTimeout})
	lookups := newReadBatcher(coalesceByKey(runnerOf(reads, timeout)), timeout)
	s := newStore(lookups.run, runnerOf(reports, timeout), batches, transactions, timeout)
	s.closers = append(s.closers, lookups, reads, reports, batches, transactions)
	return s, nil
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
		config.ConnectTimeout = defaultTimeout
	}
	return config, nil
}

// preparePostgres migrates the database, and finds the settings that it needs.
func preparePostgres(ctx context.Context, config *pgx.ConnConfig, searchPath string, log *slog.Logger) (found sessionSettings, _ error) {
	// Until it is known that there is no pooler, nothing may be left in a session.
	db := newPrimary(config, sessionSettings{pooled: true, timeout: defaultTimeout}).pool(poolSettings{connections: 1})
	defer db.Close()
	err := db.with(ctx, func(c conn) error {
		found.pooled = c.(*postgresSession).behindPooler || config.DefaultQueryExecMode == pgx.QueryExecModeExec
		return nil
	})
	if err != nil {
		return found, err
	}
	migration := postgresMigration{db: db.DB, searchPath: searchPath, log: log}
	found.schema, err = migration.run(ctx)
	return found, err
}
