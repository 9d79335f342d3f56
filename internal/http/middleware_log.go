package http

import (
	"log/slog"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"fivesix/internal/calendar"
)

// recordRequests gives each answered request to the metrics and the log.
func recordRequests(routes []*echo.Route, log *slog.Logger, observe func(string, int, time.Duration), proxies trustedProxies, clock calendar.Clock) echo.MiddlewareFunc {
	names, logs := namesOf(routes), newRequestLogs(log)
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			began := clock()
			err := next(c)
			route, status, took := names.of(c), c.Response().Status, clock().Sub(began)
			if observe != nil {
				observe(route, status, took)
			}

			level := slog.LevelInfo
			if isHealthCheck(c) && status == http.StatusOK {
				level = slog.LevelDebug
			}
			if ctx := c.Request().Context(); log.Enabled(ctx, level) {
				line := slog.NewRecord(began, level, "request", 0)
				line.AddAttrs(
					slog.String("route", route), slog.Int("status", status), slog.Int64("duration_us", took.Microseconds()),
					slog.String("client", proxies.client(c.Request()).String()), slog.String("request_id", requestID(c)))
				if code, failed := c.Get(problemCodeKey).(string); failed {
					line.AddAttrs(slog.String("code", code))
				}
				_ = logs.of(c).Handler().Handle(ctx, line) // a log that cannot be written must not stop the game
			}
			return err
		}
	}
}

// requestLogs logs every ordinary request, since the rate limit bounds those. Failed, rate-limited and
// exempt requests are unbounded, so each of those kinds is sampled separately.
type requestLogs struct{ all, failed, limited, exempt *slog.Logger }

func newRequestLogs(log *slog.Logger) requestLogs {
	return requestLogs{
		all:     log,
		failed:  sampled(log, "failed requests"),
		limited: sampled(log, "rate-limited requests"),
		exempt:  sampled(log, "health checks and preflights"),
	}
}

func (l requestLogs) of(c echo.Context) *slog.Logger {
	switch status := c.Response().Status; {
	case isHealthCheck(c) || c.Request().Method == http.MethodOptions:
		return l.exempt
	case status == http.StatusTooManyRequests:
		return l.limited
	case status >= http.StatusInternalServerError:
		return l.failed
	default:
		return l.all
	}
}

// routeNames has the name of each method and pattern that is served.
type routeNames map[[2]string]string

func namesOf(routes []*echo.Route) routeNames {
	names := routeNames{}
	for _, route := range routes {
		names[[2]string{route.Method, route.Path}] = route.Method + " " + route.Path
	}
	return names
}

// of names a request by its method and pattern, such as "GET /games/:id". The path
// is never used, because whoever reads a game's id can play that game. The name is
// one of a fixed set, so it holds none of the client's text.
func (n routeNames) of(c echo.Context) string {
	method, pattern := c.Request().Method, c.Path()
	if name, served := n[[2]string{method, pattern}]; served {
		return name
	}
	if pattern == "" {
		return "unknown"
	}
	if method != http.MethodOptions {
		method = "OTHER"
	}
	return method + " " + pattern
}
