package http

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/labstack/echo/v4"

	"fivesix/api"
	"fivesix/internal/apperr"
	"fivesix/internal/engine"
	"fivesix/internal/ratelimit"
	"fivesix/internal/store"
)

// The errors that no package of ours returns.
var (
	errNoRoute     = apperr.NotFound("not_found", "there is no such route; /docs lists them")
	errWrongMethod = &apperr.Error{Status: 405, Code: "method_not_allowed", Message: "the Allow header lists this route's methods"}
	errInternal    = &apperr.Error{Status: 500, Code: "internal_error", Message: "the server's log has the cause, under this reply's X-Request-Id"}
	errCancelled   = apperr.Busy("the request was cancelled")
)

const unavailableForSeconds = 5

// classify returns the kind of an error, and as much of its text as a client may see.
func classify(err error) (kind *apperr.Error, detail string) {
	kind, known := errors.AsType[*apperr.Error](err)
	switch {
	case known && kind.Status < http.StatusInternalServerError:
		return kind, err.Error()
	case known: // the cause of an outage may name a host or a user, so it is only logged
	case errors.Is(err, echo.ErrNotFound):
		kind = errNoRoute
	case errors.Is(err, echo.ErrMethodNotAllowed):
		kind = errWrongMethod
	case errors.Is(err, context.Canceled):
		kind = errCancelled
	default:
		kind = errInternal
	}
	return kind, kind.Message
}

// problemOf makes an error reply, as RFC 9457 has it.
func problemOf(err error) api.Problem {
	kind, detail := classify(err)
	reply := api.Problem{
		Type:   "urn:fivesix:problem:" + kind.Code,
		Title:  cmp.Or(kind.Title, capitalised(strings.ReplaceAll(kind.Code, "_", " "))),
		Status: kind.Status,
		Detail: capitalised(detail),
		Code:   kind.Code,
		Field:  nullIfZero(kind.Field),
	}
	if clue, ok := errors.AsType[engine.Clue](err); ok {
		reply.Clue = &api.Clue{Demand: clue.Constraint.String(), Letter: clue.Letter.String(), Place: nullIfZero(clue.Place)}
		if clue.Place == 0 {
			reply.Clue.Count = &clue.Count
		}
	}
	return reply
}

func isType[E error](err error) bool {
	_, is := errors.AsType[E](err)
	return is
}

// problemCodeKey is where a request's context holds the code of the problem that
// was sent, for the log.
const problemCodeKey = "problem code"

// sendProblems answers a handler's error. Echo's own error handler would run after
// all the middleware, which is too late for the log to have the reply's status.
func sendProblems(log *slog.Logger) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if err := next(c); err != nil && c.Response().Committed {
				abortResponse(c, err, log)
			} else if err != nil {
				sendProblem(c, err, log)
			}
			return nil
		}
	}
}

func sendProblem(c echo.Context, err error, log *slog.Logger) {
	reply := problemOf(err)
	header := c.Response().Header()
	logCause(c, err, log)
	if reply.Status == http.StatusUnauthorized {
		header.Set(echo.HeaderWWWAuthenticate, "Bearer")
	}
	if reply.Status == http.StatusServiceUnavailable {
		header.Set(echo.HeaderRetryAfter, strconv.Itoa(unavailableForSeconds))
	}
	exceeded, isLimited := errors.AsType[ratelimit.Exceeded](err)
	if isLimited {
		header.Set(echo.HeaderRetryAfter, strconv.Itoa(exceeded.Seconds))
	}
	c.Set(problemCodeKey, reply.Code)
	// If the reply cannot be written, there is nobody left to tell.
	if isLimited && isNavigation(c) {
		_ = sendBusyPage(c, exceeded.Seconds)
		return
	}
	if reply.Code == errNoRoute.Code && isBrowsing(c.Request()) {
		_ = sendNotFoundPage(c)
		return
	}
	_ = sendAs(c, reply.Status, "application/problem+json", reply)
}

// abortResponse aborts a response that failed after its headers were sent. A past write deadline makes net/http close
// the connection without the final chunk, so the client can tell that the body is truncated.
func abortResponse(c echo.Context, err error, log *slog.Logger) {
	_ = http.NewResponseController(c.Response()).SetWriteDeadline(time.Unix(1, 0)) // it may be closed already
	if isType[*net.OpError](err) && !errors.Is(err, store.ErrUnavailable) {
		return // the client has gone away
	}
	c.Set(problemCodeKey, problemOf(err).Code)
	logCause(c, err, log)
}

func logCause(c echo.Context, err error, log *slog.Logger) {
	kind, _ := classify(err)
	if kind.Status >= http.StatusInternalServerError && !kind.Routine && !errors.Is(err, context.Canceled) {
		log.Error("request failed", "request_id", requestID(c), "error", err)
	}
}

func capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}
