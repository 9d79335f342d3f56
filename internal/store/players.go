package store

import (
	"context"
	"time"

	"github.com/google/uuid"
)

// Player is someone who owns games, together with one of their devices.
type Player struct {
	ID                 uuid.UUID
	Name               string
	ExpiresAt          time.Time
	Banned, NameLocked bool
	Identity
	Device
}

// PlayerChange is what to change in a player. What is nil stays as it is.
type PlayerChange struct {
	Name               *string
	Banned, NameLocked *bool
	// UnlessLocked leaves a player whose name is locked as they are.
	UnlessLocked bool
}

// PlayerNames is for features that show a player to others.
type PlayerNames interface {
	// PlayerName returns a player's name, which is empty if they are banned, or ErrNotFound.
	PlayerName(ctx context.Context, id uuid.UUID) (string, error)
}

// Players keeps players.
type Players interface {
	PlayerNames

	// CreatePlayer adds a player with their first device, unless that is NoDevice. It returns
	// ErrConflict if the id, the external id or the token is taken.
	CreatePlayer(ctx context.Context, player Player) error

	// Player returns a player with no device, or ErrNotFound.
	Player(ctx context.Context, id uuid.UUID) (Player, error)

	// PlayerByToken returns a player with the device that has the token, or ErrNotFound.
	PlayerByToken(ctx context.Context, token TokenHash) (Player, error)

	// UpdatePlayer changes a player. It returns ErrNotFound if the player is gone, or if UnlessLocked is
	// set and their name is locked.
	UpdatePlayer(ctx context.Context, id uuid.UUID, change PlayerChange) error

	// DeletePlayer deletes a player, their devices, their games and the puzzles that they made. It is not
	// atomic. It first sets the player's expiry to Tombstone, so that DeleteExpired finishes the job after
	// a failure. It is no error if there is no such player.
	DeletePlayer(ctx context.Context, id uuid.UUID) error
}

// Directory lists every player.
type Directory interface {
	// PlayersBefore returns up to limit of the players whose id is below one, highest
	// first, each with no device.
	PlayersBefore(ctx context.Context, id uuid.UUID, limit int) ([]Player, error)
}
