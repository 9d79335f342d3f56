package metrics

import (
	"context"
	"errors"
	"time"

	"fivesix/internal/store"
)

//go:generate go run ../../tools/storemetrics store_generated.go

// WatchStore returns a backend that times each call, and counts those that fail.
// Each is labelled with its method's name, such as create_game.
func (m *Metrics) WatchStore(backend store.Backend) store.Backend { return watched{m, backend} }

// watched has its methods in store_generated.go. It does not embed the backend, so
// the build fails until `go generate ./internal/metrics` has added a new method.
type watched struct {
	metrics *Metrics
	backend store.Backend
}

func (w watched) record(operation string, began time.Time, err *error) {
	w.metrics.storeLatency.WithLabelValues(operation).Observe(time.Since(began).Seconds())
	failures := w.metrics.storeErrors.WithLabelValues(operation) // which makes the series, at 0
	if isFailure(*err) {
		failures.Inc()
	}
}

// isFailure is false for the errors that a healthy store gives, and for a caller who hung up.
func isFailure(err error) bool {
	return err != nil && !errors.Is(err, store.ErrNotFound) && !errors.Is(err, store.ErrConflict) &&
		!errors.Is(err, store.ErrTooMany) && !errors.Is(err, context.Canceled)
}
