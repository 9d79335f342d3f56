package http

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"strconv"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/labstack/echo/v4"

	"fivesix/internal/auth"
	"fivesix/internal/engine"
	"fivesix/internal/fair"
	"fivesix/internal/groups"
	"fivesix/internal/hints"
	"fivesix/internal/idempotency"
	"fivesix/internal/idtoken"
	"fivesix/internal/invalid"
	"fivesix/internal/moderation"
	"fivesix/internal/play"
	"fivesix/internal/players"
	"fivesix/internal/puzzles"
	"fivesix/internal/races"
	"fivesix/internal/ratelimit"
	"fivesix/internal/schedule"
	"fivesix/internal/store"
)

// problem is an error reply, as RFC 9457 has it.
type problem struct {
	Type   string     `json:"type"`
	Title  string     `json:"title"`
	Status int        `json:"status"`
	Detail string     `json:"detail"`
	Code   string     `json:"code"`
	Field  string     `json:"field,omitempty"`
	Clue   *clueReply `json:"clue,omitzero"`
}

type clueReply struct {
	Demand string `json:"demand"`
	Letter string `json:"letter"`
	Place  int    `json:"place,omitzero"`
	Count  *int   `json:"count,omitzero"`
}

var (
	errBodyTooLarge   = fmt.Errorf("the body is over %d KiB", largestBody>>10)
	errTokenNeeded    = errors.New("this needs a token from POST /players, sent as Authorization: Bearer TOKEN")
	errKeyNeeded      = errors.New("this needs the operator's key, sent as Authorization: Bearer KEY")
	errKeyNeededToAct = errors.New("the header Fivesix-Player needs the operator's key, sent as Authorization: Bearer KEY")
	errPlayerNeeded   = errors.New("with the operator's key, this needs the header Fivesix-Player to say whom it is for")
)

// problems is the one table from errors to replies. Where it has no detail,
// the error's own text is sent.
var problems = []struct {
	matches func(error) bool
	problem
}{
	{isType[invalid.Error], problem{Status: 400, Code: "invalid_request", Title: "Invalid request"}},
	{is(errTokenNeeded), problem{Status: 401, Code: "unauthorized", Title: "Unauthorized"}},
	{is(errKeyNeeded), problem{Status: 401, Code: "unauthorized", Title: "Unauthorized"}},
	{is(errKeyNeededToAct), problem{Status: 401, Code: "unauthorized", Title: "Unauthorized"}},
	{is(errPlayerNeeded), problem{Status: 401, Code: "unauthorized", Title: "Unauthorized"}},
	{is(auth.ErrUnauthorized), problem{Status: 401, Code: "unauthorized", Title: "Unauthorized"}},
	{is(puzzles.ErrNotAuthor), problem{Status: 403, Code: "forbidden", Title: "Forbidden"}},
	{is(players.ErrNameLocked), problem{Status: 403, Code: "forbidden", Title: "Forbidden"}},
	{is(auth.ErrBanned), problem{Status: 403, Code: "banned", Title: "Banned"}},
	{is(moderation.ErrNotFound), problem{Status: 404, Code: "player_not_found", Title: "Player not found"}},
	{is(groups.ErrNotOwner), problem{Status: 403, Code: "forbidden", Title: "Forbidden"}},
	{is(groups.ErrNotFound), problem{Status: 404, Code: "group_not_found", Title: "Group not found"}},
	{is(groups.ErrNoInvite), problem{Status: 404, Code: "group_not_found", Title: "Group not found"}},
	{is(races.ErrNotHost), problem{Status: 403, Code: "forbidden", Title: "Forbidden"}},
	{is(races.ErrOnlooker), problem{Status: 403, Code: "forbidden", Title: "Forbidden"}},
	{is(races.ErrNotFound), problem{Status: 404, Code: "race_not_found", Title: "Race not found"}},
	{is(players.ErrDeviceNotFound), problem{Status: 404, Code: "device_not_found", Title: "Device not found"}},
	{is(puzzles.ErrNotFound), problem{Status: 404, Code: "puzzle_not_found", Title: "Puzzle not found"}},
	{is(play.ErrGameNotFound), problem{Status: 404, Code: "game_not_found", Title: "Game not found"}},
	{is(echo.ErrNotFound), problem{Status: 404, Code: "not_found", Title: "Not found", Detail: "There is no such route; /docs lists them"}},
	{is(echo.ErrMethodNotAllowed), problem{Status: 405, Code: "method_not_allowed", Title: "Method not allowed", Detail: "The Allow header lists this route's methods"}},
	{is(engine.ErrFinished), problem{Status: 409, Code: "game_finished", Title: "Game finished"}},
	{is(play.ErrNotFinished), problem{Status: 409, Code: "game_not_finished", Title: "Game not finished"}},
	{is(play.ErrWrongTurn), problem{Status: 409, Code: "wrong_turn", Title: "Wrong turn", Field: "turn"}},
	{is(hints.ErrNotAllowed), problem{Status: 409, Code: "hints_not_allowed", Title: "Hints not allowed"}},
	{is(schedule.ErrInPlay), problem{Status: 409, Code: "puzzle_in_play", Title: "Puzzle in play"}},
	{is(store.ErrGroupFull), problem{Status: 409, Code: "group_full", Title: "Group full"}},
	{is(store.ErrTooManyGroups), problem{Status: 409, Code: "too_many_groups", Title: "Too many groups"}},
	{is(store.ErrRaceStarted), problem{Status: 409, Code: "race_started", Title: "Race started"}},
	{is(store.ErrRaceFull), problem{Status: 409, Code: "race_full", Title: "Race full"}},
	{is(races.ErrEmpty), problem{Status: 409, Code: "race_empty", Title: "Race empty"}},
	{is(play.ErrRaceNotStarted), problem{Status: 409, Code: "race_not_started", Title: "Race not started"}},
	{is(play.ErrRaceNotFinished), problem{Status: 409, Code: "race_not_finished", Title: "Race not finished"}},
	{is(errBodyTooLarge), problem{Status: 413, Code: "body_too_large", Title: "Body too large"}},
	{is(engine.ErrInvalidGuess), problem{Status: 422, Code: "invalid_guess", Title: "Invalid guess", Field: "guess"}},
	{is(engine.ErrInvalidSecret), problem{Status: 422, Code: "invalid_secret", Title: "Invalid secret", Field: "secret"}},
	{is(engine.ErrUnknownWord), problem{Status: 422, Code: "not_valid_word", Title: "Not valid word", Field: "guess"}},
	{isType[engine.Clue], problem{Status: 422, Code: "ignores_clue", Title: "Guess ignores a clue", Field: "guess"}},
	{is(play.ErrKeyReused), problem{Status: 422, Code: "idempotency_key_reused", Title: "Idempotency key reused", Field: headerIdempotencyKey}},
	{is(idempotency.ErrKeyReused), problem{Status: 422, Code: "idempotency_key_reused", Title: "Idempotency key reused", Field: headerIdempotencyKey}},
	{is(store.ErrTokenEnded), problem{Status: 422, Code: "idempotency_key_reused", Title: "Idempotency key reused", Field: headerIdempotencyKey}},
	{is(players.ErrInvalidCode), problem{Status: 422, Code: "invalid_pairing_code", Title: "Invalid pairing code", Field: "pairing_code"}},
	{is(idtoken.ErrInvalid), problem{Status: 422, Code: "invalid_id_token", Title: "Invalid ID token", Field: "id_token"}},
	{is(errWrongKeys), problem{Status: 429, Code: "rate_limited", Title: "Rate limited"}},
	{isType[ratelimit.Exceeded], problem{Status: 429, Code: "rate_limited", Title: "Rate limited"}},
	{is(errClientStreams), problem{Status: 429, Code: "rate_limited", Title: "Rate limited"}},
	{is(errAllStreams), problem{Status: 503, Code: "unavailable", Title: "Unavailable"}},
	{is(store.ErrUnavailable), problem{Status: 503, Code: "unavailable", Title: "Unavailable", Detail: "The store is not answering"}},
	{is(idtoken.ErrProviderDown), problem{Status: 503, Code: "unavailable", Title: "Unavailable", Detail: "The identity provider's keys cannot be fetched, so the ID token cannot be checked; the server's log has the cause"}},
	{is(hints.ErrBusy), problem{Status: 503, Code: "unavailable", Title: "Unavailable"}},
	{is(fair.ErrBusy), problem{Status: 503, Code: "unavailable", Title: "Unavailable"}},
	{is(context.Canceled), problem{Status: 503, Code: "unavailable", Title: "Unavailable", Detail: "The request was cancelled"}},
}

