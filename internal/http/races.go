package http

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"fivesix/api"
	"fivesix/internal/apperr"
	"fivesix/internal/auth"
	"fivesix/internal/catalog"
	"fivesix/internal/races"
)

func bindRaces(r *router, races *races.Service) {
	h := raceHandlers{router: r, races: races}
	r.POST("/races", r.needsToken(h.create))
	r.GET("/races/:id", r.allowsToken(h.get))
	r.GET("/races/:id/events", r.allowsToken(h.events))
	r.POST("/races/:id/join", r.needsToken(sendRaceAfter(races.Join)))
	r.POST("/races/:id/leave", r.needsToken(h.leave))
	r.POST("/races/:id/start", r.needsToken(sendRaceAfter(races.Start)))
	r.POST("/races/:id/end", r.needsToken(sendRaceAfter(races.End)))
	r.DELETE("/races/:id/racers/:player_id", r.needsToken(h.remove))
	r.POST("/races/:id/rematch", r.needsToken(h.rematch))
}

type raceHandlers struct {
	router *router
	races  *races.Service
}

// A race's time limit, in seconds.
const minRaceSeconds, defaultRaceSeconds, maxRaceSeconds = 5, 300, 3600

type raceRequest struct {
	optionsRequest
	AnyLength bool `json:"any_length"`
	NoRepeats bool `json:"no_repeats"`
	TimeLimit *int `json:"time_limit_seconds"`
	Spectator bool `json:"spectator"`
}

type rematchRequest struct {
	Secret  *string  `json:"secret"`
	Secrets []string `json:"secrets"`
}

func raceReplyOf(race *races.View, caller auth.Caller) api.Race {
	reply := api.Race{
		GameID: nullIfZero(race.GameOf(caller.ID)), Spectator: race.IsSpectator(caller.ID),
		ID: race.ID, Status: string(race.Status), HostID: race.Host, NextRaceID: nullIfZero(race.Next),
		StartsAt: nullIfZero(formatTime(race.StartsAt)), EndsAt: nullIfZero(formatTime(race.EndsAt)), TimeLimitSeconds: int(race.TimeLimit.Seconds()),
		Language: race.Language, WordLength: race.Rules.WordLength, AnyLength: race.AnyLength, MaxAttempts: race.Rules.MaxAttempts,
		Difficulty: race.Rules.Difficulty.String(), Dictionary: race.Rules.Dictionary, BoardCount: race.Boards,
		Chosen: race.Chosen, EndedByHost: race.EndedByHost, Removed: race.IsRemoved(caller.ID),
	}
	reply.Secret, reply.Secrets = secretsReplyOf(race.Secrets)
	for _, racer := range race.Racers {
		line := api.Racer{PlayerID: racer.ID, Name: racer.Name, Status: racer.Status.String(), Feedback: racer.Feedback, Boards: boardsReplyOf(racer.Boards)}
		if racer.Rank > 0 {
			line.Rank, line.DurationMS = &racer.Rank, new(milliseconds(racer.Took))
		}
		line.Guesses, line.Tiles = guessesReplyOf(racer.Guesses)
		reply.Racers = append(reply.Racers, line)
	}
	return reply
}

func (h raceHandlers) create(c echo.Context, caller auth.Caller) error {
	var request raceRequest
	if err := readBody(c, &request); err != nil {
		return err
	}
	seconds := defaultRaceSeconds
	if request.TimeLimit != nil {
		seconds = *request.TimeLimit
	}
	if seconds < minRaceSeconds || seconds > maxRaceSeconds {
		return apperr.InvalidField("time_limit_seconds", "must be from %d to %d", minRaceSeconds, maxRaceSeconds)
	}
	receipt, err := fingerprintOf(c.Request().Header, request)
	if err != nil {
		return err
	}
	options := races.Options{Game: request.options(), NoRepeats: request.NoRepeats, TimeLimit: time.Duration(seconds) * time.Second, Spectator: request.Spectator}
	options.Game.AnyLength = request.AnyLength
	race, err := h.races.Create(c.Request().Context(), caller, options, receipt)
	if err != nil {
		return err
	}
	h.router.setLocation(c, "/races/"+race.ID.String())
	return sendJSON(c, http.StatusCreated, raceReplyOf(&race, caller))
}

