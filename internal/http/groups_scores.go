package http

import (
	"github.com/labstack/echo/v4"

	"fivesix/internal/auth"
)

type (
	tableReply struct {
		Standings []tableLineReply `json:"standings"`
	}
	tableLineReply struct {
		Rank int `json:"rank"`
		memberReply
		Played int `json:"played"`
		Won    int `json:"won"`
		Points int `json:"points"`
	}
	groupDayReply struct {
		Members []memberBoardReply `json:"members"`
	}
	memberBoardReply struct {
		memberReply
		Status    *string   `json:"status"`
		HintsUsed int       `json:"hints_used"`
		Points    int       `json:"points"`
		Feedback  []string  `json:"feedback"`
		Guesses   *[]string `json:"guesses"`
	}
)

func (h groupHandlers) table(c echo.Context, caller auth.Caller) error {
	query, err := readQuery(c, "from", "to")
	if err != nil {
		return err
	}
	from, to, err := query.span()
	if err != nil {
		return err
	}
	table, err := h.groups.Table(c.Request().Context(), caller, pathID(c), from, to)
	if err != nil {
		return err
	}
	reply := tableReply{Standings: make([]tableLineReply, len(table))}
	for i, line := range table {
		reply.Standings[i] = tableLineReply{line.Rank, memberReplyOf(line.Member), line.Played, line.Won, line.Points}
	}
	return sendUnlessHeld(c, reply)
}

func (h groupHandlers) day(c echo.Context, caller auth.Caller) error {
	day, err := parseDate("date", c.Param("date"))
	if err != nil {
		return err
	}
	boards, err := h.groups.Day(c.Request().Context(), caller, pathID(c), day)
	if err != nil {
		return err
	}
	reply := groupDayReply{Members: make([]memberBoardReply, len(boards))}
	for i, board := range boards {
		member := memberBoardReply{memberReply: memberReplyOf(board.Member), HintsUsed: board.HintsUsed, Points: board.Points, Feedback: board.Feedback}
		if board.Status != nil {
			member.Status = new(board.Status.String())
		}
		if board.Guesses != nil {
			member.Guesses = &board.Guesses
		}
		reply.Members[i] = member
	}
	return sendUnlessHeld(c, reply)
}
