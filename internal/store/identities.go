package store

import (
	"context"
	"time"

	"github.com/google/uuid"
)

// Identity is who a player is in the operator's own system. A guest has none.
type Identity struct {
	ExternalID string // no two players have the same
	Issuer     string // of the ID tokens that they sign in with, or empty until the first
	Anonymous  bool   // the provider gave it to someone who had not signed in, so another may replace it
}

// Identities finds players by their external id, which is compared byte for byte.
type Identities interface {
	// PlayerByExternalID returns a player with no device, or ErrNotFound.
	PlayerByExternalID(ctx context.Context, externalID string) (Player, error)

	// LinkIdentity gives a player an identity, and extends their expiry as KeepPlayer does.
	// It returns ErrNotFound if the player is gone, has expired by now, has another issuer, or has
	// another external id that is not Anonymous. It returns ErrConflict if the external id is taken.
	LinkIdentity(ctx context.Context, player uuid.UUID, identity Identity, now, until time.Time) error

	// ReleaseIdentity frees a player's external id. It is no error if there is no such player.
	ReleaseIdentity(ctx context.Context, player uuid.UUID) error

	// ReplacePlayer sets a player's expiry to Tombstone, and atomically adds a successor who takes over
	// their external id. It returns ErrNotFound unless the player has that external id.
	ReplacePlayer(ctx context.Context, player uuid.UUID, successor Player) error
}
