package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"fivesix/internal/catalog"
	"fivesix/internal/expiry"
	api "fivesix/internal/http"
	meters "fivesix/internal/metrics"
	"fivesix/internal/services"
	"fivesix/internal/store"
	"fivesix/internal/store/pgtest"
	"fivesix/internal/store/teststore"
	wordlists "fivesix/internal/words"
)

// TestMain lets the test binary be started as bare Echo, as loadgen is.
func TestMain(m *testing.M) {
	if slices.Contains(os.Args, bareCommand) {
		main()
		return
	}
	m.Run()
}

// wantError wants an error with the text in it or, given no text, no error.
func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if (err == nil) != (text == "") || err != nil && !strings.Contains(err.Error(), text) {
		t.Fatalf("got the error %v, want %q", err, text)
	}
}

func listen(t *testing.T, handler http.HandlerFunc) (addr string) {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.Listener.Addr().String()
}

// stub gives every request the same reply.
func stub(t *testing.T, status int, body string) (addr string) {
	return listen(t, func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	})
}

// serve runs the real service in this process.
func serve(t *testing.T, backend store.Backend) *server {
	languages, err := wordlists.BuiltIn()
	wantError(t, err, "")
	m := meters.New()
	service := services.New(services.Config{
		Store: m.InstrumentStore(backend), Catalog: catalog.Catalog{Languages: languages, AllowVariants: true},
		Lifetimes: expiry.Lifetimes{Game: time.Hour, Player: time.Hour}, Clock: time.Now,
	})
	m.RegisterRaces(service.Races.Watching)
	handler := api.NewServer(service, slog.New(slog.DiscardHandler), api.Config{}).Handler
	return &server{addr: listen(t, handler.ServeHTTP), metricsAddr: listen(t, m.Handler().ServeHTTP)}
}

func TestBareEchoIsMeasuredAndAnUncleanExitFails(t *testing.T) {
	use := func(s *server) error {
		_, err := measure(t.Context(), s.addr, workloads["games"], 0, time.Second)
		return err
	}
	wantError(t, withServer(t.Context(), command{os.Args[0], bareCommand, "--addr", "overridden"}, use), "")
	wantError(t, withServer(t.Context(), command{os.Args[0], bareCommand, "--misspelt"}, use), "ended with exit status 2")
}

func TestAWrongReplyFailsAMeasurement(t *testing.T) {
	_, err := measure(t.Context(), stub(t, 503, "full"), workloads["games"], 0, time.Minute)
	wantError(t, err, "POST /games: unexpected status 503: full")

	_, err = measure(t.Context(), stub(t, 201, ""), workloads["games"], 0, 0)
	wantError(t, err, "no request began")
	_, err = scrape(t.Context(), &server{metricsAddr: stub(t, 200, "go_goroutines 1\n")})
	wantError(t, err, "the metrics lack")

	c := dialFast(t.Context(), stub(t, 200, `{"me":null}`))
	c.expect("GET /results", `"me":{`)
	wantError(t, c.err, "the reply lacks")
}

func TestSeededPlaysAndVisitsWinTheSameDaily(t *testing.T) {
	backend := teststore.New(t)
	wantError(t, seed{workloads["games"], 10}.into(t.Context(), backend), "")
	wantError(t, seed{workloads["day"], 200}.into(t.Context(), backend), "")
	addr := serve(t, backend).addr
	wantError(t, seed{workloads["day"], 130}.throughAPI(t.Context(), addr), "")

	c := dialFast(t.Context(), addr)
	// The one loss is that of the player who resigned to learn the secret.
	c.expect("GET /puzzles/"+field(c.call(dailyRoute, "", 200), "id")+"/results", `"played":331,"won":330,`)
	wantError(t, c.err, "")
}

func TestPostgreSQLWithoutFsyncIsRefused(t *testing.T) {
	cluster := pgtest.Private(t)
	database, err := cluster.NewDatabase()
	wantError(t, err, "")
	connect := func() *pgx.Conn {
		conn, err := pgx.Connect(t.Context(), database)
		wantError(t, err, "")
		return conn
	}
	_, err = connect().Exec(t.Context(), "ALTER SYSTEM SET fsync = off")
	wantError(t, errors.Join(err, cluster.Crash(), cluster.Restart()), "")
	_, err = seedPostgres(t.Context(), connect(), seed{})
	wantError(t, err, "fsync off")
}

func Example_comparePairs() {
	rates := func(name string, values ...float64) func() (throughput, error) {
		return func() (next throughput, _ error) {
			fmt.Println(name)
			next.perSecond, values = values[0], values[1:]
			return next, nil
		}
	}
	_ = comparePairs(3, rates("service", 30, 10, 25), rates("bare", 40, 20, 100))
	// Output:
	// pair    service req/s  p50 ms  p99 ms     bare req/s  p50 ms  p99 ms   ratio
	// service
	// bare
	// 1                  30    0.00    0.00             40    0.00    0.00   0.750
	// bare
	// service
	// 2                  10    0.00    0.00             20    0.00    0.00   0.500
	// service
	// bare
	// 3                  25    0.00    0.00            100    0.00    0.00   0.250
	// median             25    0.00    0.00             40    0.00    0.00   0.500
}

func TestRacesOnTwoReplicas(t *testing.T) {
	backend := teststore.New(t)
	servers := []*server{serve(t, backend), serve(t, backend)}
	b := raceBenchmark{races: 3, rows: 3, interval: 50 * time.Millisecond, timeout: time.Minute}
	racers, start, err := b.setUp(t.Context(), servers)
	wantError(t, err, "")
	guesses, err := b.play(t.Context(), racers, start)
	wantError(t, err, "")
	// Twelve racers each have two rows after the warm-up, which three others see.
	if delays := delaysMS(racers); len(guesses) != 24 || len(delays) != 72 || slices.Min(delays) < 0 {
		t.Errorf("got %d guesses, and the delays %v", len(guesses), delays)
	}
	wantError(t, racers[0].watch(1, 0), "a stream missed 4 rows")
	_, err = b.idleCallRate(t.Context(), servers, 13)
	wantError(t, err, "idle streams: got 12")
}

func TestStoreCallsMustNotGrowWithStreams(t *testing.T) {
	// Each scrape finds a thousand times the calls of the last.
	calls := 1
	addr := listen(t, func(w http.ResponseWriter, _ *http.Request) {
		calls *= 1000
		fmt.Fprintln(w, "process_resident_memory_bytes 1\ngo_goroutines 1\nprocess_open_fds 1\nfivesix_store_duration_seconds_count", calls)
	})
	wantError(t, raceBenchmark{}.checkPolling(t.Context(), nil, []*server{{metricsAddr: addr}}), "three times the streams")
}

func TestASchoolFailsOnADeadPageOrALatePupil(t *testing.T) {
	ctx, giveUp := context.WithCancel(t.Context())
	defer giveUp()
	addr := listen(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/app.js" {
			w.WriteHeader(http.StatusTooManyRequests)
			giveUp()
		}
		_, _ = io.WriteString(w, `<script src="./app.js">`)
	})
	var s school
	wantError(t, s.check(racingWithin), "")
	wantError(t, s.check(racingWithin+time.Second), "until every pupil was racing")
	wantError(t, newBrowser(ctx, addr, &s).openPage(ctx), "failed to load")
	wantError(t, s.check(racingWithin), "dead pages: got 1")
}
