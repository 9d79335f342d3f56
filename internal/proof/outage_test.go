package proof

import (
	"context"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"

	"fivesix/internal/store/pgtest"
	"fivesix/internal/testbin"
)

// survivesOutage breaks the store under load, and mends it without touching
// the server.
func survivesOutage(s *server, breakStore, mendStore func()) {
	s.t.Helper()
	id := s.mustCreate()
	load := startLoad(s)
	breakStore()
	games := load.awaitFailure()

	var probes sync.WaitGroup // together, since each may wait for a timeout
	expect := func(what string, status int, request func() reply) {
		probes.Go(func() {
			if r := request(); r.status != status {
				s.t.Errorf("%s in the outage: want %d, got %v", what, status, r)
			}
		})
	}
	expect("a new game", http.StatusServiceUnavailable, s.create)
	expect("a guess", http.StatusServiceUnavailable, func() reply { return s.guess(id, word(0), word(0)) })
	expect("/readyz", http.StatusServiceUnavailable, func() reply { return s.get("/readyz") })
	expect("/healthz", http.StatusOK, func() reply { return s.get("/healthz") })
	probes.Wait()

	// Readiness must return first: a balancer sends nothing else until it does.
	mendStore()
	waitFor(s.t, "/readyz to pass", func() bool { return s.get("/readyz").status == http.StatusOK })
	verifyGames(s, append(games, record{id: id, inDoubt: word(0)}))
	s.mustCreate()
}

func TestDatabaseDown(t *testing.T) {
	t.Parallel()
	p := startProxy(t, pgtest.Database(t))
	survivesOutage(start(t, p.store), func() { p.set(down) }, func() { p.set(up) })
}

func TestDatabaseHung(t *testing.T) {
	t.Parallel()
	p := startProxy(t, pgtest.Database(t))
	survivesOutage(start(t, p.store, shortStoreTimeout), func() { p.set(hung) }, func() { p.set(up) })
}

func TestReplyToCommitDropped(t *testing.T) {
	t.Parallel()
	p := startProxy(t, pgtest.Database(t))
	s := start(t, p.store)
	for _, key := range []string{word(0), ""} {
		id := s.mustCreate()
		p.dropNextCommit.Store(true)
		first := s.guess(id, word(0), key)
		if p.dropNextCommit.Load() {
			t.Fatalf("key %q: the proxy saw no commit, and the guess got %v", key, first)
		}
		if first.status != http.StatusServiceUnavailable && !first.shows(word(0)) {
			t.Errorf("key %q: want 503 or the one guess, got %v", key, first)
		}
		if r := s.mustRead(id); !r.shows(word(0)) {
			t.Errorf("key %q: the guess was committed once, but the game is %v", key, r)
		}
		if key != "" {
			verifyGames(s, []record{{id: id, inDoubt: key}})
		}
	}
}

func TestFailedStartHidesPassword(t *testing.T) {
	t.Parallel()
	const password = "never-to-be-shown"
	refused := func(t *testing.T, store string) {
		binary := testbin.Path(t)
		ctx, cancel := context.WithTimeout(t.Context(), testTimeout)
		defer cancel()
		cmd := testbin.Command(ctx, binary, "--addr", "127.0.0.1:0", "--store", store)
		output, err := cmd.CombinedOutput()
		if cmd.ProcessState.ExitCode() != 1 || !strings.Contains(string(output), "--store") {
			t.Errorf("want exit status 1 and an error that names --store, got %v: %s", err, output)
		}
		if strings.Contains(string(output), password) {
			t.Errorf("the error shows the password: %s", output)
		}
	}

	t.Run("wrong password", func(t *testing.T) {
		store, err := url.Parse(pgtest.Database(t))
		must(t, err)
		user := store.User.Username()
		if _, hasPassword := store.User.Password(); !hasPassword {
			user = "no_such_user" // refused even by a server that asks for no password
		}
		store.User = url.UserPassword(user, password)
		refused(t, store.String())
	})

	// Should one of these be accepted, it leads only to this proxy.
	p := listenAsProxy(t)
	p.set(down)
	go p.accept("", "")
	for name, pattern := range map[string]string{
		"bad port":           "postgres://me:PASSWORD@HOSTx/games",
		"bad escape":         "postgres://me:PASSWORD%zz@HOST/games",
		"space in password":  "postgres://me:a PASSWORD@HOST/games",
		"bad option":         "postgres://me:PASSWORD@HOST/games?sslmode=perhaps",
		"password as option": "postgres://me@HOST/games?password=PASSWORD&sslmode=perhaps",
		"misspelt scheme":    "postgress://me:PASSWORD@HOST/games",
		"database down":      "postgres://me:PASSWORD@HOST/games",
	} {
		store := strings.NewReplacer("PASSWORD", password, "HOST", p.listener.Addr().String()).Replace(pattern)
		t.Run(name, func(t *testing.T) { refused(t, store) })
	}
}
