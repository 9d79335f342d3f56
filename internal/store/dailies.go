package store

import (
	"context"

	"github.com/google/uuid"

	"fivesix/internal/calendar"
	"fivesix/internal/engine"
)

// Draw is the secret of one daily.
type Draw struct {
	Day    calendar.Day
	Round  int // its pass through the answers; 0 if the operator changed it
	Secret engine.Word
	Chosen bool // the operator chose it
}

// DrawReader is for features that need to know which words the dailies have had.
type DrawReader interface {
	// Draws returns the secrets of a language's dailies, in any order, and whatever
	// the letter case of its code.
	Draws(ctx context.Context, language string) ([]Draw, error)
}

// Turnout counts the games of one daily.
type Turnout struct {
	InPlay, Won, Lost int
}

// Schedule lets the operator change dailies, and see how they went.
type Schedule interface {
	// ReplaceDaily inserts a daily or overwrites the one with its id, keeping that one's games and
	// results. Its Round must be 0, which exempts it from the rule that a secret is unique in its round.
	ReplaceDaily(ctx context.Context, daily Puzzle) error

	// DeleteDaily is only for a daily that has no games. It is no error if there is no such daily.
	DeleteDaily(ctx context.Context, id uuid.UUID) error

	// Turnouts counts the games of each daily, in the order of the ids.
	Turnouts(ctx context.Context, dailies []uuid.UUID) ([]Turnout, error)
}
