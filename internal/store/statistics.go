package store

import (
	"context"
	"errors"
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

// FewOutcomes is as many as can be read in about a millisecond.
const FewOutcomes = 500

// ErrTooMany means that a player has more than FewOutcomes.
var ErrTooMany = errors.New("there are too many outcomes to read at once")

// Statistics gives the rows from which a player's statistics are worked out.
type Statistics interface {
	// Outcomes returns a player's games in one language that have a score, in any
	// order, and whatever the letter case of the language's code. It returns ErrTooMany
	// if there are more than FewOutcomes, and may if there are in all languages
	// together. The caller may change the slice.
	Outcomes(ctx context.Context, player uuid.UUID, language string) ([]Outcome, error)

	// AllOutcomes is Outcomes with no limit. It may be slow, but delays no other method.
	AllOutcomes(ctx context.Context, player uuid.UUID, language string) ([]Outcome, error)
}
