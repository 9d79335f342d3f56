package http

import (
	"net/http"
	"reflect"

	"github.com/labstack/echo/v4"

	"fivesix/api"
	"fivesix/internal/apperr"
	"fivesix/internal/auth"
	"fivesix/internal/play"
	"fivesix/internal/puzzles"
)

func bindGames(r *router, play *play.Service, puzzles *puzzles.Service) {
	h := gameHandlers{router: r, play: play, puzzles: puzzles}
	r.POST("/games", r.allowsToken(h.create))
	r.GET("/games/:id", r.allowsToken(h.get))
	r.POST("/games/:id/guesses", r.allowsToken(h.guess))
	r.POST("/games/:id/resign", r.allowsToken(h.resign))
	r.GET("/players/me/games", r.needsToken(h.history))
}

type gameHandlers struct {
	router  *router
	play    *play.Service
	puzzles *puzzles.Service
}

type (
	newGameRequest struct {
		optionsRequest
		AnyLength    *bool   `json:"any_length"`
		NoRepeats    *bool   `json:"no_repeats"`
		PuzzleID     *string `json:"puzzle_id"`
		IfGuessValid *string `json:"if_guess_valid"`
	}
	guessRequest struct {
		Guess *string `json:"guess" validate:"required"`
		turnRequest
	}
	turnRequest struct {
		Turn *int `json:"turn" validate:"omitnil,min=1"`
	}
)

func (r turnRequest) turn() play.Turn {
	if r.Turn == nil {
		return play.AnyTurn
	}
	return play.Turn(*r.Turn)
}

func (h gameHandlers) create(c echo.Context, caller auth.Caller) error {
	var request newGameRequest
	if err := readBody(c, &request); err != nil {
		return err
	}
	if request.PuzzleID != nil {
		return h.playPuzzle(c, caller, request)
	}
	if request.IfGuessValid != nil {
		return apperr.InvalidField("if_guess_valid", "can come only with puzzle_id")
	}
	options := play.Options{Options: request.options(), NoRepeats: isTrue(request.NoRepeats)}
	options.AnyLength = isTrue(request.AnyLength)
	if options.NoRepeats && caller.Anonymous() {
		return errTokenNeeded
	} else if options.NoRepeats && options.Chosen() {
		return apperr.InvalidField("no_repeats", "cannot be true if secret is given")
	}
	readKey := idempotencyKey
	if caller.Anonymous() {
		readKey = anonymousKey
	}
	key, err := readKey(c.Request().Header)
	if err != nil {
		return err
	}
	if options.Fingerprint, err = fingerprintWith(key, &request); err != nil {
		return err
	}
	game, err := h.play.NewGame(c.Request().Context(), caller, options)
	if err != nil {
		return err
	}
	return h.sendNewGame(c, http.StatusCreated, game)
}

func isTrue(option *bool) bool { return option != nil && *option }

func (h gameHandlers) playPuzzle(c echo.Context, caller auth.Caller, request newGameRequest) error {
	if caller.Anonymous() {
		return errTokenNeeded
	}
	const setByPuzzle = "is set by the puzzle; only difficulty may come with puzzle_id"
	for field, value := range reflect.ValueOf(request.optionsRequest).Fields() {
		if name := field.Tag.Get("json"); !value.IsNil() && name != "difficulty" {
			return apperr.InvalidField(name, setByPuzzle)
		}
	}
	if request.AnyLength != nil {
		return apperr.InvalidField("any_length", setByPuzzle)
	} else if request.NoRepeats != nil {
		return apperr.InvalidField("no_repeats", setByPuzzle)
	}
	options := puzzles.PlayOptions{Difficulty: request.options().Difficulty, IfGuessValid: request.IfGuessValid}
	game, started, err := h.puzzles.Play(c.Request().Context(), caller, parseID(*request.PuzzleID), options)
	if err != nil {
		return err
	} else if started {
		return h.sendNewGame(c, http.StatusCreated, game)
	}
	return h.sendNewGame(c, http.StatusOK, game)
}

func (h gameHandlers) sendNewGame(c echo.Context, status int, game play.View) error {
	h.router.setLocation(c, "/games/"+game.ID.String())
	return sendGame(c, status, game)
}

func (h gameHandlers) get(c echo.Context, caller auth.Caller) error {
	game, err := h.play.Game(c.Request().Context(), caller, pathID(c))
	if err != nil {
		return err
	}
	if matchesIfNoneMatch(c.Request().Header, etagOf(game)) {
		setETag(c, etagOf(game))
		return c.NoContent(http.StatusNotModified)
	}
	return sendGame(c, http.StatusOK, game)
}

func (h gameHandlers) guess(c echo.Context, caller auth.Caller) error {
	var request guessRequest
	if err := readBody(c, &request); err != nil {
		return err
	}
	key, err := idempotencyKey(c.Request().Header)
	if err != nil {
		return err
	}
	game, err := h.play.Guess(c.Request().Context(), caller, pathID(c), play.Guess{Text: *request.Guess, Key: key, Turn: request.turn()})
	if err != nil {
		return err
	}
	return sendGame(c, http.StatusOK, game)
}

func (h gameHandlers) resign(c echo.Context, caller auth.Caller) error {
	if err := readBody(c, &struct{}{}); err != nil {
		return err
	}
	game, err := h.play.Resign(c.Request().Context(), caller, pathID(c))
	if err != nil {
		return err
	}
	return sendGame(c, http.StatusOK, game)
}

func (h gameHandlers) history(c echo.Context, caller auth.Caller) error {
	query, err := readQuery(c, "cursor", "limit", "kind", "status", "board_count")
	if err != nil {
		return err
	}
	before, limit, err := query.page()
	if err != nil {
		return err
	}
	var filter play.Filter
	if filter.Kind, err = query.oneOf("kind", "practice", "daily", "challenge", "race"); err != nil {
		return err
	}
	if filter.Status, err = query.oneOf("status", "incomplete", "win", "game_over"); err != nil {
		return err
	}
	if query.text("board_count") != "any" {
		if filter.Boards, err = query.boardCount(); err != nil {
			return err
		}
	}
	games, next, err := h.play.History(c.Request().Context(), caller, filter, before, limit)
	if err != nil {
		return err
	}
	reply := api.GamePage{NextCursor: encodeCursor(next)}
	for _, game := range games {
		reply.Games = append(reply.Games, appendGame(nil, &game))
	}
	return sendJSON(c, http.StatusOK, reply)
}
