package players

import (
	"context"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/apperr"
	"fivesix/internal/auth"
	"fivesix/internal/expiry"
	"fivesix/internal/store"
)

// maxDevices is how many a player may have. Beyond it, the oldest is signed out.
const maxDevices = 100

// ErrDeviceNotFound means that the caller has no device with that id.
var ErrDeviceNotFound = apperr.NotFound("device_not_found", "you have no such device; it may be signed out already")

// Device is what a player may see of one of their tokens.
type Device struct {
	ID         uuid.UUID
	Label      string // may be empty
	SignedInAt time.Time
	Current    bool // the call came with its token
}

// deviceID hashes the token's hash again, and so gives neither of them away.
func deviceID(player uuid.UUID, token store.TokenHash) uuid.UUID {
	return uuid.NewSHA1(player, token[:])
}

// TokenRequest is what a device says when it asks for a token. Either field may be empty.
type TokenRequest struct {
	Key       string // the idempotency key
	UserAgent string
}

func (s *Service) newDevice(token string, request TokenRequest) store.Device {
	return store.Device{TokenHash: hashToken(token), SignedInAt: s.clock.Now(), Label: labelOf(request.UserAgent)}
}

// addDevice gives a player a new device. It returns auth.ErrUnauthorized if the player is gone,
// or the proof is, if there is one.
func (s *Service) addDevice(ctx context.Context, player uuid.UUID, device store.Device, proof store.Proof) (auth.Caller, error) {
	if err := s.store.AddDevice(ctx, player, device, maxDevices, proof); err != nil {
		return auth.Caller{}, expiry.UnauthorizedIfGone(err)
	}
	return s.callerWith(ctx, device.TokenHash)
}

// Devices lists the caller's devices, oldest first.
func (s *Service) Devices(ctx context.Context, caller auth.Caller) ([]Device, error) {
	stored, err := s.store.Devices(ctx, caller.ID)
	if err != nil {
		return nil, err
	}
	devices := make([]Device, len(stored))
	for i, each := range stored {
		devices[i] = Device{ID: deviceID(caller.ID, each.TokenHash), Label: each.Label, SignedInAt: each.SignedInAt, Current: each.TokenHash == caller.Device}
		if each.SignedInAt.IsZero() {
			devices[i].SignedInAt = s.clock.Now() // older records have no sign-in time
		}
	}
	return devices, nil
}

// SignOut ends the token and the pairing codes of one of the caller's devices.
func (s *Service) SignOut(ctx context.Context, caller auth.Caller, id uuid.UUID) error {
	devices, err := s.store.Devices(ctx, caller.ID)
	if err != nil {
		return err
	}
	for _, each := range devices {
		if deviceID(caller.ID, each.TokenHash) == id {
			return s.store.DeleteDevice(ctx, caller.ID, each.TokenHash)
		}
	}
	return ErrDeviceNotFound
}
