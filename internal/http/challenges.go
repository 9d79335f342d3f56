package http

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"fivesix/api"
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
		AnyLength *bool  `json:"any_length"`
		Hints     *bool  `json:"hints"`
		Clue      string `json:"clue"`
		Note      string `json:"note"`
	}
	// authoredReply is a puzzle in its author's list, where these fields are null and not left out.
	authoredReply struct {
		api.Puzzle
		Secret    *string `json:"secret"`
		CreatedAt *string `json:"created_at"`
	}
	authoredPageReply struct {
		Puzzles    []authoredReply `json:"puzzles"`
		NextCursor *string         `json:"next_cursor"`
	}
)

func (h challengeHandlers) create(c echo.Context, author auth.Caller) error {
	var request challengeRequest
	if err := readBody(c, &request); err != nil {
		return err
	}
	receipt, err := fingerprintOf(c.Request().Header, request)
	if err != nil {
		return err
	}
	options := puzzles.ChallengeOptions{Options: request.options(), NoHints: request.Hints != nil && !*request.Hints, Clue: request.Clue, Note: request.Note}
	options.AnyLength = isTrue(request.AnyLength)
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
	return sendNoContent(c)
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
	page, next, err := h.puzzles.AuthoredBy(c.Request().Context(), author, before, limit)
	if err != nil {
		return err
	}
	reply := authoredPageReply{NextCursor: encodeCursor(next)}
	for _, made := range page {
		reply.Puzzles = append(reply.Puzzles, authoredReplyOf(made))
	}
	return sendJSON(c, http.StatusOK, reply)
}

func authoredReplyOf(made puzzles.AuthoredChallenge) authoredReply {
	puzzle := puzzleReplyOf(made.View)
	puzzle.Played = &made.Played
	secret, secrets := secretsReplyOf(made.Secrets)
	puzzle.Secrets = secrets
	return authoredReply{Puzzle: puzzle, Secret: secret, CreatedAt: nullIfZero(formatTime(made.CreatedAt))}
}
