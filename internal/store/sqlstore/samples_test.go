package sqlstore

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/engine"
	"fivesix/internal/store"
	"fivesix/internal/store/storetest"
)

var writeSample = flag.Bool("write-sample", false, "write testdata for the newest schema")

// sample is a small database as one schema stored it. The files in testdata
// are never changed, and every later release must open them whole.
type sample struct {
	fill, check func(database, *Store)
}

var samples = []sample{
	{
		fill: func(d database, s *Store) {
			for _, game := range sampleGames() {
				storetest.Want(d, s.CreateGame(d.Context(), game), nil)
			}
		},
		check: func(d database, s *Store) {
			for _, game := range sampleGames() {
				storetest.WantStored(d, s, game)
			}
			storetest.Want(d, s.UpdateGame(d.Context(), storetest.Guess(sampleGames()[0], "crane")), nil)
		},
	},
}

func sampleGames() []store.Game {
	fresh := storetest.NewGame(time.Hour)
	resigned := fresh
	resigned.Language = "es"
	rules := engine.Rules{WordLength: 5, MaxAttempts: 8, Difficulty: engine.Ultra}
	resigned.State, _ = engine.Restore(rules, engine.WordOf("SEÑOR"), []engine.Word{engine.WordOf("SUEÑO")}, true)
	games := []store.Game{storetest.Guess(fresh, "candy"), storetest.Guess(storetest.Guess(fresh, "crank"), "crane"), resigned, fresh}
	for i := range games {
		games[i].ID = uuid.UUID{15: byte(i + 1)}
	}
	return games
}

func (d database) samplePath(schema int) string {
	return fmt.Sprintf("testdata/schema-%d.%s", schema, map[string]string{"sqlite": "sqlite", "postgres": "postgres.sql"}[d.kind])
}

func TestEverySchemaOpens(t *testing.T) {
	if files, _ := embedded.ReadDir("migrations"); len(files) != len(samples) {
		t.Fatal("add a sample for the new schema, and run this test with -write-sample")
	}
	if *writeSample {
		onBoth(t, writeNewestSample)
	}
	for i, sample := range samples {
		onBoth(t, func(d database) {
			content, err := os.ReadFile(d.samplePath(i + 1))
			storetest.Want(d, err, nil)
			if d.kind == "sqlite" {
				storetest.Want(d, os.WriteFile(d.address, content, 0o600), nil)
			} else {
				d.exec(string(content))
			}
			sample.check(d, d.open())
		})
	}
}

func writeNewestSample(d database) {
	samples[len(samples)-1].fill(d, d.open())
	path := d.samplePath(len(samples))
	if d.kind == "sqlite" {
		storetest.Want(d, BackUpSQLite(d.Context(), d.address, path), nil)
		return
	}
	dump, err := exec.Command("pg_dump", "--inserts", "--no-owner", d.address).Output()
	storetest.Want(d, err, nil)
	script := regexp.MustCompile(`(?m)^(--.*|SET .*|\\.*|)\n`).ReplaceAllString(string(dump), "")
	storetest.Want(d, os.WriteFile(path, []byte(strings.TrimSpace(script)+"\n"), 0o644), nil)
}
