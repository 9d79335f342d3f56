package sqlstore

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/pressly/goose/v3"
	goosedb "github.com/pressly/goose/v3/database"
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

// scripts returns the text of each step, in order.
func (s steps) scripts() (scripts []string, _ error) {
	files, err := s.Glob("*.sql")
	if err != nil {
		return nil, err
	}
	slices.SortFunc(files, func(a, b string) int { return strings.Compare(path.Base(a), path.Base(b)) })
	for _, file := range files {
		script, err := fs.ReadFile(s, file)
		if err != nil {
			return nil, err
		}
		scripts = append(scripts, string(script))
	}
	return scripts, nil
}

var creation = regexp.MustCompile(`(?m)^CREATE [A-Z ]*(?:TABLE|INDEX|VIEW|SEQUENCE|TYPE|FUNCTION) (?:IF NOT EXISTS )?(\w+)`)

// namesAdded lists the tables, indexes and the like that are first made after a version.
func namesAdded(scripts []string, version int) (added []string) {
	seen := map[string]bool{}
	for i, script := range scripts {
		for _, match := range creation.FindAllStringSubmatch(script, -1) {
			name := match[1]
			if i >= version && !seen[name] {
				added = append(added, name)
			}
			seen[name] = true
		}
	}
	return added
}

var (
	sqliteSteps   = steps{embedded, "migrations/sqlite"}
	postgresSteps = steps{embedded, "migrations/postgres"}
)

// newestSchema is the number of steps, which is the same for both databases.
func newestSchema() int {
	files, _ := postgresSteps.Glob("*.sql") // fails only on a malformed pattern
	return len(files)
}

const versionTable = "fivesix_schema"

// readVersion refuses a schema from a later release. It only reads.
func readVersion(ctx context.Context, db goosedb.DBTxConn) (found int, _ error) {
	if err := db.QueryRowContext(ctx, `SELECT coalesce(max(version_id), 0) FROM `+versionTable).Scan(&found); err != nil {
		return 0, err
	}
	if known := newestSchema(); found > known {
		return 0, fmt.Errorf("the database has schema %d, and this release knows only up to %d; run a newer release", found, known)
	}
	return found, nil
}

// migrateSQLite brings the schema up to date, one transaction for each step.
func migrateSQLite(ctx context.Context, db *sql.DB) error {
	migrations, err := goose.NewProvider(goose.DialectSQLite3, db, sqliteSteps, goose.WithTableName(versionTable))
	if err == nil {
		_, err = migrations.Up(ctx)
	}
	if err != nil {
		return fmt.Errorf("migrating: %w", err)
	}
	return nil
}
