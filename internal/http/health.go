package http

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"fivesix/internal/store"
)

const (
	healthPath = "/healthz"
	readyPath  = "/readyz"
)

func bindHealth(r *router, health store.Health) {
	r.GET(healthPath, sendHealthy)
	r.GET(readyPath, func(c echo.Context) error {
		if err := health.Ping(c.Request().Context()); err != nil {
			return err
		}
		return sendHealthy(c)
	})
}

func sendHealthy(c echo.Context) error {
	return sendJSON(c, http.StatusOK, map[string]string{"status": "ok"})
}

func isHealthCheck(c echo.Context) bool { return c.Path() == healthPath || c.Path() == readyPath }
