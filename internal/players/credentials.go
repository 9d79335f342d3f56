package players

import (
	"context"
	"errors"

	"fivesix/internal/auth"
	"fivesix/internal/expiry"
	"fivesix/internal/store"
)

// Credential is what a guest signs a device in with: a pairing code, a recovery code or a passkey.
type Credential struct {
	secret     string // with an idempotency key, the token is derived from it
	isReusable bool
	refusal    error
	// verify returns store.ErrNotFound if the credential does not work.
	verify func(context.Context) (store.Proof, error)
}

// Check returns the player whom a credential would sign in, and does not use it up.
func (s *Service) Check(ctx context.Context, credential Credential) (auth.Caller, error) {
	player, _, err := s.ownerOf(ctx, credential)
	return player, credential.explain(err)
}

// SignIn exchanges a credential for a new device's token.
func (s *Service) SignIn(ctx context.Context, credential Credential, request TokenRequest) (_ auth.Caller, token string, _ error) {
	token, err := tokenFor(credential.secret, request.Key)
	if err != nil {
		return auth.Caller{}, "", err
	}
	caller, proof, err := s.ownerOf(ctx, credential)
	if err == nil {
		device := s.newDevice(token, request)
		device.Derived = credential.isReusable && request.Key != ""
		caller, err = s.addDevice(ctx, caller.ID, device, proof)
	}
	if errors.Is(err, auth.ErrUnauthorized) && request.Key != "" {
		caller, err = unlessBanned(s.Authenticate(ctx, token)) // this may be a retry
	}
	return caller, token, credential.explain(err)
}

func (s *Service) ownerOf(ctx context.Context, credential Credential) (auth.Caller, store.Proof, error) {
	proof, err := credential.verify(ctx)
	if err != nil {
		return auth.Caller{}, nil, expiry.UnauthorizedIfGone(err)
	}
	player, err := s.rejectExpired(s.store.Player(ctx, proof.Owner()))
	caller, err := unlessBanned(callerOf(player), err)
	return caller, proof, err
}

func (c Credential) explain(err error) error {
	if errors.Is(err, auth.ErrUnauthorized) {
		return c.refusal
	}
	return err
}
