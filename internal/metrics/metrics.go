// Package metrics counts and times what the service does, for Prometheus.
// Every label comes from a fixed set, and so holds none of a client's text.
package metrics

import (
	"maps"
	"net/http"
	"net/http/pprof"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"fivesix/internal/engine"
)

// latencyBuckets run from a move in memory to a database that has timed out.
var latencyBuckets = []float64{.0001, .00025, .0005, .001, .0025, .005, .01, .025, .05, .1, .25, .5, 1, 2.5, 5, 10}

// Metrics are the figures of one server. They are safe for concurrent use.
type Metrics struct {
	registry *prometheus.Registry

	requestLatency *prometheus.HistogramVec
	storeLatency   *prometheus.HistogramVec
	storeErrors    *prometheus.CounterVec
	begun          prometheus.Counter
	finished       map[engine.Status]prometheus.Counter

	requests   cache[reply, prometheus.Observer]
	operations cache[string, operation]
}

type reply struct {
	route  string
	status int
}

// New makes metrics with a registry of their own.
func New() *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	register := promauto.With(registry)
	finished := register.NewCounterVec(prometheus.CounterOpts{
		Name: "fivesix_games_finished_total", Help: "Games finished, by outcome.",
	}, []string{"outcome"})

	return &Metrics{
		registry: registry,
		requestLatency: register.NewHistogramVec(prometheus.HistogramOpts{
			Name: "fivesix_request_duration_seconds", Help: "Time taken to answer a request.", Buckets: latencyBuckets,
		}, []string{"route", "status"}),
		storeLatency: register.NewHistogramVec(prometheus.HistogramOpts{
			Name: "fivesix_store_duration_seconds", Help: "Time taken by a call to the store.", Buckets: latencyBuckets,
		}, []string{"operation"}),
		storeErrors: register.NewCounterVec(prometheus.CounterOpts{
			Name: "fivesix_store_errors_total", Help: "Calls to the store that failed.",
		}, []string{"operation"}),
		begun: register.NewCounter(prometheus.CounterOpts{Name: "fivesix_games_begun_total", Help: "Games begun."}),
		finished: map[engine.Status]prometheus.Counter{
			engine.Win:      finished.WithLabelValues(engine.Win.String()),
			engine.GameOver: finished.WithLabelValues(engine.GameOver.String()),
		},
	}
}

// Request records one answered request. The route is a method and a pattern,
// such as "POST /games/:id/guesses", and never a path.
func (m *Metrics) Request(route string, status int, took time.Duration) {
	latency, found := m.requests.all()[reply{route, status}]
	if !found {
		kept := strings.Clone(route) // so that the caller's string can stay on its stack
		latency = m.requestLatency.WithLabelValues(kept, strconv.Itoa(status))
		m.requests.add(reply{kept, status}, latency)
	}
	latency.Observe(took.Seconds())
}

// Handler serves the metrics in Prometheus's format, and a CPU profile. The
// other profiles are left out: one shows the command line, and so a password.
func (m *Metrics) Handler() http.Handler {
	routes := http.NewServeMux()
	routes.Handle("/", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	routes.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
	return routes
}

// cache finds a series without the lock and the label checks that Prometheus's
// own lookup costs. Adding copies it whole, which suits a small, fixed set.
type cache[K comparable, V any] struct {
	adding  sync.Mutex
	entries atomic.Pointer[map[K]V]
}

func (c *cache[K, V]) all() map[K]V {
	if entries := c.entries.Load(); entries != nil {
		return *entries
	}
	return nil
}

func (c *cache[K, V]) add(key K, value V) {
	c.adding.Lock()
	defer c.adding.Unlock()
	entries := map[K]V{key: value}
	maps.Copy(entries, c.all())
	c.entries.Store(&entries)
}
