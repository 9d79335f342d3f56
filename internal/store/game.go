package store

import (
	"time"

	"github.com/google/uuid"

	"fivesix/internal/engine"
)

// KeyHash is a short hash of an idempotency key, or zero for no key.
type KeyHash uint64

// Game is all that is kept of one game. It holds its own idempotency keys, so
// that a move is one atomic write. Times are in UTC and whole milliseconds.
type Game struct {
	ID        uuid.UUID
	Language  string
	State     engine.Game
	Keys      [engine.MostAttempts]KeyHash // the key that each guess came with
	CreatedAt time.Time
	ExpiresAt time.Time
}

// Version is 1 for a new game, and goes up by one with each move.
func (g *Game) Version() int {
	version := 1 + g.State.Attempts()
	if g.State.Resigned() {
		version++
	}
	return version
}

// Expired reports whether the game's time has run out.
func (g *Game) Expired(now time.Time) bool { return !g.ExpiresAt.After(now) }
