package play

import (
	"time"

	"github.com/google/uuid"

	"fivesix/internal/engine"
	"fivesix/internal/store"
)

// Board is what a player may see of a round.
type Board struct {
	Status engine.Status
	Rows   []engine.Row
	Secret string // empty unless the game is lost
}

// View is what a player may see of a stored game.
type View struct {
	Board
	ID        uuid.UUID
	Version   int
	Language  string
	Rules     engine.Rules
	HintsUsed int
	CreatedAt time.Time
	Puzzle    uuid.UUID // nil for practice
	Day       Day       // 0 unless it is a daily
}

// boardOf is the secret's one exit.
func boardOf(state engine.Game) Board {
	board := Board{Status: state.Status(), Rows: state.Rows()}
	if board.Status == engine.GameOver {
		board.Secret = state.Secret().String()
	}
	return board
}

func viewOf(game *store.Game) View {
	return View{
		Board:     boardOf(game.State),
		ID:        game.ID,
		Version:   game.Version(),
		Language:  game.Language,
		Rules:     game.State.Rules(),
		HintsUsed: game.HintsUsed(),
		CreatedAt: game.CreatedAt,
		Puzzle:    game.Puzzle,
		Day:       Day(game.Day),
	}
}

// Message is the line to show the player.
func (b Board) Message() string {
	switch b.Status {
	case engine.Win:
		return "You win!"
	case engine.GameOver:
		return "You lost! " + b.Secret
	default:
		return ""
	}
}
