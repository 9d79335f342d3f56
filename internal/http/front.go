package http

import (
	"fmt"
	"math/rand/v2"
	"net/netip"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"
)

// front is what every request goes through. It is one middleware and not five,
// because Echo builds its chain anew for each request.
func (h *handlers) front(route echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		line := logLine{began: h.play.Clock(), client: h.proxies.client(c.Request())}
		line.id = strconv.FormatUint(rand.Uint64()|1<<63, 16) // always 16 digits
		header := c.Response().Header()
		header[echo.HeaderXRequestID], header["Date"] = []string{line.id}, h.date.at(line.began)

		// An error is sent here, and not left to Echo, so that the log has its status.
		if err := h.admit(c, route, line.client, line.began); err != nil {
			line.errorCode = h.sendError(err, c)
		}
		h.record(c, &line)
		return nil
	}
}

// admit runs the route if CORS and the rate limit let the request through.
func (h *handlers) admit(c echo.Context, route echo.HandlerFunc, client netip.Addr, now time.Time) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v%s", cause, callers())
		}
	}()
	// CORS comes before the limit, or a browser could not read a 429. It
	// answers a preflight itself.
	if h.cors != nil && c.Request().Header[echo.HeaderOrigin] != nil {
		if err := h.cors(c); err != nil || c.Response().Committed {
			return err
		}
	}
	if !isHealthCheck(c) {
		if err := h.requests.charge(c, client, now); err != nil {
			return err
		}
	}
	return route(c)
}

// allowOrigins makes the step that sets CORS headers, or nil for no origins.
func allowOrigins(origins []string) echo.HandlerFunc {
	if len(origins) == 0 {
		return nil // Echo would take none to mean all
	}
	return middleware.CORSWithConfig(middleware.CORSConfig{
		AllowOrigins:  origins,
		AllowHeaders:  []string{echo.HeaderAuthorization, echo.HeaderContentType, headerIdempotencyKey, headerIfNoneMatch},
		ExposeHeaders: []string{"ETag", echo.HeaderLocation, echo.HeaderRetryAfter, echo.HeaderXRequestID},
		MaxAge:        7200, // the longest that Chromium honours
	})(func(echo.Context) error { return nil })
}
