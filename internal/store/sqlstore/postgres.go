package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"log/slog"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
)

const postgresReaders = 2

// OpenPostgres connects to the database at a postgres:// URL, and says in the log what
// a slow start is busy with. No error from it, or from the store, holds the password.
func OpenPostgres(ctx context.Context, url string, log *slog.Logger) (*Store, error) {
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
	// Writers have connections of their own, which slow reads cannot use up.
	primary := newPrimary(config, settings)
	reads, reports, writes := connectPostgres(primary, postgresReaders), connectPostgres(primary, reportConnections), connectPostgres(primary, 2)
	commit := commitToPostgres(writes)
	lookups := newLookups(slices.Repeat([]lookUpFunc{lookUpInPostgres(reads)}, postgresReaders)...)
	return &Store{
		lookups: lookups, runReport: lookUpInPostgres(reports), moves: newWriter(commit), chores: newWriter(commit),
		pools: []*sql.DB{reads, writes, reports}, recent: newRecentGames(),
	}, nil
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

func connectPostgres(primary *primary, connections int) *sql.DB {
	db := sql.OpenDB(primary)
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	db.SetConnMaxLifetime(time.Hour)
	return db
}

// preparePostgres migrates the database, and finds the settings that it needs.
func preparePostgres(ctx context.Context, config *pgx.ConnConfig, searchPath string, log *slog.Logger) (found settings, _ error) {
	// Until it is known that there is no pooler, nothing may be left in a session.
	db := connectPostgres(newPrimary(config, settings{pooled: true}), 1)
	defer db.Close()
	err := withSession(ctx, db, func(session *postgresSession) error {
		found.pooled = session.behindPooler || config.DefaultQueryExecMode == pgx.QueryExecModeExec
		return nil
	})
	if err != nil {
		return found, err
	}
	migration := postgresMigration{db: db, searchPath: searchPath, log: log}
	found.schema, err = migration.run(ctx)
	return found, err
}
