package proof

import (
	"testing"

	"fivesix/internal/store/pgtest"
)

func TestKilledUnderLoad(t *testing.T) {
	t.Parallel()
	t.Run("SQLite", func(t *testing.T) { killRepeatedly(t, sqliteStore(t)) })
	t.Run("PostgreSQL", func(t *testing.T) { killRepeatedly(t, pgtest.Database(t)) })
}

// killRepeatedly goes on until a kill has fallen between a commit and its
// reply, which is the case that could count a guess twice.
func killRepeatedly(t *testing.T, store string) {
	const fewestKills, mostKills = 5, 100
	var all []record
	s, kills, saved := start(t, store), 0, 0
	for ; kills < fewestKills || saved == 0; kills++ {
		if kills == mostKills {
			t.Fatalf("%d kills left no guess saved but unanswered", kills)
		}
		load := startLoad(s)
		s.kill()
		games := load.awaitFailure()
		s = start(t, store)
		saved += verifyGames(s, games)
		all = append(all, games...)
	}
	verifyGames(s, all) // later kills must not have harmed earlier games
	t.Logf("%d kills, %d games, %d guesses saved but unanswered", kills, len(all), saved)
}

func TestPostgreSQLRestartedUnderLoad(t *testing.T) {
	t.Parallel()
	cluster := pgtest.Private(t)
	store, err := cluster.NewDatabase()
	must(t, err)
	s := start(t, store)
	for range 2 {
		survivesOutage(s, func() { must(t, cluster.Crash()) }, func() { must(t, cluster.Restart()) })
	}
}
