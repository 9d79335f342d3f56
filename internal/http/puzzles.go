package http

import (
	"net/http"
	"time"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"fivesix/internal/play"
)

type (
	puzzleReply struct {
		ID          uuid.UUID  `json:"id"`
		Date        *string    `json:"date"`
		Number      *int       `json:"number"`
		Language    string     `json:"language"`
		WordLength  int        `json:"word_length"`
		MaxAttempts int        `json:"max_attempts"`
		Difficulty  string     `json:"difficulty"`
		Dictionary  bool       `json:"dictionary"`
		GameID      *uuid.UUID `json:"game_id"`
	}
	resultsReply struct {
		tallyReply
		Ranking []standingReply `json:"ranking"`
		Me      *myResultReply  `json:"me"`
	}
	standingReply struct {
		Rank       int    `json:"rank"`
		Name       string `json:"name"`
		Attempts   int    `json:"attempts"`
		DurationMS int64  `json:"duration_ms"`
		Difficulty string `json:"difficulty"`
		HintsUsed  int    `json:"hints_used"`
	}
	myResultReply struct {
		Rank       *int   `json:"rank"`
		Status     string `json:"status"`
		Attempts   int    `json:"attempts"`
		DurationMS int64  `json:"duration_ms"`
		HintsUsed  int    `json:"hints_used"`
	}
)

func (h *handlers) createPuzzle(c echo.Context, author play.Player) error {
	var request optionsRequest
	if err := readBody(c, &request); err != nil {
		return err
	}
	puzzle, err := h.play.NewChallenge(c.Request().Context(), author, request.options())
	if err != nil {
		return err
	}
	c.Response().Header().Set(echo.HeaderLocation, "/puzzles/"+puzzle.ID.String())
	return sendPuzzle(c, http.StatusCreated, puzzle)
}

func (h *handlers) getPuzzle(c echo.Context, player play.Player) error {
	if _, err := readQuery(c); err != nil {
		return err
	}
	puzzle, err := h.play.Puzzle(c.Request().Context(), player, pathID(c))
	if err != nil {
		return err
	}
	return sendPuzzle(c, http.StatusOK, puzzle)
}

func (h *handlers) daily(c echo.Context, player play.Player) error {
	query, err := readQuery(c, "language", "date", "time_zone")
	if err != nil {
		return err
	}
	zone, err := query.timeZone()
	if err != nil {
		return err
	}
	day := h.play.Today(zone)
	if query["date"] != nil {
		date, err := time.Parse(time.DateOnly, *query["date"])
		if err != nil {
			return invalidField("date", "must be a real date, written as YYYY-MM-DD")
		}
		day = play.DayOf(date)
	}
	puzzle, err := h.play.Daily(c.Request().Context(), player, query["language"], day)
	if err != nil {
		return err
	}
	return sendPuzzle(c, http.StatusOK, puzzle)
}

func sendPuzzle(c echo.Context, status int, puzzle play.PuzzleView) error {
	reply := puzzleReply{
		ID: puzzle.ID, Language: puzzle.Language, GameID: nullIfZero(puzzle.GameID),
		WordLength: puzzle.Rules.WordLength, MaxAttempts: puzzle.Rules.MaxAttempts,
		Difficulty: puzzle.Rules.Difficulty.String(), Dictionary: puzzle.Rules.Dictionary,
	}
	if puzzle.Day != 0 {
		reply.Date, reply.Number = new(puzzle.Day.String()), new(int(puzzle.Day))
	}
	return sendJSON(c, status, reply)
}

func (h *handlers) results(c echo.Context, player play.Player) error {
	if _, err := readQuery(c); err != nil {
		return err
	}
	results, err := h.play.Results(c.Request().Context(), player, pathID(c))
	if err != nil {
		return err
	}
	reply := resultsReply{tallyReply: tallyReply(results.Tally)}
	for _, each := range results.Ranking {
		reply.Ranking = append(reply.Ranking, standingReply{each.Rank, each.Name, each.Attempts, each.Took.Milliseconds(), each.Difficulty.String(), each.HintsUsed})
	}
	if mine := results.Mine; mine != nil {
		reply.Me = &myResultReply{nullIfZero(mine.Rank), mine.Status.String(), mine.Attempts, mine.Took.Milliseconds(), mine.HintsUsed}
	}
	return sendJSON(c, http.StatusOK, reply)
}
