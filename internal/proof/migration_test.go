package proof

import (
	"database/sql"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	_ "github.com/jackc/pgx/v5/stdlib"
	_ "github.com/ncruces/go-sqlite3/driver"

	"fivesix/internal/store/pgtest"
	"fivesix/internal/testbin"
)

const storedWins = 30_000

// insertWins gives the challenge in the sample of schema 2 so many wins. Its verb takes SQL for a random id.
const insertWins = `UPDATE puzzles SET expires_at = 253370764800000;
	UPDATE players SET expires_at = 253370764800000;
	WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < %d)
	INSERT INTO games SELECT %s, version, games.language, games.max_attempts, games.difficulty, games.dictionary, games.secret, guesses,
		key_hashes, resigned, created_at, games.expires_at, owner, puzzles.id, 0, FALSE, score, n FROM games, puzzles, numbers WHERE puzzles.day = 0`

func TestKilledWhileMigrating(t *testing.T) {
	t.Parallel()
	testbin.Path(t)
	sample := func(t *testing.T, kind string) []byte {
		content, err := os.ReadFile(filepath.Join(testbin.Root, "internal/store/sqlstore/testdata/schema-2."+kind))
		must(t, err)
		return content
	}
	run := func(t *testing.T, driver, address, script string) {
		db, err := sql.Open(driver, address)
		must(t, err)
		defer db.Close()
		_, err = db.Exec(script)
		must(t, err)
	}
	t.Run("SQLite", func(t *testing.T) {
		path := filepath.Join(t.TempDir(), "games.db")
		must(t, os.WriteFile(path, sample(t, "sqlite"), 0o600))
		run(t, "sqlite3", path, fmt.Sprintf(insertWins, storedWins, `randomblob(16)`))
		killUntilMigrated(t, "sqlite:"+path)
	})
	t.Run("PostgreSQL", func(t *testing.T) {
		database := pgtest.Database(t)
		run(t, "pgx", database, string(sample(t, "postgres.sql")))
		run(t, "pgx", database, fmt.Sprintf(insertWins, storedWins, `uuid_send(gen_random_uuid())`))
		killUntilMigrated(t, database)
	})
}

// killUntilMigrated gives each start half as long again as the last.
func killUntilMigrated(t *testing.T, store string) {
	midway := 0
	for life := 30 * time.Millisecond; ; life += life / 2 {
		s := launch(t, testbin.Path(t), store)
		killer := time.AfterFunc(life, func() { _ = s.cmd.Process.Kill() })
		_, err := s.stdout.ReadString('\n')
		killer.Stop()
		s.kill()
		if err == nil {
			break
		}
		if life > testTimeout {
			t.Fatal("no start ends its migration")
		} else if strings.Contains(s.log.String(), "migrating the database") {
			midway++
		}
	}
	if midway == 0 {
		t.Fatal("no kill fell within the migration")
	}
	results := start(t, store).get("/puzzles/00000000-0000-0000-0000-000000000007/results")
	if got := decode[struct{ Played, Won int }](t, results, http.StatusOK); got.Played != storedWins || got.Won != storedWins {
		t.Errorf("after %d kills, the results are %+v", midway, got)
	}
}
