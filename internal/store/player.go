package store

import (
	"context"
	"time"

	"github.com/google/uuid"
)

// TokenHash is the SHA-256 of a player's token.
type TokenHash [32]byte

// Player is someone who owns games.
type Player struct {
	ID        uuid.UUID
	TokenHash TokenHash
	Name      string
	ExpiresAt time.Time
}

// PlayerChange is what to change in a player. What is nil stays as it is.
type PlayerChange struct {
	Name      *string
	TokenHash *TokenHash
	ExpiresAt *time.Time

	IfToken *TokenHash // a player who no longer has this token is not found
}

// Cursor is a place among a player's games, which are ordered by these fields.
type Cursor struct {
	CreatedAt time.Time
	ID        uuid.UUID
}

// Outcome is what statistics need of a finished game.
type Outcome struct {
	Score     int // as Game.Score gives it
	Day       int
	CreatedAt time.Time
	Took      time.Duration
}

// Players is the part of a Store that keeps players.
type Players interface {
	// CreatePlayer adds a player. It returns ErrConflict if the id or the token
	// is taken, and ErrFull if there is no room.
	CreatePlayer(ctx context.Context, player Player) error

	// PlayerByToken returns a player, or ErrNotFound.
	PlayerByToken(ctx context.Context, token TokenHash) (Player, error)

	// UpdatePlayer changes a player, or returns ErrNotFound.
	UpdatePlayer(ctx context.Context, id uuid.UUID, change PlayerChange) error

	// DeletePlayer deletes a player, their games and the puzzles that they made.
	// The player goes last, so that a call that fails part way can be repeated.
	// It is no error if there is no such player.
	DeletePlayer(ctx context.Context, id uuid.UUID) error

	// PlayerGames returns up to limit of a player's games that come before the
	// cursor, latest first.
	PlayerGames(ctx context.Context, id uuid.UUID, before Cursor, limit int) ([]Game, error)

	// Outcomes returns a player's games in one language that have a score, in
	// any order. The caller may change the slice.
	Outcomes(ctx context.Context, id uuid.UUID, language string) ([]Outcome, error)
}
