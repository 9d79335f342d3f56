package sqlstore

import (
	"context"

	"fivesix/internal/store"
)

// CreateSignUp implements store.SignUps.
func (s *Store) CreateSignUp(ctx context.Context, player store.Player, signUp store.SignUp) error {
	w := insertPlayer(&player)
	w.then = append(w.then, newStatement(`INSERT INTO sign_ups (key_hash, body_hash, salt, player, expires_at) VALUES ($1, $2, $3, $4, $5)`,
		signUp.Fingerprint.Key[:], signUp.Fingerprint.Body[:], signUp.Salt[:], player.ID[:], signUp.ExpiresAt.UnixMilli()))
	return s.saveNewPlayer(ctx, player, w)
}

// SignUpByKey implements store.SignUps.
func (s *Store) SignUpByKey(ctx context.Context, key store.Digest) (store.SignUp, error) {
	return queryOne(ctx, s.fastRead, func(row row) (found store.SignUp, err error) {
		err = row.Scan(fixedBytes(found.Fingerprint.Key[:]), fixedBytes(found.Fingerprint.Body[:]), fixedBytes(found.Salt[:]), millis{&found.ExpiresAt})
		return found, err
	}, `SELECT key_hash, body_hash, salt, expires_at FROM sign_ups WHERE key_hash`+byKey, key[:])
}

// DeleteSignUp implements store.SignUps.
func (s *Store) DeleteSignUp(ctx context.Context, signUp store.SignUp) error {
	_, err := s.execOne(ctx, `DELETE FROM sign_ups WHERE key_hash = $1 AND salt = $2`, signUp.Fingerprint.Key[:], signUp.Salt[:])
	return err
}
