package players

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strings"
	"time"

	"fivesix/internal/apperr"
	"fivesix/internal/auth"
	"fivesix/internal/expiry"
	"fivesix/internal/store"
)

// recoveryCodeLen characters of base 32 hold 100 bits.
const recoveryCodeLen = 20

var errInvalidRecoveryCode = apperr.Unprocessable("invalid_recovery_code", "recovery_code",
	"the recovery code is mistyped or has been replaced, or its player has signed out everywhere")

// NewRecoveryCode replaces the caller's recovery code. With an idempotency key it makes the same
// code again, so a retry that arrives late cannot end the one that the player has written down.
func (s *Service) NewRecoveryCode(ctx context.Context, caller auth.Caller, key string) (string, error) {
	key = cmp.Or(key, rand.Text())
	if err := checkSecretKey(key); err != nil {
		return "", err
	}
	siteKey, err := s.siteKey(ctx)
	if err != nil {
		return "", err
	}
	text := crockford.EncodeToString(derive(slices.Concat(siteKey, caller.ID[:], caller.Device[:]), key))[:recoveryCodeLen]
	code := store.RecoveryCode{Hash: hashCode(text), Player: caller.ID, CreatedAt: s.clock.Now()}
	return hyphenate(text), expiry.UnauthorizedIfGone(s.store.SetRecoveryCode(ctx, code, caller.Device))
}

// hyphenate writes a code in fours.
func hyphenate(code string) string {
	var fours []string
	for four := range slices.Chunk([]byte(code), 4) {
		fours = append(fours, string(four))
	}
	return strings.Join(fours, "-")
}

// RecoveryCodeTime returns when the caller's recovery code was made, or zero if they have none.
func (s *Service) RecoveryCodeTime(ctx context.Context, caller auth.Caller) (time.Time, error) {
	code, err := s.store.RecoveryCodeOf(ctx, caller.ID)
	if errors.Is(err, store.ErrNotFound) {
		return time.Time{}, nil
	}
	return code.CreatedAt, err
}

// DeleteRecoveryCode ends the caller's recovery code, if they have one.
func (s *Service) DeleteRecoveryCode(ctx context.Context, caller auth.Caller) error {
	return s.store.DeleteRecoveryCode(ctx, caller.ID)
}

// RecoveryCredential is a recovery code as it was typed.
func (s *Service) RecoveryCredential(typed string) Credential {
	text := readCode(typed)
	return Credential{secret: text, refusal: errInvalidRecoveryCode, isReusable: true, verify: func(ctx context.Context) (store.Proof, error) {
		return s.store.RecoveryCode(ctx, hashCode(text))
	}}
}
