package metrics

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/engine"
	"fivesix/internal/store"
	"fivesix/internal/store/memory"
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
			m.Request("POST /games", 201, 250*time.Millisecond)
			m.Request("POST /games", 201, time.Second)
			m.Request("POST /games", 429, 0)
			m.Request("GET /games/:id", 429, 0)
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

func TestRecordingAllocatesNothing(t *testing.T) {
	m := New()
	games, method := m.Watch(memory.New(1)), strings.Clone("POST")
	allocations := testing.AllocsPerRun(100, func() {
		m.Request(method+" /games/:id/guesses", 200, time.Millisecond)
		_, _ = games.Game(t.Context(), uuid.Nil)
	})
	if allocations != 0 {
		t.Errorf("got %v allocations", allocations)
	}
}

func TestRuntimeAndProcessAreReported(t *testing.T) {
	wantLines(t, New(), "# TYPE go_goroutines gauge", "# TYPE process_cpu_seconds_total counter")
}

func TestWatchCountsOnlyWhatWasSaved(t *testing.T) {
	m, ctx, now := New(), t.Context(), time.Now().UTC().Truncate(time.Millisecond)
	games := m.Watch(memory.New(2))
	want := func(got, want error) {
		t.Helper()
		if !errors.Is(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	}
	state, err := engine.Simulate("crane", []string{"moist", "crane"})
	want(err, nil)
	won := store.Game{ID: uuid.New(), State: state.After(0), CreatedAt: now, ExpiresAt: now.Add(time.Hour)}
	lost, extra := won, won
	lost.ID, extra.ID = uuid.New(), uuid.New()

	want(games.CreateGame(ctx, won), nil)
	want(games.CreateGame(ctx, won), store.ErrConflict)
	want(games.CreateGame(ctx, lost), nil)
	want(games.CreateGame(ctx, extra), store.ErrFull)
	_, err = games.Game(ctx, extra.ID)
	want(err, store.ErrNotFound)

	for attempts := 1; attempts <= 2; attempts++ {
		won.State = state.After(attempts)
		want(games.UpdateGame(ctx, won), nil)
	}
	want(games.UpdateGame(ctx, won), store.ErrConflict)
	wantLines(t, m, `fivesix_games_finished_total{outcome="game_over"} 0`)
	lost.State, err = lost.State.Resign()
	want(err, nil)
	want(games.UpdateGame(ctx, lost), nil)

	if got, err := games.Game(ctx, won.ID); got != won || err != nil {
		t.Errorf("read %+v, %v; want %+v", got, err, won)
	}
	if deleted, err := games.DeleteExpired(ctx, won.ExpiresAt, 10); deleted != 2 || err != nil {
		t.Errorf("deleted %d, %v; want 2", deleted, err)
	}
	want(games.Ping(ctx), nil)

	wantLines(t, m,
		`fivesix_games_begun_total 2`,
		`fivesix_games_finished_total{outcome="win"} 1`,
		`fivesix_games_finished_total{outcome="game_over"} 1`,
		`fivesix_store_duration_seconds_count{operation="create_game"} 4`,
		`fivesix_store_duration_seconds_count{operation="game"} 2`,
		`fivesix_store_duration_seconds_count{operation="update_game"} 4`,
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
		store.ErrFull:            true,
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
		m.Request("POST /games/:id/guesses", 200, time.Millisecond)
	}
}
