package metrics

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"
	"github.com/prometheus/client_golang/prometheus"

	"fivesix/internal/store"
)

// Watch returns a store that times each call to inner, and counts its errors
// and the games that begin and finish in it.
func (m *Metrics) Watch(inner store.Store) store.Store { return watched{m, inner} }

// watched does not embed the store, so that leaving out a method fails to compile.
type watched struct {
	metrics *Metrics
	inner   store.Store
}

func (w watched) CreateGame(ctx context.Context, game store.Game) (err error) {
	defer w.record("create_game", time.Now(), &err)
	if err = w.inner.CreateGame(ctx, game); err == nil {
		w.metrics.begun.Inc()
		w.countIfOver(&game)
	}
	return err
}

func (w watched) Game(ctx context.Context, id uuid.UUID) (_ store.Game, err error) {
	defer w.record("game", time.Now(), &err)
	return w.inner.Game(ctx, id)
}

func (w watched) Recall(id uuid.UUID) (store.Game, bool) { return w.inner.Recall(id) }

func (w watched) UpdateGame(ctx context.Context, game store.Game) (err error) {
	defer w.record("update_game", time.Now(), &err)
	if err = w.inner.UpdateGame(ctx, game); err == nil {
		w.countIfOver(&game)
	}
	return err
}

// countIfOver counts a game once, as a finished game takes no more moves.
func (w watched) countIfOver(game *store.Game) {
	if outcome, isOver := w.metrics.finished[game.State.Status()]; isOver {
		outcome.Inc()
	}
}

func (w watched) CreatePlayer(ctx context.Context, player store.Player) (err error) {
	defer w.record("create_player", time.Now(), &err)
	return w.inner.CreatePlayer(ctx, player)
}

func (w watched) PlayerByToken(ctx context.Context, token store.TokenHash) (_ store.Player, err error) {
	defer w.record("player_by_token", time.Now(), &err)
	return w.inner.PlayerByToken(ctx, token)
}

func (w watched) UpdatePlayer(ctx context.Context, id uuid.UUID, change store.PlayerChange) (err error) {
	defer w.record("update_player", time.Now(), &err)
	return w.inner.UpdatePlayer(ctx, id, change)
}

func (w watched) DeletePlayer(ctx context.Context, id uuid.UUID) (err error) {
	defer w.record("delete_player", time.Now(), &err)
	return w.inner.DeletePlayer(ctx, id)
}

func (w watched) PlayerGames(ctx context.Context, id uuid.UUID, before store.Cursor, limit int) (_ []store.Game, err error) {
	defer w.record("player_games", time.Now(), &err)
	return w.inner.PlayerGames(ctx, id, before, limit)
}

func (w watched) Outcomes(ctx context.Context, id uuid.UUID, language string) (_ []store.Outcome, err error) {
	defer w.record("outcomes", time.Now(), &err)
	return w.inner.Outcomes(ctx, id, language)
}

func (w watched) CreatePuzzle(ctx context.Context, puzzle store.Puzzle) (err error) {
	defer w.record("create_puzzle", time.Now(), &err)
	return w.inner.CreatePuzzle(ctx, puzzle)
}

func (w watched) Puzzle(ctx context.Context, id uuid.UUID) (_ store.Puzzle, err error) {
	defer w.record("puzzle", time.Now(), &err)
	return w.inner.Puzzle(ctx, id)
}

func (w watched) KeepPuzzle(ctx context.Context, id uuid.UUID, until time.Time) (err error) {
	defer w.record("keep_puzzle", time.Now(), &err)
	return w.inner.KeepPuzzle(ctx, id, until)
}

func (w watched) Draws(ctx context.Context, language string) (_ []store.Draw, err error) {
	defer w.record("draws", time.Now(), &err)
	return w.inner.Draws(ctx, language)
}

func (w watched) Results(ctx context.Context, id uuid.UUID, limit int) (_ store.Results, err error) {
	defer w.record("results", time.Now(), &err)
	return w.inner.Results(ctx, id, limit)
}

func (w watched) Quicker(ctx context.Context, game store.Game) (_ int, err error) {
	defer w.record("quicker", time.Now(), &err)
	return w.inner.Quicker(ctx, game)
}

func (w watched) DeleteExpired(ctx context.Context, now time.Time, limit int) (_ int, err error) {
	defer w.record("delete_expired", time.Now(), &err)
	return w.inner.DeleteExpired(ctx, now, limit)
}

func (w watched) Ping(ctx context.Context) (err error) {
	defer w.record("ping", time.Now(), &err)
	return w.inner.Ping(ctx)
}

// operation is the series of one store method.
type operation struct {
	latency prometheus.Observer
	errors  prometheus.Counter
}

func (w watched) record(name string, began time.Time, err *error) {
	m := w.metrics
	series, found := m.operations.all()[name]
	if !found {
		series = operation{m.storeLatency.WithLabelValues(name), m.storeErrors.WithLabelValues(name)}
		m.operations.add(name, series)
	}
	series.latency.Observe(time.Since(began).Seconds())
	if isFailure(*err) {
		series.errors.Inc()
	}
}

// isFailure leaves out a healthy store's answers, and callers that hung up.
func isFailure(err error) bool {
	return err != nil && !errors.Is(err, store.ErrNotFound) && !errors.Is(err, store.ErrConflict) &&
		!errors.Is(err, context.Canceled)
}
