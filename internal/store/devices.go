package store

import (
	"context"
	"time"

	"fivesix/internal/apperr"

	"github.com/google/uuid"
)

// TokenHash is the SHA-256 of a token.
type TokenHash [32]byte

// NoDevice is the token hash of a player whom the operator impersonates, and who may have no token at all.
var NoDevice TokenHash

// Device is one of a player's tokens.
type Device struct {
	TokenHash  TokenHash
	SignedInAt time.Time // zero if it is unknown
	Label      string    // such as "Safari on iPhone", or empty
	// Derived marks a token computed from an idempotency key. The store accepts such a token only once, so
	// that a retry cannot restore it after revocation. Reads do not set this field.
	Derived bool
}

// ErrTokenRevoked rejects a Derived token that was issued before and has since been revoked.
var ErrTokenRevoked = apperr.KeyReused("the token that this Idempotency-Key gave has been ended; send a new key")

// CodeHash is the SHA-256 of a pairing code or a recovery code.
type CodeHash [32]byte

// PairingCode lets one more device sign in.
type PairingCode struct {
	Hash      CodeHash
	Player    uuid.UUID
	CreatedBy TokenHash // the device that asked for it, or NoDevice
	ExpiresAt time.Time
}

// Proof is the record that lets a device sign in: a PairingCode, a RecoveryCode or a Passkey.
type Proof interface{ Owner() uuid.UUID }

// Owner implements Proof.
func (c PairingCode) Owner() uuid.UUID { return c.Player }

// Owner implements Proof.
func (c RecoveryCode) Owner() uuid.UUID { return c.Player }

// Owner implements Proof.
func (p Passkey) Owner() uuid.UUID { return p.Player }

// Devices keeps players' tokens and pairing codes. A code is deleted with the device that made it.
type Devices interface {
	// Devices returns a player's devices, oldest first.
	Devices(ctx context.Context, player uuid.UUID) ([]Device, error)

	// AddDevice gives a player a device, and signs out their oldest others until they have
	// no more than most. It does nothing if they have that device already. It returns
	// ErrNotFound if the player is gone, and ErrTokenRevoked.
	//
	// If there is a proof, the error is also ErrNotFound unless the player still has it. In the same
	// step, a pairing code is used up, and a passkey's ChallengedAt, which must be later than before, is saved.
	AddDevice(ctx context.Context, player uuid.UUID, device Device, most int, proof Proof) error

	// LabelDevice sets a device's label. It is no error if the player has no such device.
	LabelDevice(ctx context.Context, player uuid.UUID, token TokenHash, label string) error

	// DeleteDevice signs a device out. It is no error if the player has no such device.
	DeleteDevice(ctx context.Context, player uuid.UUID, token TokenHash) error

	// ReplaceDevices ends all of a player's devices, codes and passkeys, and gives them a new device.
	// It does nothing if they have that one already. It returns ErrNotFound if the player is
	// gone, or if ifToken is neither NoDevice nor still theirs, and ErrTokenRevoked.
	ReplaceDevices(ctx context.Context, player uuid.UUID, ifToken TokenHash, device Device) error

	// CreatePairingCode adds a code, and deletes those of its player's others that expire
	// first, until they have no more than most. It returns ErrConflict if the hash is
	// taken, and ErrNotFound if the player or the code's maker is gone.
	CreatePairingCode(ctx context.Context, code PairingCode, most int) error

	// PairingCode returns a code, or ErrNotFound.
	PairingCode(ctx context.Context, hash CodeHash) (PairingCode, error)
}
