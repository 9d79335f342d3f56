package players

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"unicode/utf8"

	"fivesix/internal/auth"
	"fivesix/internal/invalid"
	"fivesix/internal/store"
)

// shortestKey is the least length of the key from which a new token is derived.
// With a shorter one, a thief who has the old token could guess the new.
const shortestKey = 16

func hashToken(token string) store.TokenHash { return sha256.Sum256([]byte(token)) }

// Authenticate finds the player who has a token.
func (s *Service) Authenticate(ctx context.Context, token string) (auth.Caller, error) {
	player, err := s.store.PlayerByToken(ctx, hashToken(token))
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return auth.Caller{}, err
	}
	if err != nil || !player.ExpiresAt.After(s.clock.Now()) {
		return auth.Caller{}, auth.ErrUnauthorized
	}
	return callerOf(player), nil
}

// ReplaceToken ends a token and gives its player a new one. With an idempotency
// key, the new token is derived from the old one and the key. A caller whose
// reply was lost can then ask again, and is not locked out for good.
func (s *Service) ReplaceToken(ctx context.Context, old, key string) (_ auth.Caller, token string, _ error) {
	token = rand.Text()
	if key != "" {
		if utf8.RuneCountInString(key) < shortestKey {
			return auth.Caller{}, "", invalid.Field("Idempotency-Key", "must be random, and here have %d characters or more", shortestKey)
		}
		derived := hmac.New(sha256.New, []byte(old))
		derived.Write([]byte(key))
		token = base32.StdEncoding.EncodeToString(derived.Sum(nil))[:len(token)]
	}
	caller, err := s.Authenticate(ctx, old)
	if err == nil {
		// If two replacements ran at once and both succeeded, one caller would be
		// handed a token that no longer works. IfToken lets only the first through.
		err = s.update(ctx, caller.ID, store.PlayerChange{TokenHash: new(hashToken(token)), IfToken: new(hashToken(old))})
	}
	if errors.Is(err, auth.ErrUnauthorized) && key != "" {
		caller, err = s.Authenticate(ctx, token) // this may be a retry
	}
	return caller, token, err
}
