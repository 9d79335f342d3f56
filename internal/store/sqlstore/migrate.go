package sqlstore

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
)

// A step that both databases share is in migrations. One that they need written
// differently is in both migrations/sqlite and migrations/postgres.
//
//go:embed migrations
var embedded embed.FS

// steps shows goose the migrations of one database as a single folder.
type steps struct {
	fs.FS
	own string // the folder of that database's own steps
}

// Glob is how goose lists the folder.
func (s steps) Glob(pattern string) ([]string, error) {
	shared, sharedErr := fs.Glob(s.FS, "migrations/"+pattern)
	own, ownErr := fs.Glob(s.FS, s.own+"/"+pattern)
	return append(shared, own...), errors.Join(sharedErr, ownErr)
}

var stepsFor = map[goose.Dialect]steps{
	goose.DialectSQLite3:  {embedded, "migrations/sqlite"},
	goose.DialectPostgres: {embedded, "migrations/postgres"},
}

// newestSchema is the number of steps, which is the same for both databases.
func newestSchema() int {
	files, _ := stepsFor[goose.DialectPostgres].Glob("*.sql") // fails only on a malformed pattern
	return len(files)
}

const versionTable = "fivesix_schema"

// checkSchema refuses a schema from a later release. It only reads.
func checkSchema(ctx context.Context, db *sql.DB) error {
	var found int
	if err := db.QueryRowContext(ctx, `SELECT coalesce(max(version_id), 0) FROM `+versionTable).Scan(&found); err != nil {
		return err
	}
	if known := newestSchema(); found > known {
		return fmt.Errorf("the database has schema %d, and this release knows only up to %d; run a newer release", found, known)
	}
	return nil
}

// migrate brings the schema up to date, one transaction for each step.
func migrate(ctx context.Context, db *sql.DB, dialect goose.Dialect) error {
	migrations, err := goose.NewProvider(dialect, db, stepsFor[dialect], goose.WithTableName(versionTable))
	if err == nil {
		_, err = migrations.Up(ctx)
	}
	if err != nil {
		return fmt.Errorf("migrating: %w", err)
	}
	return nil
}
