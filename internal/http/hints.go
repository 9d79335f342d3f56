package http

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"fivesix/internal/play"
)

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

func (h *handlers) hint(c echo.Context, player play.Player) error {
	if err := readBody(c, &struct{}{}); err != nil {
		return err
	}
	hint, err := h.play.Hint(c.Request().Context(), player, pathID(c))
	if err != nil {
		return err
	}
	return sendJSON(c, http.StatusOK, hintReply{nullIfZero(hint.Suggestion.String()), hint.Remaining})
}

func (h *handlers) analysis(c echo.Context, player play.Player) error {
	turns, err := h.play.Analyse(c.Request().Context(), player, pathID(c))
	if err != nil {
		return err
	}
	var reply analysisReply
	for _, turn := range turns {
		reply.Turns = append(reply.Turns, turnReply{turn.Guess.String(), turn.Before, turn.After, nullIfZero(turn.Best.String()), turn.Skill, turn.Luck})
	}
	return sendJSON(c, http.StatusOK, reply)
}
