package http

import (
	"net/http"

	"github.com/labstack/echo/v4"
)

const (
	healthPath = "/healthz"
	readyPath  = "/readyz"
)

func isHealthCheck(c echo.Context) bool { return c.Path() == healthPath || c.Path() == readyPath }

func health(c echo.Context) error {
	return sendJSON(c, http.StatusOK, map[string]string{"status": "ok"})
}

func (h *handlers) ready(c echo.Context) error {
	if err := h.play.Store.Ping(c.Request().Context()); err != nil {
		return err
	}
	return health(c)
}
