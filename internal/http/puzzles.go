package http

import (
	"net/http"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"fivesix/internal/auth"
	"fivesix/internal/calendar"
	"fivesix/internal/puzzles"
	"fivesix/internal/store"
)

func bindPuzzles(r *router, puzzles *puzzles.Service, clock calendar.Clock) {
	h := puzzleHandlers{puzzles: puzzles, clock: clock}
	r.GET("/puzzles/daily", r.allowsToken(h.daily))
	r.GET("/puzzles/dailies", r.allowsToken(h.dailies))
	r.GET("/puzzles/:id", r.allowsToken(h.get))
}

type puzzleHandlers struct {
	puzzles *puzzles.Service
	clock   calendar.Clock
}

type puzzleReply struct {
	ID          uuid.UUID       `json:"id"`
	Date        *string         `json:"date"`
	Number      *int            `json:"number"`
	Language    string          `json:"language"`
	WordLength  int             `json:"word_length"`
	MaxAttempts int             `json:"max_attempts"`
	Difficulty  string          `json:"difficulty"`
	Dictionary  bool            `json:"dictionary"`
	SecretFrom  *string         `json:"secret_from"`
	GameID      *uuid.UUID      `json:"game_id"`
	Game        *jsontext.Value `json:"game"`
	AuthorName  *string         `json:"author_name"`
	ExpiresAt   *string         `json:"expires_at"`
	Hints       bool            `json:"hints"`
}

type (
	dailiesReply struct {
		Dailies []dateReply `json:"dailies"`
	}
	dateReply struct {
		Date            string  `json:"date"`
		Number          int     `json:"number"`
		CountsForStreak bool    `json:"counts_for_streak"`
		Status          *string `json:"status"`
		Attempts        int     `json:"attempts"`
	}
)

func (h puzzleHandlers) get(c echo.Context, caller auth.Caller) error {
	if _, err := readQuery(c); err != nil {
		return err
	}
	puzzle, err := h.puzzles.Puzzle(c.Request().Context(), caller, pathID(c))
	if err != nil {
		return err
	}
	return sendJSON(c, http.StatusOK, puzzleReplyOf(puzzle))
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
		if day, err = query.date("date"); err != nil {
			return err
		}
	}
	puzzle, err := h.puzzles.Daily(c.Request().Context(), caller, query["language"], day)
	if err != nil {
		return err
	}
	return sendJSON(c, http.StatusOK, puzzleReplyOf(puzzle))
}

func (h puzzleHandlers) dailies(c echo.Context, caller auth.Caller) error {
	query, err := readQuery(c, "language", "from", "to")
	if err != nil {
		return err
	}
	from, to, err := query.span()
	if err != nil {
		return err
	}
	dates, err := h.puzzles.Calendar(c.Request().Context(), caller, query["language"], from, to)
	if err != nil {
		return err
	}
	reply := dailiesReply{Dailies: make([]dateReply, len(dates))}
	for i, date := range dates {
		reply.Dailies[i] = dateReply{Date: date.Day.String(), Number: date.Number, CountsForStreak: date.CountsForStreak, Attempts: date.Attempts}
		if date.Status != nil {
			reply.Dailies[i].Status = new(date.Status.String())
		}
	}
	return sendJSON(c, http.StatusOK, reply)
}

func puzzleReplyOf(puzzle puzzles.View) puzzleReply {
	reply := puzzleReply{
		ID: puzzle.ID, Language: puzzle.Language,
		WordLength: puzzle.Rules.WordLength, MaxAttempts: puzzle.Rules.MaxAttempts,
		Difficulty: puzzle.Rules.Difficulty.String(), Dictionary: puzzle.Rules.Dictionary,
		SecretFrom: nullIfZero(puzzle.Source.String()), Hints: !puzzle.NoHints,
		AuthorName: puzzle.AuthorName, ExpiresAt: nullIfZero(timeOf(puzzle.ExpiresAt)),
	}
	if puzzle.Kind == store.Daily {
		reply.Date, reply.Number = new(puzzle.Day.String()), new(puzzle.Number)
	}
	if puzzle.Game != nil {
		reply.GameID, reply.Game = &puzzle.Game.ID, new(jsontext.Value(appendGame(nil, puzzle.Game)))
	}
	return reply
}
