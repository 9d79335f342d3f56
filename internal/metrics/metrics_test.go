package metrics

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/auth"
	"fivesix/internal/catalog"
	"fivesix/internal/engine"
	"fivesix/internal/expiry"
	"fivesix/internal/play"
	"fivesix/internal/services"
	"fivesix/internal/store"
	"fivesix/internal/store/storetest"
	"fivesix/internal/store/teststore"
	"fivesix/internal/words"
)

func scrape(m *Metrics) string {
	page := httptest.NewRecorder()
	m.Handler().ServeHTTP(page, httptest.NewRequest(http.MethodGet, "/metrics", nil))
	return page.Body.String()
}

func wantLines(t *testing.T, m *Metrics, lines ...string) {
	t.Helper()
	page := scrape(m)
	for _, line := range lines {
		if !strings.Contains(page, "\n"+line+"\n") {
			t.Errorf("the metrics lack the line %s", line)
		}
	}
}

func TestRequestsAreCountedByRouteAndStatus(t *testing.T) {
	m := New()
	var clients sync.WaitGroup
	for range 8 {
		clients.Go(func() {
			m.ObserveRequest("POST /games", 201, 250*time.Millisecond)
			m.ObserveRequest("POST /games", 201, time.Second)
			m.ObserveRequest("POST /games", 429, 0)
			m.ObserveRequest("GET /games/:id", 429, 0)
		})
	}
	clients.Wait()
	wantLines(t, m,
		`fivesix_request_duration_seconds_count{route="POST /games",status="201"} 16`,
		`fivesix_request_duration_seconds_sum{route="POST /games",status="201"} 10`,
		`fivesix_request_duration_seconds_bucket{route="POST /games",status="201",le="0.5"} 8`,
		`fivesix_request_duration_seconds_count{route="POST /games",status="429"} 8`,
		`fivesix_request_duration_seconds_count{route="GET /games/:id",status="429"} 8`,
	)
}

func TestRuntimeAndProcessAreReported(t *testing.T) {
	wantLines(t, New(), "# TYPE go_goroutines gauge", "# TYPE process_cpu_seconds_total counter")
}

// failingStore cannot create games while it is down.
type failingStore struct {
	store.Backend
	isDown bool
}

func (f *failingStore) CreateGame(ctx context.Context, game store.Game) error {
	if f.isDown {
		return store.ErrUnavailable
	}
	return f.Backend.CreateGame(ctx, game)
}

func TestOnlySavedGamesAreCounted(t *testing.T) {
	m, ctx, nobody := New(), t.Context(), auth.Caller{}
	languages, err := words.BuiltIn()
	storetest.Want(t, err, nil)
	kept := &failingStore{Backend: teststore.New(t)}
	backend := m.InstrumentStore(kept)
	games := services.New(services.Config{
		Store: backend, Catalog: catalog.Catalog{Languages: languages}, Lifetimes: expiry.Lifetimes{Game: time.Hour}, Clock: time.Now,
	}).Play
	m.RegisterGames(games.Counts)
	begin := func(want error) uuid.UUID {
		game, err := games.NewGame(ctx, nobody, play.Options{Options: catalog.Options{Secret: new("crane")}})
		storetest.Want(t, err, want)
		return game.ID
	}
	won, lost := begin(nil), begin(nil)
	kept.isDown = true
	begin(store.ErrUnavailable)
	_, err = games.Game(ctx, nobody, uuid.New())
	storetest.Want(t, err, play.ErrGameNotFound)

	for _, word := range []string{"moist", "crane", "crane"} { // the last is a retry
		_, err = games.Guess(ctx, nobody, won, play.Guess{Text: word, Key: word})
		storetest.Want(t, err, nil)
	}
	wantLines(t, m, `fivesix_games_finished_total{outcome="game_over"} 0`)
	for _, want := range []error{nil, engine.ErrFinished} {
		_, err = games.Resign(ctx, nobody, lost)
		storetest.Want(t, err, want)
	}
	if deleted, err := backend.DeleteExpired(ctx, store.Never, 10); deleted != 2 || err != nil {
		t.Errorf("deleted %d, %v; want 2", deleted, err)
	}
	storetest.Want(t, backend.Ping(ctx), nil)

	wantLines(t, m,
		`fivesix_games_begun_total 2`,
		`fivesix_games_finished_total{outcome="win"} 1`,
		`fivesix_games_finished_total{outcome="game_over"} 1`,
		`fivesix_store_duration_seconds_count{operation="create_game"} 3`,
		`fivesix_store_duration_seconds_count{operation="game"} 3`,
		`fivesix_store_duration_seconds_count{operation="update_game"} 3`,
		`fivesix_store_duration_seconds_count{operation="delete_expired"} 1`,
		`fivesix_store_duration_seconds_count{operation="ping"} 1`,
		`fivesix_store_errors_total{operation="create_game"} 1`,
		`fivesix_store_errors_total{operation="game"} 0`,
		`fivesix_store_errors_total{operation="update_game"} 0`,
	)
}

func TestWhatCountsAsAFailure(t *testing.T) {
	for err, want := range map[error]bool{
		store.ErrUnavailable:     true,
		context.DeadlineExceeded: true,
		store.ErrNotFound:        false,
		store.ErrConflict:        false,
		context.Canceled:         false,
	} {
		if got := isFailure(fmt.Errorf("wrapped: %w", err)); got != want {
			t.Errorf("%v: got %t, want %t", err, got, want)
		}
	}
}

func BenchmarkRequest(b *testing.B) {
	m := New()
	for b.Loop() {
		m.ObserveRequest("POST /games/:id/guesses", 200, time.Millisecond)
	}
}
