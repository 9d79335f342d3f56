package store

import (
	"context"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/calendar"
)

// Outcome is what statistics need to know of a finished game.
type Outcome struct {
	Score     int          // as Game.Score gives it
	Daily     bool         // its kind is Daily
	Day       calendar.Day // of a daily
	CreatedAt time.Time
	Took      time.Duration
}

// Statistics gives the rows from which a player's statistics are worked out.
type Statistics interface {
	// Outcomes returns a player's games in one language that have a score, in
	// any order. The caller may change the slice.
	Outcomes(ctx context.Context, player uuid.UUID, language string) ([]Outcome, error)
}
