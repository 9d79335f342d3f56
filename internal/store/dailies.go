package store

import (
	"context"
	"fmt"

	"github.com/google/uuid"

	"fivesix/internal/calendar"
	"fivesix/internal/engine"
)

// ErrWordTaken means that a daily has a word of another of its day's, which has another number of boards.
var ErrWordTaken = fmt.Errorf("%w: another daily of that day has the word", ErrConflict)

// Draw is the secrets of one daily.
type Draw struct {
	Day     calendar.Day
	Round   int // its pass through the answers; 0 if the operator changed it, or it has several boards
	Secrets []engine.Word
	Chosen  bool // the operator chose it
	// ReplacedAfter is 0 for the day's present word. For an earlier one, it counts the games that began with it.
	ReplacedAfter int
}

// DrawReader is for features that need to know which words the dailies have had.
type DrawReader interface {
	// Draws returns the secrets of a language's dailies, and those that were replaced after someone had
	// begun them. They come in any order, and whatever the letter case of its code.
	Draws(ctx context.Context, language string) ([]Draw, error)
}

// Turnout counts the games of one daily.
type Turnout struct {
	InPlay, Won, Lost int
}

// Begun counts the games, whether or not they are over.
func (t Turnout) Begun() int { return t.InPlay + t.Won + t.Lost }

// Audience counts the players who finished a daily of one date, having begun it in time for a streak.
type Audience struct {
	Players int
	New     int // those for whom it was the first in its language
}

// Schedule lets the operator change dailies, and see how they went.
type Schedule interface {
	PuzzleReader

	// ReplaceDaily inserts a daily or overwrites the one with its id, keeping that one's games and
	// results. Its Round must be 0, which exempts it from the rule that a secret is unique in its round.
	// It counts the games that were begun before. If there are any and the secret would change, it
	// returns ErrConflict, unless evenIfBegun. It may return ErrWordTaken.
	ReplaceDaily(ctx context.Context, daily Puzzle, evenIfBegun bool) (Turnout, error)

	// DeleteDaily is only for a daily that has no games. It is no error if there is no such daily.
	DeleteDaily(ctx context.Context, id uuid.UUID) error

	// Turnouts counts the games of each daily, in the order of the ids.
	Turnouts(ctx context.Context, dailies []uuid.UUID) ([]Turnout, error)

	// Audience has an item for each day from one to another. It is slow, and not atomic.
	Audience(ctx context.Context, language string, from, to calendar.Day) ([]Audience, error)
}
