package http

import (
	"fmt"
	"log/slog"
	"net/http"
	"runtime"
	"strings"

	"github.com/labstack/echo/v4"
)

// record gives the metrics and the log the route's pattern and never the path,
// because a game's id is the key to it.
func (h *handlers) record(c echo.Context, line *logLine) {
	line.route, line.status, line.took = h.routeOf(c), c.Response().Status, h.play.Clock().Sub(line.began)
	if h.observe != nil {
		h.observe(line.route, line.status, line.took)
	}
	level := slog.LevelInfo
	if isHealthCheck(c) && line.status == http.StatusOK {
		level = slog.LevelDebug
	}
	if level >= h.logLevel {
		line.level = level.String()
		text := takeBuffer()
		defer buffers.Put(text)
		text.Write(line.append(text.AvailableBuffer()))
		_, _ = h.logOutput.Write(text.Bytes()) // a log that cannot be written must not stop the game
	}
}

type route struct{ method, pattern string }

// routeOf is the method and pattern, such as "GET /games/:id". It is one of a
// fixed set, and so holds none of the client's text.
func (h *handlers) routeOf(c echo.Context) string {
	method, pattern := c.Request().Method, c.Path()
	if name, served := h.routeNames[route{method, pattern}]; served {
		return name
	} else if pattern == "" {
		return "unknown"
	} else if method != http.MethodOptions {
		method = "OTHER"
	}
	return method + " " + pattern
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
