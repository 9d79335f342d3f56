package http

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"fivesix/internal/auth"
	"fivesix/internal/puzzles"
)

func bindChallenges(r *router, puzzles *puzzles.Service) {
	h := challengeHandlers{router: r, puzzles: puzzles}
	r.POST("/puzzles", r.needsToken(h.create))
	r.DELETE("/puzzles/:id", r.needsToken(h.delete))
	r.GET("/players/me/puzzles", r.needsToken(h.list))
}

type challengeHandlers struct {
	router  *router
	puzzles *puzzles.Service
}

type (
	challengeRequest struct {
		optionsRequest
		Hints *bool `json:"hints"`
	}
	madeReply struct {
		puzzleReply
		Played    int     `json:"played"`
		Secret    *string `json:"secret"`
		CreatedAt *string `json:"created_at"`
	}
	madePageReply struct {
		Puzzles    []madeReply `json:"puzzles"`
		NextCursor *string     `json:"next_cursor"`
	}
)

func (h challengeHandlers) create(c echo.Context, author auth.Caller) error {
	var request challengeRequest
	if err := readBody(c, &request); err != nil {
		return err
	}
	receipt, err := receiptOf(c.Request().Header, request)
	if err != nil {
		return err
	}
	options := puzzles.ChallengeOptions{Options: request.options(), NoHints: request.Hints != nil && !*request.Hints}
	challenge, err := h.puzzles.NewChallenge(c.Request().Context(), author, options, receipt)
	if err != nil {
		return err
	}
	h.router.setLocation(c, "/puzzles/"+challenge.ID.String())
	return sendJSON(c, http.StatusCreated, puzzleReplyOf(challenge))
}

func (h challengeHandlers) delete(c echo.Context, caller auth.Caller) error {
	if err := h.puzzles.DeleteChallenge(c.Request().Context(), caller, pathID(c)); err != nil {
		return err
	}
	return sendNothing(c)
}

func (h challengeHandlers) list(c echo.Context, author auth.Caller) error {
	query, err := readQuery(c, "cursor", "limit")
	if err != nil {
		return err
	}
	before, limit, err := query.page()
	if err != nil {
		return err
	}
	page, next, err := h.puzzles.MadeBy(c.Request().Context(), author, before, limit)
	if err != nil {
		return err
	}
	reply := madePageReply{NextCursor: encodeCursor(next)}
	for _, made := range page {
		reply.Puzzles = append(reply.Puzzles, madeReplyOf(made))
	}
	return sendJSON(c, http.StatusOK, reply)
}

func madeReplyOf(made puzzles.Made) madeReply {
	return madeReply{puzzleReplyOf(made.View), made.Played, nullIfZero(made.Secret), nullIfZero(timeOf(made.CreatedAt))}
}
