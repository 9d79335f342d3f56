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
	err = w.inner.UpdateGame(ctx, game)
	// A finished game takes no more moves, so it is counted once.
	if outcome, isOver := w.metrics.finished[game.State.Status()]; isOver && err == nil {
		outcome.Inc()
	}
	return err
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
