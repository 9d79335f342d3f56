package players

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/go-webauthn/webauthn/protocol"
	"github.com/google/uuid"

	"fivesix/internal/apperr"
	"fivesix/internal/auth"
	"fivesix/internal/expiry"
	"fivesix/internal/store"
)

const (
	// maxPasskeys is how many a player may have. Beyond it, the oldest stops working.
	maxPasskeys = 20
	// maxPublicKeyBytes has room for the largest RSA key that an authenticator makes.
	maxPublicKeyBytes = 2048
)

var (
	errInvalidPasskey  = apperr.Unprocessable("invalid_passkey", "passkey", "the passkey was refused")
	errUnknownPasskey  = fmt.Errorf("%w: it has been removed or is for another site, or its challenge was used", errInvalidPasskey)
	errPasskeyNotFound = apperr.NotFound("passkey_not_found", "you have no such passkey; it may be removed already")
)

func refusePasskey(cause error) error { return fmt.Errorf("%w: %v", errInvalidPasskey, cause) } //nolint:errorlint // only its text is for the caller

// A challenge for saving a passkey is good only for the device that asked for it.
func registrationPurpose(caller auth.Caller) string {
	return "registration " + string(caller.ID[:]) + string(caller.Device[:])
}

const signInPurpose = "sign-in"

// PasskeyCreationOptions begins the ceremony in which the caller saves a passkey.
func (s *Service) PasskeyCreationOptions(ctx context.Context, party RelyingParty, caller auth.Caller) (*protocol.CredentialCreation, error) {
	passkeys, err := s.store.Passkeys(ctx, caller.ID)
	if err != nil {
		return nil, err
	}
	options, _, err := party.beginRegistration(passkeyUser{caller.ID, caller.Name, passkeys})
	if err != nil {
		return nil, err
	}
	options.Response.Challenge, err = s.newChallenge(ctx, registrationPurpose(caller))
	return options, err
}

// AddPasskey ends that ceremony, with the browser's response. A repeat returns the same passkey.
func (s *Service) AddPasskey(ctx context.Context, party RelyingParty, caller auth.Caller, response []byte, userAgent string) (store.Passkey, error) {
	parsed, err := protocol.ParseCredentialCreationResponseBytes(response)
	if err != nil {
		return store.Passkey{}, refusePasskey(err)
	}
	user := passkeyUser{id: caller.ID}
	_, session, err := party.beginRegistration(user)
	if err != nil {
		return store.Passkey{}, err
	}
	session.Challenge = parsed.Response.CollectedClientData.Challenge
	if _, err := s.checkChallenge(ctx, registrationPurpose(caller), session.Challenge); err != nil {
		return store.Passkey{}, err
	}
	made, err := party.webAuthn.CreateCredential(user, *session, parsed)
	if err != nil {
		return store.Passkey{}, refusePasskey(err)
	}
	if len(made.PublicKey) > maxPublicKeyBytes {
		return store.Passkey{}, fmt.Errorf("%w: its public key is over %d bytes", errInvalidPasskey, maxPublicKeyBytes)
	}
	passkey := store.Passkey{
		ID: uuid.NewSHA1(caller.ID, made.ID), Player: caller.ID, CredentialID: made.ID, PublicKey: made.PublicKey,
		BackupEligible: made.Flags.BackupEligible, Origin: party.origin, Label: labelOf(userAgent), CreatedAt: s.clock.Now(),
	}
	return passkey, expiry.UnauthorizedIfGone(s.store.AddPasskey(ctx, passkey, maxPasskeys, caller.Device))
}

// Passkeys lists the caller's passkeys, oldest first.
func (s *Service) Passkeys(ctx context.Context, caller auth.Caller) ([]store.Passkey, error) {
	return s.store.Passkeys(ctx, caller.ID)
}

// DeletePasskey ends one of the caller's passkeys. The devices that it signed in stay signed in.
func (s *Service) DeletePasskey(ctx context.Context, caller auth.Caller, id uuid.UUID) error {
	err := s.store.DeletePasskey(ctx, caller.ID, id)
	if errors.Is(err, store.ErrNotFound) {
		return errPasskeyNotFound
	}
	return err
}

