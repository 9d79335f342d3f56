package store

import (
	"context"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/calendar"
	"fivesix/internal/engine"
)

// Puzzle is a secret and rules that many people play, each in a game of their own.
type Puzzle struct {
	ID        uuid.UUID
	Kind      Kind // Daily or Challenge
	Language  string
	Start     engine.Game // with no moves
	ExpiresAt time.Time

	// Only a daily has these.
	Day   calendar.Day
	Round int // which pass through the word list drew its secret, counted from 1

	// Only a challenge has these.
	Author uuid.UUID     // nil once that player has expired
	Chosen bool          // the author chose the secret
	Source engine.Source // of the secret
}

// Draw is the secret of one daily.
type Draw struct {
	Round  int
	Secret engine.Word
}

// PuzzleReader is for features that look at puzzles and never make them.
type PuzzleReader interface {
	// Puzzle returns a puzzle, or ErrNotFound.
	Puzzle(ctx context.Context, id uuid.UUID) (Puzzle, error)
}

// Puzzles keeps puzzles.
type Puzzles interface {
	PuzzleReader

	// CreatePuzzle adds a puzzle. It returns ErrConflict if the id is taken, or
	// if a daily's secret is taken in its language and round. For a challenge it
	// returns ErrFull if there is no room, and ErrNotFound if the author is gone.
	CreatePuzzle(ctx context.Context, puzzle Puzzle) error

	// Draws returns the secrets of a language's dailies, in any order, and whatever
	// the letter case of its code.
	Draws(ctx context.Context, language string) ([]Draw, error)
}
