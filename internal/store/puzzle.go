package store

import (
	"context"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/engine"
)

// Puzzle is a secret and rules that many people play: a daily or a challenge.
type Puzzle struct {
	ID        uuid.UUID
	Language  string
	Start     engine.Game // with no moves
	ExpiresAt time.Time

	// A daily has these, both from 1. Each pass through the word list is a round.
	Day, Round int

	// A challenge has these. Its Author is nil once that player has expired.
	Author uuid.UUID
	Chosen bool // the author chose the secret
}

// Draw is the secret of one daily.
type Draw struct {
	Round  int
	Secret engine.Word
}

// Results are the games of a puzzle that have a score.
type Results struct {
	ByScore [Lost + 1]int // how many games have each score
	Best    []Standing    // wins, by score, then time taken, then the game's id
}

// Standing is a game in a ranking, with its owner's name as it is now.
type Standing struct {
	Name string
	Game Game
}

// Puzzles is the part of a Store that keeps puzzles.
type Puzzles interface {
	// CreatePuzzle adds a puzzle. It returns ErrConflict if the id is taken, or
	// if a daily's secret is taken in its language and round. For a challenge it
	// returns ErrFull if there is no room, and ErrNotFound if the author is gone.
	CreatePuzzle(ctx context.Context, puzzle Puzzle) error

	// Puzzle returns a puzzle, or ErrNotFound.
	Puzzle(ctx context.Context, id uuid.UUID) (Puzzle, error)

	// KeepPuzzle sets when a puzzle expires, or returns ErrNotFound.
	KeepPuzzle(ctx context.Context, id uuid.UUID, until time.Time) error

	// Draws returns the secrets of a language's dailies, in any order.
	Draws(ctx context.Context, language string) ([]Draw, error)

	// Results counts a puzzle's games, and returns up to limit of the best.
	Results(ctx context.Context, id uuid.UUID, limit int) (Results, error)

	// Quicker counts the games that have this game's puzzle and score, and are
	// ranked before it.
	Quicker(ctx context.Context, game Game) (int, error)
}
