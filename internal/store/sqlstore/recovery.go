package sqlstore

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

// SiteKey implements store.Recovery.
func (s *Store) SiteKey(ctx context.Context, candidate store.SiteKey) (store.SiteKey, error) {
	if _, err := s.execOne(ctx, `INSERT INTO site_key (id, value) VALUES (1, $1) ON CONFLICT DO NOTHING`, candidate[:]); err != nil {
		return store.SiteKey{}, err
	}
	return queryOne(ctx, s.fastRead, func(row row) (key store.SiteKey, err error) {
		err = row.Scan(fixedBytes(key[:]))
		return key, err
	}, `SELECT value FROM site_key`)
}

// SetRecoveryCode implements store.Recovery.
func (s *Store) SetRecoveryCode(ctx context.Context, code store.RecoveryCode, ifToken store.TokenHash) error {
	return s.whileSignedIn(ctx, code.Player, ifToken, func(t *tx, _ []store.Device) error {
		t.enqueue(`INSERT INTO recovery_codes (player, hash, created_at) VALUES ($1, $2, $3)
			ON CONFLICT (player) DO UPDATE SET hash = excluded.hash, created_at = excluded.created_at`,
			code.Player[:], code.Hash[:], code.CreatedAt.UnixMilli())
		return nil
	})
}

const selectRecoveryCode = `SELECT hash, player, created_at FROM recovery_codes`

func scanRecoveryCode(row row) (code store.RecoveryCode, err error) {
	err = row.Scan(fixedBytes(code.Hash[:]), fixedBytes(code.Player[:]), millis{&code.CreatedAt})
	return code, err
}

// RecoveryCode implements store.Recovery.
func (s *Store) RecoveryCode(ctx context.Context, hash store.CodeHash) (store.RecoveryCode, error) {
	return queryOne(ctx, s.fastRead, scanRecoveryCode, selectRecoveryCode+` WHERE hash = $1`, hash[:])
}

// RecoveryCodeOf implements store.Recovery.
func (s *Store) RecoveryCodeOf(ctx context.Context, player uuid.UUID) (store.RecoveryCode, error) {
	return queryOne(ctx, s.fastRead, scanRecoveryCode, selectRecoveryCode+` WHERE player = $1`, player[:])
}

// DeleteRecoveryCode implements store.Recovery.
func (s *Store) DeleteRecoveryCode(ctx context.Context, player uuid.UUID) error {
	_, err := s.execOne(ctx, `DELETE FROM recovery_codes WHERE player = $1`, player[:])
	return err
}

const (
	passkeyColumns = `player, id, credential_id, public_key, backup_eligible, origin, label, created_at, challenged_at`
	deletePasskey  = `DELETE FROM passkeys WHERE player = $1 AND id = $2`
)

func passkeysOf(ctx context.Context, run runner, player uuid.UUID) ([]store.Passkey, error) {
	return queryAll(ctx, run, func(row row) (key store.Passkey, err error) {
		err = row.Scan(fixedBytes(key.Player[:]), fixedBytes(key.ID[:]), &key.CredentialID, &key.PublicKey, &key.BackupEligible,
			&key.Origin, &key.Label, millis{&key.CreatedAt}, optionalMillis{&key.ChallengedAt})
		return key, err
	}, `SELECT `+passkeyColumns+` FROM passkeys WHERE player = $1 ORDER BY created_at, id`, player[:])
}

// Passkeys implements store.Recovery.
func (s *Store) Passkeys(ctx context.Context, player uuid.UUID) ([]store.Passkey, error) {
	return passkeysOf(ctx, s.fastRead, player)
}

// AddPasskey implements store.Recovery.
func (s *Store) AddPasskey(ctx context.Context, key store.Passkey, most int, ifToken store.TokenHash) error {
	return s.whileSignedIn(ctx, key.Player, ifToken, func(t *tx, _ []store.Device) error {
		others, err := passkeysOf(ctx, t.run, key.Player)
		if err != nil || slices.ContainsFunc(others, func(other store.Passkey) bool { return other.ID == key.ID }) {
			return err
		}
		for ; len(others) >= most; others = others[1:] {
			t.enqueue(deletePasskey, key.Player[:], others[0].ID[:])
		}
		t.enqueue(`INSERT INTO passkeys (`+passkeyColumns+`) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`,
			key.Player[:], key.ID[:], key.CredentialID, key.PublicKey, key.BackupEligible,
			key.Origin, key.Label, key.CreatedAt.UnixMilli(), millisOrZero(key.ChallengedAt))
		return nil
	})
}

// DeletePasskey implements store.Recovery.
func (s *Store) DeletePasskey(ctx context.Context, player, id uuid.UUID) error {
	return s.transact(ctx, func(t *tx) error {
		return t.mustChange(store.ErrNotFound, newStatement(deletePasskey, player[:], id[:]))
	})
}
