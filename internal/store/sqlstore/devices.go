package sqlstore

import (
	"context"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

// A player's first device is in their own row, and the rest are in the table devices.
// migrations/postgres/006_devices.sql says why.

const earliestTrace = `SELECT min(moment) FROM (SELECT min(created_at) AS moment FROM games WHERE owner = $1
	UNION ALL SELECT min(signed_in_at) FROM devices WHERE player = $1) AS traces`

// Devices implements store.Devices.
func (s *Store) Devices(_ context.Context, player uuid.UUID) ([]store.Device, error) {
	return lookUpAll(s, func(row row) (device store.Device, err error) {
		err = row.Scan(hash(device.TokenHash[:]), optionalMillis{&device.SignedInAt}, new(bool))
		return device, err
	}, `SELECT token_hash, coalesce(nullif(signed_in_at, 0), (`+earliestTrace+`), 0) AS since, FALSE AS later
		FROM players WHERE id = $1 AND token_hash <> id
		UNION ALL
		SELECT token_hash, signed_in_at, TRUE FROM devices WHERE player = $1
		ORDER BY later, since, token_hash`, player[:])
}

// changeDevices commits statements together, with the player's row locked first. Each then
// sees all that another replica has done to that player's devices and codes.
func (s *Store) changeDevices(ctx context.Context, player uuid.UUID, statements ...*statement) error {
	lock := &statement{query: `UPDATE players SET name = name WHERE id = $1`, args: []any{player[:]}}
	return s.moves.write(ctx, player[:], append([]*statement{lock}, statements...)...)
}

// AddDevice implements store.Devices.
func (s *Store) AddDevice(ctx context.Context, player uuid.UUID, device store.Device, most int, spend *store.CodeHash) error {
	var statements []*statement
	if spend != nil {
		statements = append(statements, &statement{
			query: `DELETE FROM pairing_codes WHERE player = $1 AND hash = $2 AND (maker = $3 OR maker IN
				(SELECT token_hash FROM players WHERE id = $1 UNION ALL SELECT token_hash FROM devices WHERE player = $1))`,
			args: []any{player[:], spend[:], store.NoDevice[:]}, ifNone: store.ErrNotFound,
		})
	}
	return s.changeDevices(ctx, player, append(statements,
		&statement{
			// The first device is the oldest of all, and so is the first to make room.
			query: `UPDATE players SET token_hash = id
				WHERE id = $1 AND token_hash <> id AND (SELECT count(*) FROM devices WHERE player = $1 AND devices.token_hash <> $3) >= $2`,
			args: []any{player[:], most - 1, device.TokenHash[:]},
		},
		&statement{
			query: `DELETE FROM devices WHERE player = $1 AND token_hash NOT IN
				(SELECT token_hash FROM devices WHERE player = $1 AND token_hash <> $3 ORDER BY signed_in_at DESC, token_hash DESC LIMIT $2)
				AND token_hash <> $3`,
			args: []any{player[:], most - 1, device.TokenHash[:]},
		},
		&statement{
			// A repeated request has the same token. Its first player may since have expired.
			query: `INSERT INTO devices (token_hash, player, signed_in_at) VALUES ($1, $2, $3)
				ON CONFLICT (token_hash) DO UPDATE SET player = excluded.player, signed_in_at = excluded.signed_in_at
				WHERE devices.player <> excluded.player`,
			args: []any{device.TokenHash[:], player[:], millisOrZero(device.SignedInAt)},
		},
	)...)
}

// DeleteDevice implements store.Devices.
func (s *Store) DeleteDevice(ctx context.Context, player uuid.UUID, token store.TokenHash) error {
	args := []any{player[:], token[:]}
	return s.changeDevices(ctx, player,
		&statement{query: `UPDATE players SET token_hash = id WHERE id = $1 AND token_hash = $2`, args: args},
		&statement{query: `DELETE FROM devices WHERE player = $1 AND token_hash = $2`, args: args},
	)
}

// ReplaceDevices implements store.Devices. The trigger sign_out_devices deletes the others.
func (s *Store) ReplaceDevices(ctx context.Context, player uuid.UUID, ifToken store.TokenHash, device store.Device) error {
	return s.changeDevices(ctx, player,
		&statement{
			query: `UPDATE players SET token_hash = $3, signed_in_at = $4
				WHERE id = $1 AND ($5 OR token_hash = $2 OR EXISTS (SELECT 1 FROM devices WHERE player = $1 AND devices.token_hash = $2))`,
			args: []any{player[:], ifToken[:], device.TokenHash[:], millisOrZero(device.SignedInAt), ifToken == store.NoDevice}, ifNone: store.ErrNotFound,
		},
		&statement{query: `DELETE FROM pairing_codes WHERE player = $1 AND maker = $2`, args: []any{player[:], store.NoDevice[:]}},
	)
}

// CreatePairingCode implements store.Devices.
func (s *Store) CreatePairingCode(ctx context.Context, code store.PairingCode, most int) error {
	return s.changeDevices(ctx, code.Player,
		&statement{
			query: `DELETE FROM pairing_codes WHERE player = $1 AND hash NOT IN
				(SELECT hash FROM pairing_codes WHERE player = $1 ORDER BY expires_at DESC LIMIT $2)`,
			args: []any{code.Player[:], most - 1},
		},
		&statement{
			query: `INSERT INTO pairing_codes (hash, player, maker, expires_at) VALUES ($1, $2, $3, $4)`,
			args:  []any{code.Hash[:], code.Player[:], code.Maker[:], code.ExpiresAt.UnixMilli()},
		},
	)
}

// PairingCode implements store.Devices.
func (s *Store) PairingCode(_ context.Context, sought store.CodeHash) (store.PairingCode, error) {
	return lookUpOne(s, func(row row) (code store.PairingCode, err error) {
		code.Hash = sought
		err = row.Scan(&code.Player, hash(code.Maker[:]), millis{&code.ExpiresAt})
		return code, err
	}, `SELECT player, maker, expires_at FROM pairing_codes WHERE hash = $1`, sought[:])
}
