package http

import (
	"net/http"

	"fivesix/internal/auth"
	"fivesix/internal/hints"

	"github.com/labstack/echo/v4"
)

func bindHints(r *router, hints *hints.Service) {
	h := hintHandlers{hints: hints}
	r.POST("/games/:id/hints", r.allowsToken(h.hint))
	r.GET("/games/:id/analysis", r.allowsToken(h.analysis))
}

type hintHandlers struct{ hints *hints.Service }

type (
	hintReply struct {
		Suggestion *string `json:"suggestion"`
		Remaining  int     `json:"remaining"`
	}
	analysisReply struct {
		Turns []turnReply `json:"turns"`
	}
	turnReply struct {
		Guess           string  `json:"guess"`
		RemainingBefore int     `json:"remaining_before"`
		RemainingAfter  int     `json:"remaining_after"`
		BestGuess       *string `json:"best_guess"`
		Skill           int     `json:"skill"`
		Luck            int     `json:"luck"`
	}
)

func (h hintHandlers) hint(c echo.Context, caller auth.Caller) error {
	if err := readBody(c, &struct{}{}); err != nil {
		return err
	}
	hint, err := h.hints.Hint(c.Request().Context(), caller, pathID(c))
	if err != nil {
		return err
	}
	return sendJSON(c, http.StatusOK, hintReply{nullIfZero(hint.Suggestion.String()), hint.Remaining})
}

func (h hintHandlers) analysis(c echo.Context, caller auth.Caller) error {
	turns, err := h.hints.Analyse(c.Request().Context(), caller, pathID(c))
	if err != nil {
		return err
	}
	var reply analysisReply
	for _, turn := range turns {
		reply.Turns = append(reply.Turns, turnReply{turn.Guess.String(), turn.Before, turn.After, nullIfZero(turn.Best.String()), turn.Skill, turn.Luck})
	}
	return sendJSON(c, http.StatusOK, reply)
}
