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

	// IfToken makes the change depend on the player's still having this token.
	IfToken *TokenHash
}

// Players keeps players.
type Players interface {
	// CreatePlayer adds a player. It returns ErrConflict if the id or the token
	// is taken, and ErrFull if there is no room.
	CreatePlayer(ctx context.Context, player Player) error

	// PlayerByToken returns a player, or ErrNotFound.
	PlayerByToken(ctx context.Context, token TokenHash) (Player, error)

	// UpdatePlayer changes a player. It returns ErrNotFound if the player is gone
	// or does not have IfToken, and ErrConflict if the new token is another's.
	UpdatePlayer(ctx context.Context, id uuid.UUID, change PlayerChange) error

	// DeletePlayer deletes a player, their games and the puzzles that they made.
	// It is not atomic. Its first step makes the player's expiry Deleted, so if it
	// fails after that, DeleteExpired finishes it. It is no error if there is no
	// such player.
	DeletePlayer(ctx context.Context, id uuid.UUID) error
}
