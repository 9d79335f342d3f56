package http

import (
	"net/http"

	"fivesix/api"
	"fivesix/internal/apperr"
	"fivesix/internal/auth"
	"fivesix/internal/hints"
	"fivesix/internal/solver"

	"github.com/labstack/echo/v4"
)

func bindHints(r *router, hints *hints.Service) {
	h := hintHandlers{hints: hints}
	r.POST("/games/:id/hints", r.allowsToken(h.hint))
	r.GET("/games/:id/analysis", r.allowsToken(h.analysis))
}

type hintHandlers struct{ hints *hints.Service }

type hintRequest struct {
	Vocabulary *string `json:"vocabulary"`
	turnRequest
}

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
	return sendJSON(c, http.StatusOK, api.Hint{
		Suggestion: nullIfZero(hint.Suggestion.String()), Remaining: hint.Remaining, RemainingByBoard: hint.RemainingByBoard,
		CouldBeAnswer: hint.CouldBeAnswer, SecretKnown: hint.SecretKnown,
	})
}

func (h hintHandlers) analysis(c echo.Context, caller auth.Caller) error {
	// Unlike other routes, this one ignores unknown parameters, as the spec says.
	var name *string
	if given := c.QueryParams()["vocabulary"]; len(given) > 1 {
		return apperr.InvalidField("vocabulary", "is given twice")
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
	reply := api.Analysis{SecretKnown: analysis.SecretKnown}
	for _, turn := range analysis.Turns {
		reply.Turns = append(reply.Turns, api.Turn{
			Guess: turn.Guess.String(), RemainingBefore: turn.Before, RemainingAfter: turn.After,
			RemainingBeforeByBoard: turn.BeforeByBoard, RemainingAfterByBoard: turn.AfterByBoard,
			BestGuess: nullIfZero(turn.Best.String()), Skill: turn.Skill, Luck: turn.Luck,
		})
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
		return 0, apperr.InvalidField("vocabulary", "must be one of %s, %s", solver.AnyWord, solver.Familiar)
	}
}
