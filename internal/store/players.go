package store

import (
	"context"
	"time"

	"github.com/google/uuid"
)

// Player is someone who owns games, together with one of their devices.
type Player struct {
	ID        uuid.UUID
	Name      string
	ExpiresAt time.Time
	Device
}

// PlayerChange is what to change in a player. What is nil stays as it is.
type PlayerChange struct {
	Name *string
}

// PlayerNames is for features that show a player to others.
type PlayerNames interface {
	// PlayerName returns a player's name, or ErrNotFound.
	PlayerName(ctx context.Context, id uuid.UUID) (string, error)
}

// Players keeps players.
type Players interface {
	PlayerNames

	// CreatePlayer adds a player with their first device. It returns ErrConflict if the
	// id is taken, or if another player began with that token. It returns ErrFull if
	// there is no room.
	CreatePlayer(ctx context.Context, player Player) error

	// PlayerByToken returns a player with the device that has the token, or ErrNotFound.
	PlayerByToken(ctx context.Context, token TokenHash) (Player, error)

	// UpdatePlayer changes a player. It returns ErrNotFound if the player is gone.
	UpdatePlayer(ctx context.Context, id uuid.UUID, change PlayerChange) error

	// DeletePlayer deletes a player, their devices, their games and the puzzles that they made.
	// It is not atomic. Its first step makes the player's expiry Deleted, so if it
	// fails after that, DeleteExpired finishes it. It is no error if there is no
	// such player.
	DeletePlayer(ctx context.Context, id uuid.UUID) error
}
