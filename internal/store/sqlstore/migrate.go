package sqlstore

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var embedded embed.FS

const versionTable = "fivesix_schema"

// checkSchema refuses a schema from a later release. It only reads.
func checkSchema(ctx context.Context, db *sql.DB) error {
	var found int
	if err := db.QueryRowContext(ctx, `SELECT coalesce(max(version_id), 0) FROM `+versionTable).Scan(&found); err != nil {
		return err
	}
	files, _ := embedded.ReadDir("migrations") // embedded, so it is there
	if known := len(files); found > known {
		return fmt.Errorf("the database has schema %d, and this release knows only up to %d; run a newer release", found, known)
	}
	return nil
}

// migrate brings the schema up to date, one transaction for each step.
func migrate(ctx context.Context, db *sql.DB, dialect goose.Dialect) error {
	files, _ := fs.Sub(embedded, "migrations") // fails only on a malformed name
	migrations, err := goose.NewProvider(dialect, db, files, goose.WithTableName(versionTable))
	if err == nil {
		_, err = migrations.Up(ctx)
	}
	if err != nil {
		return fmt.Errorf("migrating: %w", err)
	}
	return nil
}
