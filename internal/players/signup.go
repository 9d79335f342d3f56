package players

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"fivesix/internal/auth"
	"fivesix/internal/idempotency"
	"fivesix/internal/store"
)

// signUpLifetime is how long a sign-up can be retried.
const signUpLifetime = 24 * time.Hour

// signedUp is a player with their first token.
type signedUp struct {
	caller auth.Caller
	token  string
}

// Create makes a player. Only a hash of the token is stored.
//
// With an idempotency key, the token is derived from the key and a stored salt, so a retry gets the same player and
// token. Once the sign-up has expired or that token has ended, the salt is deleted, and the key makes a new player.
// Unless this is a retry, admit may refuse it.
func (s *Service) Create(ctx context.Context, name string, request TokenRequest, admit func() error) (_ auth.Caller, token string, _ error) {
	key := request.Key
	name, err := s.names.Clean(name)
	if err != nil {
		return auth.Caller{}, "", err
	}
	// The key is in the body's hash so that the hash cannot confirm a guess at the name.
	fingerprint := idempotency.FingerprintOf(key, []byte(key+name))
	if key != "" {
		unlock, err := s.signingUp.Lock(ctx, fingerprint.Key)
		if err != nil {
			return auth.Caller{}, "", err
		}
		defer unlock()
	}
	made, err := idempotency.Once(fingerprint,
		func() (signedUp, store.Fingerprint, error) { return s.findSignUp(ctx, key, fingerprint.Key) },
		func() (signedUp, error) {
			if err := admit(); err != nil {
				return signedUp{}, err
			}
			return s.signUp(ctx, name, request, fingerprint)
		})
	return made.caller, made.token, err
}

func (s *Service) signUp(ctx context.Context, name string, request TokenRequest, fingerprint store.Fingerprint) (signedUp, error) {
	if request.Key == "" {
		token := rand.Text()
		player := s.newGuest(name, s.newDevice(token, request))
		return signedUp{callerOf(player), token}, s.store.CreatePlayer(ctx, player)
	}
	signUp := store.SignUp{Fingerprint: fingerprint, ExpiresAt: s.clock.Now().Add(signUpLifetime)}
	_, _ = rand.Read(signUp.Salt[:]) // never fails
	token := deriveToken(signUp.Salt[:], request.Key)
	player := s.newGuest(name, s.newDevice(token, request))
	return signedUp{callerOf(player), token}, s.store.CreateSignUp(ctx, player, signUp)
}

func (s *Service) newGuest(name string, device store.Device) store.Player {
	return store.Player{ID: newID(), Name: name, ExpiresAt: s.expiry.ForUnused(), Device: device}
}

// findSignUp deletes a sign-up that can no longer be retried, so that its key can be reused.
func (s *Service) findSignUp(ctx context.Context, key string, keyHash store.Digest) (signedUp, store.Fingerprint, error) {
	signUp, err := s.store.SignUpByKey(ctx, keyHash)
	if err != nil {
		return signedUp{}, store.Fingerprint{}, err
	}
	if signUp.ExpiresAt.After(s.clock.Now()) {
		token := deriveToken(signUp.Salt[:], key)
		if caller, err := s.Authenticate(ctx, token); !errors.Is(err, auth.ErrUnauthorized) {
			return signedUp{caller, token}, signUp.Fingerprint, err
		}
	}
	if err := s.store.DeleteSignUp(ctx, signUp); err != nil {
		return signedUp{}, store.Fingerprint{}, err
	}
	return signedUp{}, store.Fingerprint{}, store.ErrNotFound
}
