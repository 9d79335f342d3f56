package http

import (
	"net/http"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/labstack/echo/v4"

	"fivesix/api"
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
	query, err := readQuery(c, "language", "date", "time_zone", "board_count")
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
	boards, err := query.boardCount()
	if err != nil {
		return err
	}
	puzzle, err := h.puzzles.Daily(c.Request().Context(), caller, query["language"], day, boards)
	if err != nil {
		return err
	}
	return sendJSON(c, http.StatusOK, puzzleReplyOf(puzzle))
}

func (h puzzleHandlers) dailies(c echo.Context, caller auth.Caller) error {
	query, err := readQuery(c, "language", "from", "to", "board_count")
	if err != nil {
		return err
	}
	from, to, err := query.span()
	if err != nil {
		return err
	}
	boards, err := query.boardCount()
	if err != nil {
		return err
	}
	dates, err := h.puzzles.Calendar(c.Request().Context(), caller, query["language"], boards, from, to)
	if err != nil {
		return err
	}
	reply := api.DailyList{Dailies: make([]api.DailyEntry, len(dates))}
	for i, date := range dates {
		reply.Dailies[i] = api.DailyEntry{Date: date.Day.String(), Number: date.Number, CountsForStreak: date.CountsForStreak, Attempts: date.Attempts}
		if date.Status != nil {
			reply.Dailies[i].Status = new(date.Status.String())
		}
	}
	return sendJSON(c, http.StatusOK, reply)
}

func puzzleReplyOf(puzzle puzzles.View) api.Puzzle {
	reply := api.Puzzle{
		ID: puzzle.ID, Language: puzzle.Language, BoardCount: puzzle.Boards,
		WordLength: puzzle.Rules.WordLength, MaxAttempts: puzzle.Rules.MaxAttempts,
		Difficulty: puzzle.Rules.Difficulty.String(), Dictionary: puzzle.Rules.Dictionary,
		SecretFrom: nullIfZero(puzzle.Source.String()), Hints: !puzzle.NoHints,
		AuthorName: puzzle.AuthorName, ExpiresAt: nullIfZero(formatTime(puzzle.ExpiresAt)),
		Keys: puzzle.Keys, Clue: nullIfZero(puzzle.Clue), Note: nullIfZero(puzzle.Note), Link: nullIfZero(puzzle.Link),
	}
	if puzzle.Kind == store.Daily {
		reply.Date, reply.Number = new(puzzle.Day.String()), new(puzzle.Number)
	}
	if puzzle.Game != nil {
		reply.GameID, reply.Game = &puzzle.Game.ID, new(jsontext.Value(appendGame(nil, puzzle.Game)))
	}
	return reply
}
