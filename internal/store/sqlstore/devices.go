package sqlstore

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

func insertDevice(player uuid.UUID, device store.Device) *statement {
	return newStatement(`INSERT INTO devices (token_hash, player, signed_in_at) VALUES ($1, $2, $3)`,
		device.TokenHash[:], player[:], millisOrZero(device.SignedInAt))
}

func devicesOf(ctx context.Context, run runner, player uuid.UUID) ([]store.Device, error) {
	return queryAll(ctx, run, func(row row) (device store.Device, err error) {
		err = row.Scan(fixedBytes(device.TokenHash[:]), optionalMillis{&device.SignedInAt})
		return device, err
	}, `SELECT token_hash, signed_in_at FROM devices WHERE player = $1 ORDER BY signed_in_at, token_hash`, player[:])
}

// Devices implements store.Devices.
func (s *Store) Devices(ctx context.Context, player uuid.UUID) ([]store.Device, error) {
	return devicesOf(ctx, s.fastRead, player)
}

// withDevices is withPlayer for work on the player's devices, which come oldest first.
func (s *Store) withDevices(ctx context.Context, player uuid.UUID, work func(*tx, []store.Device) error) error {
	return s.withPlayer(ctx, player, func(t *tx, _ *store.Player) error {
		devices, err := devicesOf(ctx, t.run, player)
		if err != nil {
			return err
		}
		return work(t, devices)
	})
}

func hasToken(devices []store.Device, token store.TokenHash) bool {
	return slices.ContainsFunc(devices, func(device store.Device) bool { return device.TokenHash == token })
}

func (t *tx) signIn(player uuid.UUID, device store.Device) error {
	if device.Derived {
		issue := newStatement(`INSERT INTO issued_tokens VALUES ($1) ON CONFLICT DO NOTHING`, device.TokenHash[:])
		if err := t.mustChange(store.ErrTokenRevoked, issue); err != nil {
			return err
		}
	}
	t.add(insertDevice(player, device))
	return nil
}

func (t *tx) signOut(player uuid.UUID, token store.TokenHash) {
	t.enqueue(`DELETE FROM devices WHERE player = $1 AND token_hash = $2`, player[:], token[:])
	t.enqueue(`DELETE FROM pairing_codes WHERE player = $1 AND maker = $2`, player[:], token[:])
}

// AddDevice implements store.Devices.
func (s *Store) AddDevice(ctx context.Context, player uuid.UUID, device store.Device, most int, spend *store.CodeHash) error {
	return s.withDevices(ctx, player, func(t *tx, devices []store.Device) error {
		if spend != nil {
			useCode := newStatement(`DELETE FROM pairing_codes WHERE player = $1 AND hash = $2`, player[:], spend[:])
			if err := t.mustChange(store.ErrNotFound, useCode); err != nil {
				return err
			}
		}
		if hasToken(devices, device.TokenHash) {
			return nil
		}
		for _, older := range devices {
			if device.SignedInAt.Equal(older.SignedInAt) { // so that two of one millisecond keep their order
				device.SignedInAt = device.SignedInAt.Add(time.Millisecond)
			}
		}
		for ; len(devices) >= most; devices = devices[1:] {
			t.signOut(player, devices[0].TokenHash)
		}
		return t.signIn(player, device)
	})
}

// DeleteDevice implements store.Devices.
func (s *Store) DeleteDevice(ctx context.Context, player uuid.UUID, token store.TokenHash) error {
	return nilIfGone(s.withPlayer(ctx, player, func(t *tx, _ *store.Player) error {
		t.signOut(player, token)
		return nil
	}))
}

// ReplaceDevices implements store.Devices.
func (s *Store) ReplaceDevices(ctx context.Context, player uuid.UUID, ifToken store.TokenHash, device store.Device) error {
	return s.withDevices(ctx, player, func(t *tx, devices []store.Device) error {
		if ifToken != store.NoDevice && !hasToken(devices, ifToken) {
			return store.ErrNotFound
		}
		if hasToken(devices, device.TokenHash) {
			return nil
		}
		t.enqueue(`DELETE FROM devices WHERE player = $1`, player[:])
		t.enqueue(`DELETE FROM pairing_codes WHERE player = $1`, player[:])
		return t.signIn(player, device)
	})
}

// CreatePairingCode implements store.Devices.
func (s *Store) CreatePairingCode(ctx context.Context, code store.PairingCode, most int) error {
	return s.withDevices(ctx, code.Player, func(t *tx, devices []store.Device) error {
		if code.CreatedBy != store.NoDevice && !hasToken(devices, code.CreatedBy) {
			return store.ErrNotFound
		}
		others, err := queryAll(ctx, t.run, scanCode, selectCode+` WHERE player = $1 ORDER BY expires_at`, code.Player[:])
		if err != nil {
			return err
		}
		for ; len(others) >= most; others = others[1:] {
			t.enqueue(`DELETE FROM pairing_codes WHERE hash = $1`, others[0].Hash[:])
		}
		t.enqueue(`INSERT INTO pairing_codes (hash, player, maker, expires_at) VALUES ($1, $2, $3, $4)`,
			code.Hash[:], code.Player[:], code.CreatedBy[:], code.ExpiresAt.UnixMilli())
		return nil
	})
}

const selectCode = `SELECT hash, player, maker, expires_at FROM pairing_codes`

func scanCode(row row) (code store.PairingCode, err error) {
	err = row.Scan(fixedBytes(code.Hash[:]), fixedBytes(code.Player[:]), fixedBytes(code.CreatedBy[:]), millis{&code.ExpiresAt})
	return code, err
}

// PairingCode implements store.Devices.
func (s *Store) PairingCode(ctx context.Context, sought store.CodeHash) (store.PairingCode, error) {
	return queryOne(ctx, s.fastRead, scanCode, selectCode+` WHERE hash = $1`, sought[:])
}
