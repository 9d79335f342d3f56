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
	SignedInAt time.Time
	Current    bool // the call came with its token
}

// deviceID hashes the token's hash again, and so gives neither of them away.
func deviceID(player uuid.UUID, token store.TokenHash) uuid.UUID {
	return uuid.NewSHA1(player, token[:])
}

func (s *Service) newDevice(token string) store.Device {
	return store.Device{TokenHash: hashToken(token), SignedInAt: s.clock.Now()}
}

// addDevice gives a player a new device, however they have proved who they are. A pairing
// code that was the proof is spent with it. It returns auth.ErrUnauthorized if the
// player or the code is gone.
func (s *Service) addDevice(ctx context.Context, player uuid.UUID, device store.Device, spend *store.CodeHash) (auth.Caller, error) {
	if err := s.store.AddDevice(ctx, player, device, maxDevices, spend); err != nil {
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
		devices[i] = Device{ID: deviceID(caller.ID, each.TokenHash), SignedInAt: each.SignedInAt, Current: each.TokenHash == caller.Device}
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
