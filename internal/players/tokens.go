package players

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"unicode/utf8"

	"fivesix/internal/apperr"
	"fivesix/internal/auth"
	"fivesix/internal/expiry"
	"fivesix/internal/idempotency"
	"fivesix/internal/store"
)

func hashToken(token string) store.TokenHash { return sha256.Sum256([]byte(token)) }

// Authenticate finds the player who has a token, even one who is banned.
func (s *Service) Authenticate(ctx context.Context, token string) (auth.Caller, error) {
	return s.callerWith(ctx, hashToken(token))
}

func (s *Service) callerWith(ctx context.Context, token store.TokenHash) (auth.Caller, error) {
	player, err := s.rejectExpired(s.store.PlayerByToken(ctx, token))
	return callerOf(player), err
}

// Reauthenticate returns auth.ErrUnauthorized if the caller has been signed out, or their
// deletion has begun, since they were authenticated.
func (s *Service) Reauthenticate(ctx context.Context, caller auth.Caller) (err error) {
	if caller.Device == store.NoDevice { // impersonated by the operator
		_, err = s.Record(ctx, caller)
	} else {
		_, err = s.callerWith(ctx, caller.Device)
	}
	return err
}

// tokenFor makes the token that is given in exchange for a credential. With an idempotency
// key it is derived from the two. A caller whose reply was lost can then ask again, although
// the credential is spent, and is not locked out for good.
func tokenFor(credential, key string) (string, error) {
	if key == "" {
		return rand.Text(), nil
	}
	return deriveToken([]byte(credential), key), checkSecretKey(key)
}

// checkSecretKey refuses a short key, with which a thief who has the old token or the used code could guess the new.
func checkSecretKey(key string) error {
	if utf8.RuneCountInString(key) < idempotency.MinSecretKeyLen {
		return apperr.InvalidField("Idempotency-Key", "must be random, and here have %d characters or more", idempotency.MinSecretKeyLen)
	}
	return nil
}

func derive(secret []byte, key string) []byte {
	derived := hmac.New(sha256.New, secret)
	derived.Write([]byte(key))
	return derived.Sum(nil)
}

func deriveToken(secret []byte, key string) string {
	const length = 26 // as a random token has
	return base32.StdEncoding.EncodeToString(derive(secret, key))[:length]
}

// ReplaceToken ends every token, code and passkey of a player, and gives them one new
// token. Unless this is a retry, admit may refuse the player.
func (s *Service) ReplaceToken(ctx context.Context, old string, request TokenRequest, admit func(auth.Caller) error) (_ auth.Caller, token string, _ error) {
	token, err := tokenFor(old, request.Key)
	if err != nil {
		return auth.Caller{}, "", err
	}
	caller, err := unlessBanned(s.Authenticate(ctx, old))
	if err == nil {
		err = admit(caller)
	}
	if err == nil {
		// If two replacements ran at once and both succeeded, one caller would be
		// handed a token that no longer works. The store lets only the first through.
		err = expiry.UnauthorizedIfGone(s.store.ReplaceDevices(ctx, caller.ID, caller.Device, s.newDevice(token, request)))
		caller.Device = hashToken(token)
	}
	if errors.Is(err, auth.ErrUnauthorized) && request.Key != "" {
		caller, err = unlessBanned(s.Authenticate(ctx, token)) // this may be a retry
	}
	return caller, token, err
}
