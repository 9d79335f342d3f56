// Package metrics counts and times what the service does, for Prometheus.
// Every label comes from a fixed set, and so holds none of a client's text.
package metrics

import (
	"net/http"
	"net/http/pprof"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"fivesix/internal/engine"
	"fivesix/internal/play"
)

// latencyBuckets run from a move in memory to a database that has timed out.
var latencyBuckets = []float64{.0001, .00025, .0005, .001, .0025, .005, .01, .025, .05, .1, .25, .5, 1, 2.5, 5, 10}

// Metrics are the figures of one server. They are safe for concurrent use.
type Metrics struct {
	registry *prometheus.Registry

	requestLatency *prometheus.HistogramVec
	storeLatency   *prometheus.HistogramVec
	storeErrors    *prometheus.CounterVec
}

// New makes metrics with a registry of their own.
func New() *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	register := promauto.With(registry)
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
	}
}

// RegisterGames reports the games that have begun and ended, as counts gives them.
func (m *Metrics) RegisterGames(counts func() play.Counts) {
	register := promauto.With(m.registry)
	register.NewCounterFunc(prometheus.CounterOpts{Name: "fivesix_games_begun_total", Help: "Games begun."},
		func() float64 { return float64(counts().Begun) })
	finished := func(outcome engine.Status) prometheus.CounterOpts {
		return prometheus.CounterOpts{
			Name: "fivesix_games_finished_total", Help: "Games finished, by outcome.", ConstLabels: prometheus.Labels{"outcome": outcome.String()},
		}
	}
	register.NewCounterFunc(finished(engine.Win), func() float64 { return float64(counts().Won) })
	register.NewCounterFunc(finished(engine.GameOver), func() float64 { return float64(counts().Lost) })
}

// RegisterRaces reports the streams that are open, and the races that they follow.
func (m *Metrics) RegisterRaces(watching func() (streams, races int)) {
	register := promauto.With(m.registry)
	register.NewGaugeFunc(prometheus.GaugeOpts{Name: "fivesix_open_streams", Help: "Streams of races that are open."},
		func() float64 { streams, _ := watching(); return float64(streams) })
	register.NewGaugeFunc(prometheus.GaugeOpts{Name: "fivesix_watched_races", Help: "Races that have a stream open."},
		func() float64 { _, races := watching(); return float64(races) })
}

// ObserveRequest records one answered request. The route is a method and a pattern,
// such as "POST /games/:id/guesses", and never a path.
func (m *Metrics) ObserveRequest(route string, status int, took time.Duration) {
	m.requestLatency.WithLabelValues(route, strconv.Itoa(status)).Observe(took.Seconds())
}

// Handler serves the metrics in Prometheus's format, and a CPU profile. The
// other profiles are left out, as one shows the command line, which may hold a password.
func (m *Metrics) Handler() http.Handler {
	routes := http.NewServeMux()
	routes.Handle("/", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	routes.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
	return routes
}
