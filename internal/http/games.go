package http

import (
	"net/http"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"fivesix/internal/engine"
	"fivesix/internal/play"
)

// In requests, a pointer tells a missing field from an empty one.
type (
	newGameRequest struct {
		Secret      *string `json:"secret"`
		Dictionary  *bool   `json:"dictionary"`
		Difficulty  *string `json:"difficulty" validate:"omitnil,oneof=normal hard ultra"`
		Language    *string `json:"language"`
		WordLength  *int    `json:"word_length"`
		MaxAttempts *int    `json:"max_attempts"`
	}
	guessRequest struct {
		Guess *string `json:"guess" validate:"required"`
	}
	simulationRequest struct {
		Secret  *string   `json:"secret" validate:"required"`
		Guesses []*string `json:"guesses" validate:"required,dive,required"`
	}
)

func (r newGameRequest) options() play.Options {
	options := play.Options{Secret: r.Secret, Dictionary: r.Dictionary, Language: r.Language, WordLength: r.WordLength, MaxAttempts: r.MaxAttempts}
	if r.Difficulty != nil {
		options.Difficulty, _ = engine.ParseDifficulty(*r.Difficulty) // the validator has checked it
	}
	return options
}

func (h *handlers) createGame(c echo.Context) error {
	var request newGameRequest
	if err := readBody(c, &request); err != nil {
		return err
	}
	game, err := h.play.NewGame(c.Request().Context(), request.options())
	if err != nil {
		return err
	}
	c.Response().Header().Set(echo.HeaderLocation, "/games/"+game.ID.String())
	return sendGame(c, http.StatusCreated, game)
}

func (h *handlers) getGame(c echo.Context) error {
	game, err := h.play.Game(c.Request().Context(), pathID(c))
	if err != nil {
		return err
	}
	if clientHolds(c.Request().Header, etagOf(game)) {
		setGameHeaders(c, game)
		return c.NoContent(http.StatusNotModified)
	}
	return sendGame(c, http.StatusOK, game)
}

func (h *handlers) guess(c echo.Context) error {
	var request guessRequest
	if err := readBody(c, &request); err != nil {
		return err
	}
	key, err := idempotencyKey(c.Request().Header)
	if err != nil {
		return err
	}
	game, err := h.play.Guess(c.Request().Context(), pathID(c), *request.Guess, key)
	if err != nil {
		return err
	}
	return sendGame(c, http.StatusOK, game)
}

func (h *handlers) resign(c echo.Context) error {
	if err := readBody(c, &struct{}{}); err != nil {
		return err
	}
	game, err := h.play.Resign(c.Request().Context(), pathID(c))
	if err != nil {
		return err
	}
	return sendGame(c, http.StatusOK, game)
}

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
	return sendJSON(c, http.StatusOK, simulationReply{History: historyOf(board), Status: board.Status.String(), Secret: secretOf(board)})
}

// pathID reads the id in the path. A malformed one becomes the nil id, which
// nothing has, and so is refused exactly as an unknown one is.
func pathID(c echo.Context) uuid.UUID {
	id, err := uuid.Parse(c.Param("id"))
	if err != nil || len(c.Param("id")) > 36 { // Parse overlooks what surrounds an id
		return uuid.Nil
	}
	return id
}
