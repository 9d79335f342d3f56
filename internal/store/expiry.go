package store

import (
	"context"
	"time"

	"github.com/google/uuid"
)

// Never is the expiry of a record that has none of its own.
var Never = time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC)

// Deleted is the expiry of a player whose deletion has begun. Databases hold it as 0.
var Deleted = time.UnixMilli(0).UTC()

// Expiry keeps records for longer, and deletes those whose time has run out.
type Expiry interface {
	// KeepPlayer puts off a player's expiry, and never brings it forward. It returns
	// ErrNotFound if the player is gone or has expired by now, since a sweep or a
	// deletion may already have taken some of their games.
	KeepPlayer(ctx context.Context, id uuid.UUID, now, until time.Time) error

	// KeepPuzzle puts off a puzzle's expiry, and never brings it forward. It returns
	// ErrNotFound if the puzzle is gone.
	KeepPuzzle(ctx context.Context, id uuid.UUID, until time.Time) error

	// DeleteExpired deletes up to limit records that expire at or before now,
	// not all at once, and returns how many it deleted. An expired player's games
	// count as expired too. Their puzzles only lose their author, unless the player
	// is Deleted: then those go as well.
	DeleteExpired(ctx context.Context, now time.Time, limit int) (int, error)
}
