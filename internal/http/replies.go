package http

import (
	"strconv"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/labstack/echo/v4"

	"fivesix/internal/engine"
	"fivesix/internal/play"
)

type (
	rowReply struct {
		Guess    string `json:"guess"`
		Feedback string `json:"feedback"`
	}
	simulationReply struct {
		History []rowReply `json:"history"`
		Status  string     `json:"status"`
		Secret  *string    `json:"secret"`
	}
	gameReply struct {
		ID           string            `json:"id"`
		Status       string            `json:"status"`
		Message      string            `json:"message"`
		Secret       *string           `json:"secret"`
		History      []rowReply        `json:"history"`
		Keyboard     map[string]string `json:"keyboard"`
		AttemptsLeft int               `json:"attempts_left"`
		MaxAttempts  int               `json:"max_attempts"`
		WordLength   int               `json:"word_length"`
		Language     string            `json:"language"`
		Difficulty   string            `json:"difficulty"`
		Dictionary   bool              `json:"dictionary"`
		CreatedAt    string            `json:"created_at"`
	}
)

func historyOf(board play.Board) []rowReply {
	history := make([]rowReply, len(board.Rows))
	for turn, row := range board.Rows {
		history[turn] = rowReply{Guess: row.Guess.String(), Feedback: row.Feedback.String()}
	}
	return history
}

func secretOf(board play.Board) *string {
	if board.Secret == "" {
		return nil
	}
	return &board.Secret
}

func gameReplyOf(game play.View) gameReply {
	keyboard := map[string]string{}
	for _, key := range engine.Keyboard(game.Rows) {
		keyboard[key.Letter.String()] = key.Mark.String()
	}
	return gameReply{
		ID:           game.ID.String(),
		Status:       game.Status.String(),
		Message:      game.Message(),
		Secret:       secretOf(game.Board),
		History:      historyOf(game.Board),
		Keyboard:     keyboard,
		AttemptsLeft: game.Rules.MaxAttempts - len(game.Rows),
		MaxAttempts:  game.Rules.MaxAttempts,
		WordLength:   game.Rules.WordLength,
		Language:     game.Language,
		Difficulty:   game.Rules.Difficulty.String(),
		Dictionary:   game.Rules.Dictionary,
		CreatedAt:    game.CreatedAt.Format(time.RFC3339),
	}
}

func etagOf(game play.View) string { return `"` + strconv.Itoa(game.Version) + `"` }

func setGameHeaders(c echo.Context, game play.View) {
	header := c.Response().Header()
	header.Set("Etag", etagOf(game))
	header.Set(echo.HeaderCacheControl, "private, no-cache")
}

func sendGame(c echo.Context, status int, game play.View) error {
	setGameHeaders(c, game)
	return sendJSON(c, status, gameReplyOf(game))
}

func sendJSON(c echo.Context, status int, reply any) error {
	return sendAs(c, status, echo.MIMEApplicationJSON, reply)
}

func sendAs(c echo.Context, status int, contentType string, reply any) error {
	body, err := json.Marshal(reply, json.Deterministic(true))
	if err != nil {
		return err
	}
	// The newline keeps a shell's prompt off the end of the reply.
	return c.Blob(status, contentType, append(body, '\n'))
}
