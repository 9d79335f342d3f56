package http

import (
	"net/http"
	"time"

	"fivesix/internal/auth"
	"fivesix/internal/calendar"
	"fivesix/internal/invalid"
	"fivesix/internal/puzzles"
	"fivesix/internal/store"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"
)

func bindPuzzles(r *router, puzzles *puzzles.Service, clock calendar.Clock) {
	h := puzzleHandlers{puzzles: puzzles, clock: clock}
	r.POST("/puzzles", r.needsToken(h.create), r.limitCreation)
	r.GET("/puzzles/daily", r.allowsToken(h.daily))
	r.GET("/puzzles/:id", r.allowsToken(h.get))
}

type puzzleHandlers struct {
	puzzles *puzzles.Service
	clock   calendar.Clock
}

type puzzleReply struct {
	ID          uuid.UUID  `json:"id"`
	Date        *string    `json:"date"`
	Number      *int       `json:"number"`
	Language    string     `json:"language"`
	WordLength  int        `json:"word_length"`
	MaxAttempts int        `json:"max_attempts"`
	Difficulty  string     `json:"difficulty"`
	Dictionary  bool       `json:"dictionary"`
	SecretFrom  *string    `json:"secret_from"`
	GameID      *uuid.UUID `json:"game_id"`
}

func (h puzzleHandlers) create(c echo.Context, author auth.Caller) error {
	var request optionsRequest
	if err := readBody(c, &request); err != nil {
		return err
	}
	puzzle, err := h.puzzles.NewChallenge(c.Request().Context(), author, request.options())
	if err != nil {
		return err
	}
	c.Response().Header().Set(echo.HeaderLocation, "/puzzles/"+puzzle.ID.String())
	return sendPuzzle(c, http.StatusCreated, puzzle)
}

func (h puzzleHandlers) get(c echo.Context, caller auth.Caller) error {
	if _, err := readQuery(c); err != nil {
		return err
	}
	puzzle, err := h.puzzles.Puzzle(c.Request().Context(), caller, pathID(c))
	if err != nil {
		return err
	}
	return sendPuzzle(c, http.StatusOK, puzzle)
}

func (h puzzleHandlers) daily(c echo.Context, caller auth.Caller) error {
	query, err := readQuery(c, "language", "date", "time_zone")
	if err != nil {
		return err
	}
	zone, err := query.timeZone()
	if err != nil {
		return err
	}
	day := h.clock.Today(zone)
	if query["date"] != nil {
		date, err := time.Parse(time.DateOnly, *query["date"])
		if err != nil {
			return invalid.Field("date", "must be a real date, written as YYYY-MM-DD")
		}
		day = calendar.DayOf(date)
	}
	puzzle, err := h.puzzles.Daily(c.Request().Context(), caller, query["language"], day)
	if err != nil {
		return err
	}
	return sendPuzzle(c, http.StatusOK, puzzle)
}

func sendPuzzle(c echo.Context, status int, puzzle puzzles.View) error {
	reply := puzzleReply{
		ID: puzzle.ID, Language: puzzle.Language, GameID: nullIfZero(puzzle.GameID),
		WordLength: puzzle.Rules.WordLength, MaxAttempts: puzzle.Rules.MaxAttempts,
		Difficulty: puzzle.Rules.Difficulty.String(), Dictionary: puzzle.Rules.Dictionary,
		SecretFrom: nullIfZero(puzzle.Source.String()),
	}
	if puzzle.Kind == store.Daily {
		reply.Date, reply.Number = new(puzzle.Day.String()), new(puzzle.Day.Number())
	}
	return sendJSON(c, status, reply)
}
