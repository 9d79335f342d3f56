package store

import (
	"context"
	"time"

	"github.com/google/uuid"
)

// RecoveryCode signs a player in on any device, any number of times. A player has at most one.
type RecoveryCode struct {
	Hash      CodeHash
	Player    uuid.UUID
	CreatedAt time.Time
}

// Passkey is the public half of a WebAuthn credential.
type Passkey struct {
	ID             uuid.UUID
	Player         uuid.UUID
	CredentialID   []byte
	PublicKey      []byte
	BackupEligible bool
	Origin         string // of the page that made it, and the only one that may use it
	Label          string // of the device that made it
	CreatedAt      time.Time
	// ChallengedAt is when the last challenge that it signed in with was issued. The next must be
	// later, so that no signature works twice.
	ChallengedAt time.Time
}

// SiteKey is a secret that all replicas share.
type SiteKey [32]byte

// Recovery keeps what lets a player in without one of their devices. Each method that takes
// ifToken returns ErrNotFound if the player is gone, or if ifToken is neither NoDevice nor still theirs.
type Recovery interface {
	// SiteKey returns the site's key. If there is none yet, it stores the candidate.
	SiteKey(ctx context.Context, candidate SiteKey) (SiteKey, error)

	// SetRecoveryCode replaces a player's code.
	SetRecoveryCode(ctx context.Context, code RecoveryCode, ifToken TokenHash) error

	// RecoveryCode returns a code, or ErrNotFound.
	RecoveryCode(ctx context.Context, hash CodeHash) (RecoveryCode, error)

	// RecoveryCodeOf returns a player's code, or ErrNotFound.
	RecoveryCodeOf(ctx context.Context, player uuid.UUID) (RecoveryCode, error)

	// DeleteRecoveryCode ends a player's code, if they have one.
	DeleteRecoveryCode(ctx context.Context, player uuid.UUID) error

	// AddPasskey gives a player a passkey, and deletes their oldest others until they have no more
	// than most. It does nothing if they have one with that id.
	AddPasskey(ctx context.Context, passkey Passkey, most int, ifToken TokenHash) error

	// Passkeys returns a player's passkeys, oldest first.
	Passkeys(ctx context.Context, player uuid.UUID) ([]Passkey, error)

	// DeletePasskey returns ErrNotFound if the player has no such passkey.
	DeletePasskey(ctx context.Context, player, id uuid.UUID) error
}
