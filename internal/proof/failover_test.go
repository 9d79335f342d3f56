package proof

import (
	"net/http"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"

	"fivesix/internal/store/pgtest"
)

func TestAFailoverThatLosesAMoveLosesNoOther(t *testing.T) {
	t.Parallel()
	primary := pgtest.Private(t)
	database, err := primary.NewDatabase()
	must(t, err)
	id := start(t, database).mustCreate()
	standby := primary.Standby(t)
	store := pgtest.OnHosts(t, database, primary.Host(), standby.Host())
	a, b := start(t, store), start(t, store)

	must(t, standby.Crash()) // so that it misses the next move
	if r := a.mustGuess(id, "CANDY"); !r.shows("CANDY") {
		t.Fatalf("before the failover, got %v", r)
	}
	must(t, primary.Crash())
	must(t, standby.Restart())
	must(t, standby.Promote())
	// A move that failed would make A forget the game, and the test would prove nothing.
	waitFor(t, "A to find the new primary", func() bool { return a.create().status == http.StatusCreated })

	if r := b.mustGuess(id, "SLATE"); !r.shows("SLATE") {
		t.Fatalf("the failover should have lost CANDY, but B got %v", r)
	}
	for _, r := range []reply{a.guess(id, "MOIST", "MOIST"), a.mustRead(id), b.mustRead(id)} {
		if !r.shows("SLATE", "MOIST") {
			t.Errorf("want SLATE and MOIST, got %v", r)
		}
	}
}

func TestFailoverUnderLoad(t *testing.T) {
	t.Parallel()
	primary := pgtest.Private(t)
	database, err := primary.NewDatabase()
	must(t, err)
	standby := primary.Standby(t)
	requireStandby(t, database, "*")
	s := start(t, pgtest.OnHosts(t, database, primary.Host(), standby.Host()))
	// The old primary comes back as a standby, and is still the first host in the URL.
	survivesOutage(s, func() { must(t, primary.Demote()) }, func() { must(t, standby.Promote()) })
}

func TestSynchronousStandbyDown(t *testing.T) {
	t.Parallel()
	database, err := pgtest.Private(t).NewDatabase()
	must(t, err)
	s := start(t, database, shortStoreTimeout)
	id := s.mustCreate()
	requireStandby(t, database, "absent")

	var requests sync.WaitGroup // together, since each waits for a timeout
	for _, request := range []func() reply{
		func() reply { return s.guess(id, "CANDY", "CANDY") },
		func() reply { return s.get("/readyz") },
	} {
		requests.Go(func() {
			if r := request(); r.status != http.StatusServiceUnavailable {
				t.Errorf("with no standby to confirm it, got %v", r)
			}
		})
	}
	requests.Wait()
	// The manual warns of this: the retry confirms a move that is on one disk only.
	if r := s.mustGuess(id, "CANDY"); !r.shows("CANDY") {
		t.Errorf("the retry got %v", r)
	}
}

// requireStandby makes every commit on a server wait for the standby of this name.
func requireStandby(t *testing.T, database, name string) {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), database)
	must(t, err)
	defer conn.Close(t.Context())
	for _, statement := range []string{`ALTER SYSTEM SET synchronous_standby_names = '` + name + `'`, `SELECT pg_reload_conf()`} {
		_, err = conn.Exec(t.Context(), statement)
		must(t, err)
	}

	waitFor(t, "the setting to take effect", func() bool {
		var names string
		must(t, conn.QueryRow(t.Context(), `SHOW synchronous_standby_names`).Scan(&names))
		return names == name
	})
	// Commits begin to wait only when the checkpointer has read the setting too.
	_, err = conn.Exec(t.Context(), `CHECKPOINT`)
	must(t, err)
}
