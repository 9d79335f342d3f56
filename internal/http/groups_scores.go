package http

import (
	"github.com/labstack/echo/v4"

	"fivesix/api"
	"fivesix/internal/auth"
)

func (h groupHandlers) leaderboard(c echo.Context, caller auth.Caller) error {
	query, err := readQuery(c, "from", "to", "board_count")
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
	table, err := h.groups.Leaderboard(c.Request().Context(), caller, pathID(c), boards, from, to)
	if err != nil {
		return err
	}
	reply := api.Leaderboard{Standings: make([]api.MemberStanding, len(table))}
	for i, line := range table {
		reply.Standings[i] = api.MemberStanding{
			Rank: line.Rank, PlayerID: line.ID, Name: line.Name, Played: line.Played, Won: line.Won, Points: line.Points,
		}
	}
	return sendJSONWithETag(c, reply)
}

func (h groupHandlers) day(c echo.Context, caller auth.Caller) error {
	day, err := parseDate("date", c.Param("date"))
	if err != nil {
		return err
	}
	// Unlike most routes, this one ignores unknown parameters.
	count, err := query{"board_count": nullIfZero(c.QueryParam("board_count"))}.boardCount()
	if err != nil {
		return err
	}
	boards, err := h.groups.Day(c.Request().Context(), caller, pathID(c), day, count)
	if err != nil {
		return err
	}
	reply := api.GroupDay{Members: make([]api.MemberBoard, len(boards))}
	for i, board := range boards {
		member := api.MemberBoard{
			PlayerID: board.ID, Name: board.Name, HintsUsed: board.HintsUsed, Points: board.Points, Feedback: board.Feedback, Late: board.Late,
			Boards: boardsReplyOf(board.Boards),
		}
		if board.Status != nil {
			member.Status = new(board.Status.String())
		}
		member.Guesses, member.Tiles = guessesReplyOf(board.Guesses)
		reply.Members[i] = member
	}
	return sendJSONWithETag(c, reply)
}
