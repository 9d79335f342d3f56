package http

import (
	"context"
	"net/http"

	"github.com/labstack/echo/v4"
	"golang.org/x/sync/singleflight"
	"golang.org/x/time/rate"

	"fivesix/api"
	"fivesix/internal/calendar"
	"fivesix/internal/store"
)

const (
	healthPath = "/healthz"
	readyPath  = "/readyz"

	pingsPerSecond = 10
)

func bindHealth(r *router, health store.Health, clock calendar.Clock) {
	ready := &readiness{health: health, clock: clock, pings: rate.NewLimiter(pingsPerSecond, pingsPerSecond)}
	r.GET(healthPath, sendHealthy)
	r.GET(readyPath, func(c echo.Context) error {
		if err := ready.check(); err != nil {
			return err
		}
		return sendHealthy(c)
	})
}

// readiness coalesces and rate-limits store pings. Health checks are exempt from the rate limit, and
// each ping writes to the database.
type readiness struct {
	health  store.Health
	clock   calendar.Clock
	pings   *rate.Limiter
	flight  singleflight.Group
	lastErr error
}

func (r *readiness) check() error {
	_, err, _ := r.flight.Do("", func() (any, error) {
		if r.pings.AllowN(r.clock(), 1) {
			// The store bounds the wait. A caller who hangs up must not fail the others' check.
			r.lastErr = r.health.Ping(context.Background())
		}
		return nil, r.lastErr
	})
	return err
}

func sendHealthy(c echo.Context) error {
	return sendJSON(c, http.StatusOK, api.Health{Status: "ok"})
}

func isHealthCheck(c echo.Context) bool { return c.Path() == healthPath || c.Path() == readyPath }
