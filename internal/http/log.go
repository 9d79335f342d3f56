package http

import (
	"fmt"
	"log/slog"
	"net/http"
	"net/netip"
	"runtime"
	"strings"
	"time"

	"github.com/labstack/echo/v4"
)

// record gives the metrics and the log the route's pattern and never the path,
// because a game's id is the key to it.
func (h *handlers) record(c echo.Context, id, code string, client netip.Addr, began time.Time) {
	ctx, status, level := c.Request().Context(), c.Response().Status, slog.LevelInfo
	route, took := routeOf(c), h.play.Clock().Sub(began)
	if h.observe != nil {
		h.observe(route, status, took)
	}
	if isHealthCheck(c) && status == http.StatusOK {
		level = slog.LevelDebug
	}
	if !h.log.Enabled(ctx, level) {
		return
	}
	// A record made by hand spares the logger a walk up the stack.
	line := slog.NewRecord(began, level, "request", 0)
	line.AddAttrs(
		slog.String("route", route),
		slog.Int("status", status),
		slog.Int64("duration_us", took.Microseconds()),
		slog.String("client", client.String()),
		slog.String("request_id", id),
	)
	if code != "" {
		line.AddAttrs(slog.String("code", code))
	}
	_ = h.log.Handler().Handle(ctx, line) // a log that cannot be written must not stop the game
}

// routeOf is the method and pattern, such as "GET /games/:id". It is one of a
// fixed set, and so holds none of the client's text.
func routeOf(c echo.Context) string {
	method := c.Request().Method
	if c.Path() == "" {
		return "unknown"
	} else if c.Get(echo.ContextKeyHeaderAllow) != nil && method != http.MethodOptions {
		method = "OTHER" // one that the route does not have
	}
	return method + " " + c.Path()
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
