package store

import (
	"context"
	"time"

	"github.com/google/uuid"
)

// TokenHash is the SHA-256 of a token.
type TokenHash [32]byte

// NoDevice stands where the operator acts for a player, who may have no token at all.
var NoDevice TokenHash

// Device is one of a player's tokens.
type Device struct {
	TokenHash  TokenHash
	SignedInAt time.Time // zero for a token from a release that did not record it
}

// CodeHash is the SHA-256 of a pairing code.
type CodeHash [32]byte

// PairingCode lets one more device sign in.
type PairingCode struct {
	Hash      CodeHash
	Player    uuid.UUID
	Maker     TokenHash // the device that asked for it, or NoDevice
	ExpiresAt time.Time
}

// Devices keeps players' tokens and pairing codes.
type Devices interface {
	// Devices returns a player's devices, oldest first. Where SignedInAt was not recorded,
	// it is the time of the player's oldest game or other device, or zero if they have none.
	Devices(ctx context.Context, player uuid.UUID) ([]Device, error)

	// AddDevice gives a player a device, and signs out their oldest others until they have
	// no more than most. It returns ErrNotFound if the player is gone, and ErrFull if
	// there is no room. A token that the player has already is not added again.
	//
	// A token that AddDevice gave to another player becomes this one's.
	//
	// If spend is not nil, that pairing code is used up in the same step. The error is then
	// also ErrNotFound if the player has no such code, or if its maker has been signed out.
	AddDevice(ctx context.Context, player uuid.UUID, device Device, most int, spend *CodeHash) error

	// DeleteDevice signs a device out. It is no error if the player has no such device.
	DeleteDevice(ctx context.Context, player uuid.UUID, token TokenHash) error

	// ReplaceDevices signs out all of a player's devices, gives them a new one, and ends
	// the codes that NoDevice made. It returns ErrNotFound, and changes nothing, if the player
	// is gone, or if ifToken is neither NoDevice nor still theirs.
	ReplaceDevices(ctx context.Context, player uuid.UUID, ifToken TokenHash, device Device) error

	// CreatePairingCode adds a code, and deletes those of its player's others that expire
	// first, until they have no more than most. It returns ErrConflict if the hash is
	// taken, ErrNotFound if the player is gone, and ErrFull if there is no room.
	CreatePairingCode(ctx context.Context, code PairingCode, most int) error

	// PairingCode returns a code, even one whose maker has been signed out, or ErrNotFound.
	PairingCode(ctx context.Context, hash CodeHash) (PairingCode, error)
}
