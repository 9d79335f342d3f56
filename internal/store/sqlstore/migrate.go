package sqlstore

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// A step that both databases share is in migrations. One that they need written
// differently is in both migrations/sqlite and migrations/postgres.
//
//go:embed migrations
var migrations embed.FS

var (
	sqliteScripts   = scriptsFor("sqlite")
	postgresScripts = scriptsFor("postgres")
	newestSchema    = len(postgresScripts)
)

// scriptsFor returns the text of each of a database's steps, in order. Embedded files
// can always be listed and read.
func scriptsFor(database string) (scripts []string) {
	shared, _ := fs.Glob(migrations, "migrations/*.sql")
	own, _ := fs.Glob(migrations, "migrations/"+database+"/*.sql")
	files := slices.Concat(shared, own)
	slices.SortFunc(files, func(a, b string) int { return strings.Compare(path.Base(a), path.Base(b)) })
	for _, file := range files {
		script, _ := migrations.ReadFile(file)
		scripts = append(scripts, string(script))
	}
	return scripts
}

const (
	versionTable  = "fivesix_schema"
	selectVersion = `SELECT coalesce(max(version_id), 0) FROM ` + versionTable
)

// stepAfter is the SQL that takes a database from one schema to the next, and records that.
func stepAfter(version int, scripts []string) string {
	return fmt.Sprintf(`CREATE TABLE IF NOT EXISTS %[1]s (version_id BIGINT NOT NULL, is_applied BOOLEAN NOT NULL);
		%[2]s
		INSERT INTO %[1]s (version_id, is_applied) VALUES (%[3]d, TRUE);`, versionTable, scripts[version], version+1)
}

// checkVersion refuses a schema from a later release.
func checkVersion(found int) error {
	if found > newestSchema {
		return fmt.Errorf("the database has schema %d, and this release knows only up to %d; run a newer release", found, newestSchema)
	}
	return nil
}
