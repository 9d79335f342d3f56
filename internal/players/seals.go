package players

import (
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/rand"
	"encoding/base64"
	"errors"

	"fivesix/internal/auth"
	"fivesix/internal/store"
)

// errBadSeal means that the bytes were not sealed by this site, or not for that purpose.
var errBadSeal = errors.New("the seal does not hold")

// siteKey is read when it is first needed. It never changes.
func (s *Service) siteKey(ctx context.Context) ([]byte, error) {
	if key := s.knownSiteKey.Load(); key != nil {
		return key[:], nil
	}
	var candidate store.SiteKey
	_, _ = rand.Read(candidate[:]) // never fails
	key, err := s.store.SiteKey(ctx, candidate)
	if err != nil {
		return nil, err
	}
	s.knownSiteKey.Store(&key)
	return key[:], nil
}

func (s *Service) sealer(ctx context.Context) (cipher.AEAD, error) {
	key, err := s.siteKey(ctx)
	if err != nil {
		return nil, err
	}
	block, err := aes.NewCipher(key)
	if err != nil {
		return nil, err
	}
	return cipher.NewGCMWithRandomNonce(block)
}

// seal encrypts bytes so that a client can keep them, and any replica can open them for the same purpose.
func (s *Service) seal(ctx context.Context, purpose string, plain []byte) ([]byte, error) {
	sealer, err := s.sealer(ctx)
	if err != nil {
		return nil, err
	}
	return sealer.Seal(nil, nil, plain, []byte(purpose)), nil
}

// unseal takes what seal made, in base64url.
func (s *Service) unseal(ctx context.Context, purpose, encoded string) ([]byte, error) {
	sealed, err := base64.RawURLEncoding.DecodeString(encoded)
	if err != nil {
		return nil, errBadSeal
	}
	sealer, err := s.sealer(ctx)
	if err != nil {
		return nil, err
	}
	plain, err := sealer.Open(nil, nil, sealed, []byte(purpose))
	if err != nil {
		return nil, errBadSeal
	}
	return plain, nil
}

// A cookie is a device's token, sealed. So it is no token itself, it brings back the same
// device, and it ends when the token does.
const cookiePurpose = "cookie"

// CookieFor returns the value of the cookie that stands for a token.
func (s *Service) CookieFor(ctx context.Context, token string) (string, error) {
	sealed, err := s.seal(ctx, cookiePurpose, []byte(token))
	return base64.RawURLEncoding.EncodeToString(sealed), err
}

// RedeemCookie returns the token that a cookie stands for, even a banned player's, or auth.ErrUnauthorized.
func (s *Service) RedeemCookie(ctx context.Context, cookie string) (_ auth.Caller, token string, _ error) {
	plain, err := s.unseal(ctx, cookiePurpose, cookie)
	if errors.Is(err, errBadSeal) {
		err = auth.ErrUnauthorized
	}
	if err != nil {
		return auth.Caller{}, "", err
	}
	caller, err := s.Authenticate(ctx, string(plain))
	return caller, string(plain), err
}
