package http

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"fivesix/internal/auth"
	"fivesix/internal/invalid"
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
	r.POST("/races/:id/rematch", r.needsToken(sendRaceAfter(races.Rematch)))
}

type raceHandlers struct {
	router *router
	races  *races.Service
}

// A race's time limit, in seconds.
const shortestRace, usualRace, longestRace = 5, 300, 3600

type (
	raceRequest struct {
		optionsRequest
		AnyLength bool `json:"any_length"`
		NoRepeats bool `json:"no_repeats"`
		TimeLimit *int `json:"time_limit_seconds"`
		Spectator bool `json:"spectator"`
	}
	// raceReply is the part of a race that is the same for every caller.
	raceReply struct {
		ID          uuid.UUID    `json:"id"`
		Status      races.Status `json:"status"`
		HostID      uuid.UUID    `json:"host_id"`
		StartsAt    *string      `json:"starts_at"`
		EndsAt      *string      `json:"ends_at"`
		NextRaceID  *uuid.UUID   `json:"next_race_id"`
		Racers      []racerReply `json:"racers"`
		Language    string       `json:"language"`
		WordLength  int          `json:"word_length"`
		AnyLength   bool         `json:"any_length"`
		MaxAttempts int          `json:"max_attempts"`
		Difficulty  string       `json:"difficulty"`
		Dictionary  bool         `json:"dictionary"`
		TimeLimit   int          `json:"time_limit_seconds"`
		Secret      *string      `json:"secret"`
	}
	racerReply struct {
		memberReply
		Status     string    `json:"status"`
		Feedback   []string  `json:"feedback"`
		Rank       *int      `json:"rank"`
		DurationMS *int64    `json:"duration_ms"`
		Guesses    *[]string `json:"guesses"`
	}
	// placeReply is the part that is the caller's own.
	placeReply struct {
		GameID    *uuid.UUID `json:"game_id"`
		Spectator bool       `json:"spectator"`
	}
	ownRaceReply struct {
		placeReply
		raceReply
	}
)

func raceReplyOf(race *races.View) raceReply {
	reply := raceReply{
		ID: race.ID, Status: race.Status, HostID: race.Host, NextRaceID: nullIfZero(race.Next),
		StartsAt: nullIfZero(timeOf(race.StartsAt)), EndsAt: nullIfZero(timeOf(race.EndsAt)), TimeLimit: int(race.TimeLimit.Seconds()),
		Language: race.Language, WordLength: race.Rules.WordLength, AnyLength: race.AnyLength, MaxAttempts: race.Rules.MaxAttempts,
		Difficulty: race.Rules.Difficulty.String(), Dictionary: race.Rules.Dictionary, Secret: nullIfZero(race.Secret),
	}
	for _, racer := range race.Racers {
		line := racerReply{memberReply: memberReply{racer.ID, racer.Name}, Status: racer.Status.String(), Feedback: racer.Feedback}
		if racer.Rank > 0 {
			line.Rank, line.DurationMS = &racer.Rank, new(racer.Took.Milliseconds())
		}
		if racer.Guesses != nil {
			line.Guesses = &racer.Guesses
		}
		reply.Racers = append(reply.Racers, line)
	}
	return reply
}

func placeReplyOf(race *races.View, caller auth.Caller) placeReply {
	return placeReply{nullIfZero(race.GameOf(caller.ID)), race.IsSpectator(caller.ID)}
}

func ownRaceReplyOf(race *races.View, caller auth.Caller) ownRaceReply {
	return ownRaceReply{placeReplyOf(race, caller), raceReplyOf(race)}
}

func (h raceHandlers) create(c echo.Context, caller auth.Caller) error {
	var request raceRequest
	if err := readBody(c, &request); err != nil {
		return err
	}
	if request.Secret != nil {
		return invalid.Field("secret", "cannot be chosen for a race")
	}
	seconds := usualRace
	if request.TimeLimit != nil {
		seconds = *request.TimeLimit
	}
	if seconds < shortestRace || seconds > longestRace {
		return invalid.Field("time_limit_seconds", "must be from %d to %d", shortestRace, longestRace)
	}
	receipt, err := receiptOf(c.Request().Header, request)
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
	return sendJSON(c, http.StatusCreated, ownRaceReplyOf(&race, caller))
}

func (h raceHandlers) get(c echo.Context, caller auth.Caller) error {
	race, err := h.races.Race(c.Request().Context(), pathID(c))
	if err != nil {
		return err
	}
	return sendUnlessHeld(c, ownRaceReplyOf(&race, caller))
}

func (h raceHandlers) leave(c echo.Context, caller auth.Caller) error {
	if err := readBody(c, &struct{}{}); err != nil {
		return err
	}
	if err := h.races.Leave(c.Request().Context(), caller, pathID(c)); err != nil {
		return err
	}
	return sendNothing(c)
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
		return sendJSON(c, http.StatusOK, ownRaceReplyOf(&race, caller))
	}
}

// events gives each watcher its own place, in front of the bytes that all of them share.
// The token is read only once, as a game's id is of no use to a token that has since ended.
func (h raceHandlers) events(c echo.Context, caller auth.Caller) error {
	stream, err := h.router.streams.open(c, caller.Client)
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
	for open && update.Err == nil && stream.send(startOfRaceEvent(&update.State.View, caller), update.State.Encoded(restOfRaceEvent)) {
		update, open = awaitNext(stream, updates)
	}
	return nil
}

// startOfRaceEvent ends with a comma in place of its closing brace.
func startOfRaceEvent(race *races.View, caller auth.Caller) []byte {
	encoded, _ := json.Marshal(placeReplyOf(race, caller)) // never fails
	return fmt.Appendf(nil, "event: race\ndata: %s,", encoded[:len(encoded)-1])
}

// restOfRaceEvent is a race without its opening brace, and the end of the event.
func restOfRaceEvent(race *races.View) []byte {
	encoded, _ := json.Marshal(raceReplyOf(race), jsontext.AllowInvalidUTF8(true)) // that is the only error it could have
	return append(encoded[1:], "\n\n"...)
}