// PasskeyRequestOptions begins the ceremony in which someone signs in with a passkey.
func (s *Service) PasskeyRequestOptions(ctx context.Context, party RelyingParty) (*protocol.CredentialAssertion, error) {
	options, _, err := party.webAuthn.BeginDiscoverableLogin()
	if err != nil {
		return nil, err
	}
	options.Response.Challenge, err = s.newChallenge(ctx, signInPurpose)
	return options, err
}

// PasskeyCredential is the browser's response in that ceremony.
func (s *Service) PasskeyCredential(party RelyingParty, response []byte) Credential {
	return Credential{secret: string(response), refusal: errUnknownPasskey, verify: func(ctx context.Context) (store.Proof, error) {
		return s.verifyPasskey(ctx, party, response)
	}}
}

// verifyPasskey returns the passkey that made a response, with the time of the challenge that it signed.
func (s *Service) verifyPasskey(ctx context.Context, party RelyingParty, response []byte) (store.Passkey, error) {
	parsed, err := protocol.ParseCredentialRequestResponseBytes(response)
	if err != nil {
		return store.Passkey{}, refusePasskey(err)
	}
	challenge := parsed.Response.CollectedClientData.Challenge
	challengedAt, err := s.checkChallenge(ctx, signInPurpose, challenge)
	if err != nil {
		return store.Passkey{}, err
	}
	passkey, err := s.findPasskey(ctx, parsed)
	if err != nil {
		return store.Passkey{}, err
	}
	if passkey.Origin != party.origin || !challengedAt.After(passkey.ChallengedAt) {
		return store.Passkey{}, store.ErrNotFound
	}
	user := passkeyUser{id: passkey.Player, passkeys: []store.Passkey{passkey}}
	_, session, err := party.webAuthn.BeginLogin(user)
	if err != nil {
		return store.Passkey{}, err
	}
	session.Challenge = challenge
	if _, err := party.webAuthn.ValidateLogin(user, *session, parsed); err != nil {
		return store.Passkey{}, refusePasskey(err)
	}
	passkey.ChallengedAt = challengedAt
	return passkey, nil
}

func (s *Service) findPasskey(ctx context.Context, response *protocol.ParsedCredentialAssertionData) (store.Passkey, error) {
	player, err := uuid.FromBytes(response.Response.UserHandle)
	if err != nil {
		return store.Passkey{}, store.ErrNotFound
	}
	passkeys, err := s.store.Passkeys(ctx, player)
	if err != nil {
		return store.Passkey{}, err
	}
	found := slices.IndexFunc(passkeys, func(each store.Passkey) bool { return slices.Equal(each.CredentialID, response.RawID) })
	if found < 0 {
		return store.Passkey{}, store.ErrNotFound
	}
	return passkeys[found], nil
}

// challengeTTL is twice the five minutes that a browser waits for the player.
const challengeTTL = 10 * time.Minute

// newChallenge seals the time, so a ceremony stores nothing until it ends, and may end at another replica.
func (s *Service) newChallenge(ctx context.Context, purpose string) ([]byte, error) {
	now, err := s.clock.Now().MarshalBinary()
	if err != nil {
		return nil, err
	}
	return s.seal(ctx, purpose, now)
}

func (s *Service) checkChallenge(ctx context.Context, purpose, challenge string) (issuedAt time.Time, _ error) {
	plain, err := s.unseal(ctx, purpose, challenge)
	if errors.Is(err, errBadSeal) {
		return time.Time{}, fmt.Errorf("%w: its challenge was not issued for this request", errInvalidPasskey)
	}
	if err == nil {
		err = issuedAt.UnmarshalBinary(plain)
	}
	if err == nil && s.clock.Now().Sub(issuedAt) > challengeTTL {
		err = fmt.Errorf("%w: its challenge has expired; ask for new options", errInvalidPasskey)
	}
	return issuedAt, err
}