var internalError = problem{
	Status: 500, Code: "internal_error", Title: "Internal error",
	Detail: "The server's log has the cause, under this reply's X-Request-Id",
}

const unavailableForSeconds = 5

func is(target error) func(error) bool {
	return func(err error) bool { return errors.Is(err, target) }
}

func isType[E error](err error) bool {
	_, is := errors.AsType[E](err)
	return is
}

func problemOf(err error) problem {
	for _, row := range problems {
		if !row.matches(err) {
			continue
		}
		reply := row.problem
		if reply.Detail == "" {
			reply.Detail = capitalised(err.Error())
		}
		if cause, ok := errors.AsType[invalid.Error](err); ok {
			reply.Field = cause.Field
		}
		if clue, ok := errors.AsType[engine.Clue](err); ok {
			reply.Clue = &clueReply{Demand: clue.Demand.String(), Letter: clue.Letter.String(), Place: clue.Place}
			if clue.Place == 0 {
				reply.Clue.Count = &clue.Count
			}
		}
		return reply
	}
	return internalError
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
				cutShort(c, err, log)
			} else if err != nil {
				sendProblem(c, err, log)
			}
			return nil
		}
	}
}

func sendProblem(c echo.Context, err error, log *slog.Logger) {
	reply := problemOf(err)
	reply.Type = "urn:fivesix:problem:" + reply.Code
	header := c.Response().Header()
	logCause(c, reply, err, log)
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
	_ = sendAs(c, reply.Status, "application/problem+json", reply)
}

// cutShort ends a reply that failed after it had begun. A deadline in the past makes the
// server close the connection, and not write the end that would say that the reply is whole.
func cutShort(c echo.Context, err error, log *slog.Logger) {
	_ = http.NewResponseController(c.Response()).SetWriteDeadline(time.Unix(1, 0)) // it may be closed already
	if isType[*net.OpError](err) && !errors.Is(err, store.ErrUnavailable) {
		return // the client has gone away
	}
	reply := problemOf(err)
	c.Set(problemCodeKey, reply.Code)
	logCause(c, reply, err, log)
}

func logCause(c echo.Context, reply problem, err error, log *slog.Logger) {
	routine := errors.Is(err, context.Canceled) || errors.Is(err, hints.ErrBusy) || errors.Is(err, fair.ErrBusy) || errors.Is(err, errAllStreams)
	if reply.Status >= http.StatusInternalServerError && !routine {
		log.Error("request failed", "request_id", requestID(c), "error", err)
	}
}

func capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}
