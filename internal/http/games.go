package http

import (
	"net/http"
	"reflect"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"fivesix/internal/engine"
	"fivesix/internal/play"
)

// In requests, a pointer tells a missing field from an empty one.
type (
	newGameRequest struct {
		optionsRequest
		PuzzleID *string `json:"puzzle_id"`
	}
	optionsRequest struct {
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
)

func (r optionsRequest) options() play.Options {
	options := play.Options{Secret: r.Secret, Dictionary: r.Dictionary, Language: r.Language, WordLength: r.WordLength, MaxAttempts: r.MaxAttempts}
	if r.Difficulty != nil {
		difficulty, _ := engine.ParseDifficulty(*r.Difficulty) // the validator has checked it
		options.Difficulty = &difficulty
	}
	return options
}

func (h *handlers) createGame(c echo.Context, player play.Player) error {
	var request newGameRequest
	if err := readBody(c, &request); err != nil {
		return err
	}
	if request.PuzzleID != nil {
		return h.playPuzzle(c, player, request)
	}
	game, err := h.play.NewGame(c.Request().Context(), player, request.options())
	if err != nil {
		return err
	}
	return sendNewGame(c, http.StatusCreated, game)
}

func (h *handlers) playPuzzle(c echo.Context, player play.Player, request newGameRequest) error {
	if player.ID == uuid.Nil {
		return errTokenNeeded
	}
	options := reflect.ValueOf(request.optionsRequest)
	for field, value := range options.Fields() {
		if name := field.Tag.Get("json"); !value.IsNil() && name != "difficulty" {
			return invalidField(name, "is set by the puzzle; only difficulty may come with puzzle_id")
		}
	}
	game, started, err := h.play.PlayPuzzle(c.Request().Context(), player, parseID(*request.PuzzleID), request.options().Difficulty)
	if err != nil {
		return err
	} else if started {
		return sendNewGame(c, http.StatusCreated, game)
	}
	return sendNewGame(c, http.StatusOK, game)
}

func sendNewGame(c echo.Context, status int, game play.View) error {
	c.Response().Header().Set(echo.HeaderLocation, "/games/"+game.ID.String())
	return sendGame(c, status, game)
}

func (h *handlers) getGame(c echo.Context, player play.Player) error {
	game, err := h.play.Game(c.Request().Context(), player, pathID(c))
	if err != nil {
		return err
	}
	if clientHolds(c.Request().Header, etagOf(game)) {
		setGameHeaders(c, game)
		return c.NoContent(http.StatusNotModified)
	}
	return sendGame(c, http.StatusOK, game)
}

func (h *handlers) guess(c echo.Context, player play.Player) error {
	var request guessRequest
	if err := readBody(c, &request); err != nil {
		return err
	}
	key, err := idempotencyKey(c.Request().Header)
	if err != nil {
		return err
	}
	game, err := h.play.Guess(c.Request().Context(), player, pathID(c), *request.Guess, key)
	if err != nil {
		return err
	}
	return sendGame(c, http.StatusOK, game)
}

func (h *handlers) resign(c echo.Context, player play.Player) error {
	if err := readBody(c, &struct{}{}); err != nil {
		return err
	}
	game, err := h.play.Resign(c.Request().Context(), player, pathID(c))
	if err != nil {
		return err
	}
	return sendGame(c, http.StatusOK, game)
}

func pathID(c echo.Context) uuid.UUID { return parseID(c.Param("id")) }

// parseID makes a malformed id the nil id, which nothing has, so that it is
// refused exactly as an unknown one is.
func parseID(text string) uuid.UUID {
	id, err := uuid.Parse(text)
	if err != nil || len(text) > 36 { // Parse overlooks what surrounds an id
		return uuid.Nil
	}
	return id
}
