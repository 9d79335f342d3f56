package store

import (
	"context"
	"time"

	"github.com/google/uuid"
)

// Never is the expiry of a record that has none of its own.
var Never = time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC)

// Expiry keeps records for longer, and deletes those whose time has run out.
type Expiry interface {
	// KeepPlayer sets when a player expires, or returns ErrNotFound.
	KeepPlayer(ctx context.Context, id uuid.UUID, until time.Time) error

	// KeepPuzzle sets when a puzzle expires, or returns ErrNotFound.
	KeepPuzzle(ctx context.Context, id uuid.UUID, until time.Time) error

	// DeleteExpired deletes up to limit records that expire at or before now,
	// not all at once, and returns how many it deleted. An expired player's games
	// count as expired too, while their puzzles only lose their author.
	DeleteExpired(ctx context.Context, now time.Time, limit int) (int, error)
}