func (h raceHandlers) get(c echo.Context, caller auth.Caller) error {
	race, err := h.races.Race(c.Request().Context(), pathID(c))
	if err != nil {
		return err
	}
	return sendJSONWithETag(c, raceReplyOf(&race, caller))
}

func (h raceHandlers) leave(c echo.Context, caller auth.Caller) error {
	if err := readBody(c, &struct{}{}); err != nil {
		return err
	}
	if err := h.races.Leave(c.Request().Context(), caller, pathID(c)); err != nil {
		return err
	}
	return sendNoContent(c)
}

func (h raceHandlers) remove(c echo.Context, caller auth.Caller) error {
	if err := h.races.Remove(c.Request().Context(), caller, pathID(c), parseID(c.Param("player_id"))); err != nil {
		return err
	}
	return sendNoContent(c)
}

func (h raceHandlers) rematch(c echo.Context, caller auth.Caller) error {
	var request rematchRequest
	if err := readBody(c, &request); err != nil {
		return err
	}
	race, err := h.races.Rematch(c.Request().Context(), caller, pathID(c), catalog.Options{Secret: request.Secret, Secrets: request.Secrets})
	if err != nil {
		return err
	}
	return sendJSON(c, http.StatusOK, raceReplyOf(&race, caller))
}

// sendRaceAfter is the handler of a request that has no options.
func sendRaceAfter(act func(context.Context, auth.Caller, uuid.UUID) (races.View, error)) callerHandler {
	return func(c echo.Context, caller auth.Caller) error {
		if err := readBody(c, &struct{}{}); err != nil {
			return err
		}
		race, err := act(c.Request().Context(), caller, pathID(c))
		if err != nil {
			return err
		}
		return sendJSON(c, http.StatusOK, raceReplyOf(&race, caller))
	}
}

// events streams a race. Each event is a per-caller prefix followed by JSON that is encoded once for all watchers. The
// token is checked only at the start: the game's id in each event is useless without a valid token.
func (h raceHandlers) events(c echo.Context, caller auth.Caller) error {
	stream, err := h.router.streams.open(c, caller.ClientAddr)
	if err != nil {
		return err
	}
	defer stream.close()
	updates, stop := h.races.Watch(pathID(c))
	defer stop()

	update := <-updates
	if update.Err != nil {
		return update.Err
	}
	open := stream.begin()
	for open && update.Err == nil && stream.send(startOfRaceEvent(&update.State.View, caller), restOfRaceEvent(update.State, caller)) {
		update, open = awaitNext(stream, updates)
	}
	return nil
}

// startOfRaceEvent has the first two fields of a race, which differ by caller.
func startOfRaceEvent(race *races.View, caller auth.Caller) []byte {
	gameID, _ := json.Marshal(nullIfZero(race.GameOf(caller.ID))) // never fails
	return fmt.Appendf(nil, "event: race\ndata: "+`{"game_id":%s,"spectator":%t,`, gameID, race.IsSpectator(caller.ID))
}

// restOfRaceEvent has the other fields, and ends the event. It is the same for all but a removed racer.
func restOfRaceEvent(state *races.State, caller auth.Caller) []byte {
	if state.IsRemoved(caller.ID) {
		return encodeRestOfRace(&state.View, caller)
	}
	return state.Encoded(func(race *races.View) []byte { return encodeRestOfRace(race, auth.Caller{}) })
}

func encodeRestOfRace(race *races.View, outsider auth.Caller) []byte {
	encoded, _ := json.Marshal(raceReplyOf(race, outsider), jsontext.AllowInvalidUTF8(true)) // its only possible error
	_, rest, _ := bytes.Cut(encoded, []byte(`"spectator":false,`))
	return append(rest, "\n\n"...)
}
