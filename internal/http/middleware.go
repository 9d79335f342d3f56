package http

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"
)

// assignRequestID names a request in its reply and in the log. Unlike Echo's
// middleware it ignores an id that the client sent, which would be the client's
// own text in the log.
func assignRequestID(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		id := strconv.FormatUint(rand.Uint64()|1<<63, 16) // always 16 digits
		c.Response().Header().Set(echo.HeaderXRequestID, id)
		return next(c)
	}
}

func requestID(c echo.Context) string { return c.Response().Header().Get(echo.HeaderXRequestID) }

// recoverPanics turns a panic into an error. Unlike Echo's middleware it leaves
// the functions' arguments out of the stack trace, as they could spell a secret.
func recoverPanics(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) (err error) {
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("panic: %v%s", cause, stackTrace())
			}
		}()
		return next(c)
	}
}

func stackTrace() string {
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

// allowOrigins sets the CORS headers, and answers a preflight request itself.
func allowOrigins(origins []string, hasOperator bool) echo.MiddlewareFunc {
	headers := []string{echo.HeaderAuthorization, echo.HeaderContentType, headerIdempotencyKey, headerIfNoneMatch}
	if hasOperator {
		headers = append(headers, headerPlayer)
	}
	return middleware.CORSWithConfig(middleware.CORSConfig{
		// Echo would take an empty list to allow every origin.
		Skipper:       func(c echo.Context) bool { return len(origins) == 0 || c.Request().Header[echo.HeaderOrigin] == nil },
		AllowOrigins:  origins,
		AllowHeaders:  headers,
		ExposeHeaders: []string{headerETag, echo.HeaderLocation, echo.HeaderRetryAfter, echo.HeaderXRequestID, "Date"},
		MaxAge:        7200, // the longest that Chromium honours
	})
}
