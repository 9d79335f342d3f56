package store

import (
	"context"
	"time"

	"github.com/google/uuid"
)

// Never is the expiry of a record that has none of its own.
var Never = time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC)

// Tombstone is the expiry that marks a player whose deletion has begun. Databases hold it as 0.
var Tombstone = time.UnixMilli(0).UTC()

// Expiry keeps records for longer, and deletes those whose time has run out.
type Expiry interface {
	// KeepPlayer extends a player's expiry, and never shortens it. It returns
	// ErrNotFound if the player is gone or has expired by now, since a sweep or a
	// deletion may already have taken some of their games.
	KeepPlayer(ctx context.Context, id uuid.UUID, now, until time.Time) error

	// KeepPuzzle extends a puzzle's expiry, and never shortens it. It returns
	// ErrNotFound if the puzzle is gone.
	KeepPuzzle(ctx context.Context, id uuid.UUID, until time.Time) error

	// DeleteExpired deletes up to limit records that expire at or before now, and returns how many. It is
	// not atomic. An expired player's games count as expired too. Their puzzles only lose their author,
	// unless the player's expiry is Tombstone: then those are deleted as well.
	DeleteExpired(ctx context.Context, now time.Time, limit int) (int, error)
}
