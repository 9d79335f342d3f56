package http

import (
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"runtime"
	"strconv"
	"strings"
	"time"

	"github.com/labstack/echo/v4"
)

// observe gives a request its id, turns its error or panic into a reply, and
// logs it. The line holds the route's pattern and never the path, because a
// game's id is the key to it.
func (h *handlers) observe(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		began, request := time.Now(), c.Request()
		id := strconv.FormatUint(rand.Uint64()|1<<63, 16) // always 16 digits
		c.Response().Header().Set(echo.HeaderXRequestID, id)

		// The error is sent here so that the log has its status.
		if err := recovering(next, c); err != nil {
			h.sendError(err, c)
		}

		status, level := c.Response().Status, slog.LevelInfo
		if isHealthCheck(c) && status < 300 {
			level = slog.LevelDebug
		}
		if handler := h.log.Handler(); handler.Enabled(request.Context(), level) {
			// A record made by hand spares the logger a walk up the stack.
			now := time.Now()
			line := slog.NewRecord(now, level, "request", 0)
			line.AddAttrs(
				slog.String("route", routeOf(c)),
				slog.Int("status", status),
				slog.Int64("duration_us", now.Sub(began).Microseconds()),
				slog.String("client", h.proxies.client(request).String()),
				slog.String("request_id", id),
			)
			_ = handler.Handle(request.Context(), line) // a log that cannot be written must not stop the game
		}
		return nil
	}
}

// routeOf is the method and pattern, such as "GET /games/:id". It is one of a
// fixed set, and so holds none of the client's text.
func routeOf(c echo.Context) string {
	if _, wrongMethod := c.Get(echo.ContextKeyHeaderAllow).(string); wrongMethod {
		if c.Request().Method == http.MethodOptions {
			return "OPTIONS " + c.Path()
		}
		return "unknown"
	}
	if c.Path() == "" {
		return "unknown"
	}
	return c.Request().Method + " " + c.Path()
}

func recovering(next echo.HandlerFunc, c echo.Context) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v%s", cause, callers())
		}
	}()
	return next(c)
}

// callers is a stack trace without the arguments, which could spell a secret.
func callers() string {
	var trace strings.Builder
	counters := make([]uintptr, 32)
	frames := runtime.CallersFrames(counters[:runtime.Callers(3, counters)])
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		fmt.Fprintf(&trace, "\n%s:%d", frame.Function, frame.Line)
	}
	return trace.String()
}
