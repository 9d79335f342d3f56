package http

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"fivesix/internal/play"
)

func bindSimulations(r *router) {
	r.POST("/simulations", simulate)
}

type (
	simulationRequest struct {
		Secret  *string   `json:"secret" validate:"required"`
		Guesses []*string `json:"guesses" validate:"required,dive,required"`
	}
	rowReply struct {
		Guess    string `json:"guess"`
		Feedback string `json:"feedback"`
	}
	simulationReply struct {
		History []rowReply `json:"history"`
		Status  string     `json:"status"`
		Secret  *string    `json:"secret"`
	}
)

func simulate(c echo.Context) error {
	var request simulationRequest
	if err := readBody(c, &request); err != nil {
		return err
	}
	guesses := make([]string, len(request.Guesses))
	for i, guess := range request.Guesses {
		guesses[i] = *guess
	}
	board, err := play.Simulate(*request.Secret, guesses)
	if err != nil {
		return err
	}
	return sendJSON(c, http.StatusOK, simulationReply{History: historyOf(board), Status: board.Status.String(), Secret: nullIfZero(board.Secret)})
}

func historyOf(board play.Board) []rowReply {
	history := make([]rowReply, len(board.Rows))
	for turn, row := range board.Rows {
		history[turn] = rowReply{Guess: row.Guess.String(), Feedback: row.Feedback.String()}
	}
	return history
}
