package http

import (
	"fmt"
	"net/http"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/labstack/echo/v4"

	"fivesix/api"
	"fivesix/internal/apperr"
	"fivesix/internal/play"
)

func bindSimulations(r *router) {
	r.POST("/simulations", simulate)
}

type simulationRequest struct {
	Secret  *string   `json:"secret" validate:"required"`
	Guesses guessList `json:"guesses" validate:"required"`
}

// guessList is an array that is read token by token. A body can hold 21,000 guesses,
// and to decode and validate each by reflection takes several times as long.
type guessList []*string

func (l *guessList) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	if decoder.PeekKind() != '[' {
		return json.UnmarshalDecode(decoder, (*[]*string)(l))
	}
	if _, err := decoder.ReadToken(); err != nil {
		return err
	}
	*l = guessList{}
	empty := new("") // shared, since a body can hold more of these than of any other
	for {
		kind := decoder.PeekKind()
		if kind != '"' && kind != 'n' && kind != ']' {
			return json.UnmarshalDecode(decoder, new(string)) // for the library's own error
		}
		token, err := decoder.ReadToken()
		if err != nil || kind == ']' {
			return err
		}
		if kind == 'n' {
			*l = append(*l, nil)
		} else if text := token.String(); text == "" {
			*l = append(*l, empty)
		} else {
			*l = append(*l, new(text))
		}
	}
}

func simulate(c echo.Context) error {
	var request simulationRequest
	if err := readBody(c, &request); err != nil {
		return err
	}
	guesses := make([]string, len(request.Guesses))
	for i, guess := range request.Guesses {
		if guess == nil {
			return apperr.InvalidField(fmt.Sprintf("guesses[%d]", i), "is required")
		}
		guesses[i] = *guess
	}
	board, err := play.Simulate(*request.Secret, guesses)
	if err != nil {
		return err
	}
	return sendJSON(c, http.StatusOK, api.Simulation{History: historyOf(board), Status: board.Status.String(), Secret: nullIfZero(board.Secret)})
}

func historyOf(board play.Board) []api.Row {
	history := make([]api.Row, len(board.Rows))
	for turn, row := range board.Rows {
		history[turn] = api.Row{Guess: row.Guess.String(), Tiles: row.Guess.Tiles(), Feedback: row.Feedback.String()}
	}
	return history
}
