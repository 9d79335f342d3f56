package sqlstore

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

func insertDevice(player uuid.UUID, device store.Device) *statement {
	return newStatement(`INSERT INTO devices (token_hash, player, signed_in_at, label) VALUES ($1, $2, $3, $4)`,
		device.TokenHash[:], player[:], millisOrZero(device.SignedInAt), device.Label)
}

func devicesOf(ctx context.Context, run runner, player uuid.UUID) ([]store.Device, error) {
	return queryAll(ctx, run, func(row row) (device store.Device, err error) {
		err = row.Scan(fixedBytes(device.TokenHash[:]), optionalMillis{&device.SignedInAt}, &device.Label)
		return device, err
	}, `SELECT token_hash, signed_in_at, label FROM devices WHERE player = $1 ORDER BY signed_in_at, token_hash`, player[:])
}

// Devices implements store.Devices.
func (s *Store) Devices(ctx context.Context, player uuid.UUID) ([]store.Device, error) {
	return devicesOf(ctx, s.fastRead, player)
}

// whileSignedIn is withPlayer for work that needs the player's devices, which come oldest first. It returns
// store.ErrNotFound if ifToken is neither store.NoDevice nor one of them.
func (s *Store) whileSignedIn(ctx context.Context, player uuid.UUID, ifToken store.TokenHash, work func(*tx, []store.Device) error) error {
	return s.withPlayer(ctx, player, func(t *tx, _ *store.Player) error {
		devices, err := devicesOf(ctx, t.run, player)
		if err != nil {
			return err
		}
		if ifToken != store.NoDevice && !hasToken(devices, ifToken) {
			return store.ErrNotFound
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

// use changes no row unless the player still has the proof.
func use(player uuid.UUID, proof store.Proof) *statement {
	switch proof := proof.(type) {
	case store.PairingCode:
		return newStatement(`DELETE FROM pairing_codes WHERE player = $1 AND hash = $2`, player[:], proof.Hash[:])
	case store.RecoveryCode:
		return newStatement(`UPDATE recovery_codes SET hash = $2 WHERE player = $1 AND hash = $2`, player[:], proof.Hash[:])
	case store.Passkey:
		return newStatement(`UPDATE passkeys SET challenged_at = $3 WHERE player = $1 AND id = $2 AND challenged_at < $3`,
			player[:], proof.ID[:], proof.ChallengedAt.UnixMilli())
	}
	panic(fmt.Sprintf("%T is no proof", proof))
}

// AddDevice implements store.Devices.
func (s *Store) AddDevice(ctx context.Context, player uuid.UUID, device store.Device, most int, proof store.Proof) error {
	return s.whileSignedIn(ctx, player, store.NoDevice, func(t *tx, devices []store.Device) error {
		if proof != nil {
			if err := t.mustChange(store.ErrNotFound, use(player, proof)); err != nil {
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

// LabelDevice implements store.Devices.
func (s *Store) LabelDevice(ctx context.Context, player uuid.UUID, token store.TokenHash, label string) error {
	return nilIfGone(s.withPlayer(ctx, player, func(t *tx, _ *store.Player) error {
		t.enqueue(`UPDATE devices SET label = $3 WHERE player = $1 AND token_hash = $2`, player[:], token[:], label)
		return nil
	}))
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
	return s.whileSignedIn(ctx, player, ifToken, func(t *tx, devices []store.Device) error {
		if hasToken(devices, device.TokenHash) {
			return nil
		}
		for _, table := range []string{"devices", "pairing_codes", "recovery_codes", "passkeys"} {
			t.enqueue(`DELETE FROM `+table+` WHERE player = $1`, player[:])
		}
		return t.signIn(player, device)
	})
}

// CreatePairingCode implements store.Devices.
func (s *Store) CreatePairingCode(ctx context.Context, code store.PairingCode, most int) error {
	return s.whileSignedIn(ctx, code.Player, code.CreatedBy, func(t *tx, _ []store.Device) error {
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
