package metrics

import (
	"context"
	"errors"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"fivesix/internal/store"
)

//go:generate go run ../../tools/storemetrics store_generated.go

// InstrumentStore returns a backend that times each call, and counts those that fail.
// Each is labelled with its method's name, such as create_game.
func (m *Metrics) InstrumentStore(backend store.Backend) store.Backend {
	w := watched{backend: backend, series: map[string]series{}}
	for _, operation := range operations {
		w.series[operation] = series{m.storeLatency.WithLabelValues(operation), m.storeErrors.WithLabelValues(operation)}
	}
	return w
}

type series struct {
	latency  prometheus.Observer
	failures prometheus.Counter
}

// watched has its methods in store_generated.go. It does not embed the backend, so
// the build fails until `go generate ./internal/metrics` has added a new method.
type watched struct {
	backend store.Backend
	series  map[string]series // by operation
}

func (w watched) record(operation string, began time.Time, err *error) {
	series := w.series[operation]
	series.latency.Observe(time.Since(began).Seconds())
	if isFailure(*err) {
		series.failures.Inc()
	}
}

// isFailure is false for the errors that a healthy store gives, and for a caller who hung up.
func isFailure(err error) bool {
	return err != nil && !store.IsExpected(err) && !errors.Is(err, context.Canceled)
}
