package http

import (
	"net/http"

	"fivesix/internal/auth"
	"fivesix/internal/hints"
	"fivesix/internal/invalid"
	"fivesix/internal/solver"

	"github.com/labstack/echo/v4"
)

func bindHints(r *router, hints *hints.Service) {
	h := hintHandlers{hints: hints}
	r.POST("/games/:id/hints", r.allowsToken(h.hint))
	r.GET("/games/:id/analysis", r.allowsToken(h.analysis))
}

type hintHandlers struct{ hints *hints.Service }

type (
	hintRequest struct {
		Vocabulary *string `json:"vocabulary"`
		turnRequest
	}
	hintReply struct {
		Suggestion    *string `json:"suggestion"`
		Remaining     int     `json:"remaining"`
		CouldBeAnswer bool    `json:"could_be_answer"`
		SecretKnown   bool    `json:"secret_known"`
	}
	analysisReply struct {
		Turns       []turnReply `json:"turns"`
		SecretKnown bool        `json:"secret_known"`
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
	var request hintRequest
	if err := readBody(c, &request); err != nil {
		return err
	}
	vocabulary, err := vocabularyOf(request.Vocabulary)
	if err != nil {
		return err
	}
	hint, err := h.hints.Hint(c.Request().Context(), caller, pathID(c), vocabulary, request.turn())
	if err != nil {
		return err
	}
	return sendJSON(c, http.StatusOK, hintReply{nullIfZero(hint.Suggestion.String()), hint.Remaining, hint.CouldBeAnswer, hint.SecretKnown})
}

func (h hintHandlers) analysis(c echo.Context, caller auth.Caller) error {
	// This route was released ignoring its query, so unlike others it cannot refuse unknown names.
	var name *string
	if given := c.QueryParams()["vocabulary"]; len(given) > 1 {
		return invalid.Field("vocabulary", "is given twice")
	} else if len(given) == 1 {
		name = &given[0]
	}
	vocabulary, err := vocabularyOf(name)
	if err != nil {
		return err
	}
	analysis, err := h.hints.Analyse(c.Request().Context(), caller, pathID(c), vocabulary)
	if err != nil {
		return err
	}
	reply := analysisReply{SecretKnown: analysis.SecretKnown}
	for _, turn := range analysis.Turns {
		reply.Turns = append(reply.Turns, turnReply{turn.Guess.String(), turn.Before, turn.After, nullIfZero(turn.Best.String()), turn.Skill, turn.Luck})
	}
	return sendJSON(c, http.StatusOK, reply)
}

func vocabularyOf(name *string) (solver.Vocabulary, error) {
	switch {
	case name == nil || *name == solver.AnyWord.String():
		return solver.AnyWord, nil
	case *name == solver.Familiar.String():
		return solver.Familiar, nil
	default:
		return 0, invalid.Field("vocabulary", "must be one of %s, %s", solver.AnyWord, solver.Familiar)
	}
}
