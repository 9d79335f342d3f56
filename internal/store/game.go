package store

import (
	"context"
	"math/bits"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/engine"
)

// KeyHash is a short hash of an idempotency key, or zero for no key.
type KeyHash uint64

// Game is all that is kept of one game. It holds its own idempotency keys, so
// that a move is one atomic write.
type Game struct {
	ID        uuid.UUID
	Language  string
	State     engine.Game
	Keys      [engine.MostAttempts]KeyHash // the key that each guess came with
	CreatedAt time.Time
	ExpiresAt time.Time
	Took      time.Duration // from its creation to its end, once a player's game is over

	// Only a player's game has these.
	Owner     uuid.UUID
	Puzzle    uuid.UUID // nil for practice
	Day       int       // of a daily, from 1
	OwnSecret bool      // its owner chose the secret

	// Bit n is set if a hint was taken after n guesses.
	HintTurns uint16
}

// Version is 1 for a new game, and goes up by one with each move. A turn's
// first hint is a move.
func (g *Game) Version() int {
	version := 1 + g.State.Attempts() + g.HintsUsed()
	if g.State.Resigned() {
		version++
	}
	return version
}

// HintsUsed counts the turns that had a hint.
func (g *Game) HintsUsed() int { return bits.OnesCount16(g.HintTurns) }

// Lost is the score of a game that was not won.
const Lost = engine.MostAttempts + 1

// Score is the attempts of a win, or Lost. It is 0 for a game that statistics
// and results leave out: one in play, or nobody's, or whose secret its owner chose.
func (g *Game) Score() int {
	switch status := g.State.Status(); {
	case status == engine.Incomplete || g.Owner == uuid.Nil || g.OwnSecret:
		return 0
	case status == engine.Win:
		return g.State.Attempts()
	default:
		return Lost
	}
}

// Expired reports whether the game's time has run out.
func (g *Game) Expired(now time.Time) bool { return !g.ExpiresAt.After(now) }

// Games is the part of a Store that keeps games.
type Games interface {
	// CreateGame adds a game. It returns ErrConflict if the id is taken,
	// ErrFull if there is no room, and ErrNotFound if its owner is gone.
	CreateGame(ctx context.Context, game Game) error

	// Game returns a game, or ErrNotFound.
	Game(ctx context.Context, id uuid.UUID) (Game, error)

	// Recall returns a version of a game that was saved lately, if the store has
	// one at hand and Game would cost more. It may be stale, which only an
	// UpdateGame built on it can disprove.
	Recall(id uuid.UUID) (Game, bool)

	// UpdateGame saves a game that is one version on from the stored one. It
	// returns ErrConflict, and changes nothing, if the stored game is at any
	// other version or is gone.
	UpdateGame(ctx context.Context, game Game) error
}
