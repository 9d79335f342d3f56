package players

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/google/uuid"

	"fivesix/internal/apperr"
	"fivesix/internal/auth"
	"fivesix/internal/expiry"
	"fivesix/internal/idtoken"
	"fivesix/internal/store"
)

const (
	maxExternalIDLen = 255
	maxSignInTries   = 3
)

var (
	errNoProvider  = fmt.Errorf("%w: this server has no --oidc-issuer", idtoken.ErrInvalid)
	errBadSubject  = fmt.Errorf("%w: its subject must have 1 to %d characters", idtoken.ErrInvalid, maxExternalIDLen)
	errOtherIssuer = fmt.Errorf("%w: its subject is the id of a player who signed in with another issuer", idtoken.ErrInvalid)
)

// CheckExternalID refuses an id that not every store could keep exactly. The error names the field.
func CheckExternalID(field, id string) error {
	if id == "" || !utf8.ValidString(id) || utf8.RuneCountInString(id) > maxExternalIDLen || strings.ContainsRune(id, 0) {
		return apperr.InvalidField(field, "must be 1 to %d characters of UTF-8, with no NUL", maxExternalIDLen)
	}
	return nil
}

// Impersonate finds the player who has an external id, or makes one. It takes the id on trust,
// so it is only for the operator. The id must have passed CheckExternalID.
func (s *Service) Impersonate(ctx context.Context, externalID string) (auth.Caller, error) {
	player, err := s.findOrCreatePlayer(ctx, store.Identity{ExternalID: externalID}, auth.Caller{})
	return callerOf(player), err
}

// findOrCreatePlayer finds the player who has an external id. A new identity goes to the guest
// if there is one, and otherwise to a new player.
func (s *Service) findOrCreatePlayer(ctx context.Context, identity store.Identity, guest auth.Caller) (store.Player, error) {
	for {
		player, err := s.store.PlayerByExternalID(ctx, identity.ExternalID)
		switch {
		case err == nil && s.isLive(player):
			return player, nil
		case err == nil: // expired, but not yet swept
			err = s.store.ReleaseIdentity(ctx, player.ID)
		case !errors.Is(err, store.ErrNotFound):
			return store.Player{}, err
		case guest.Anonymous():
			err = s.store.CreatePlayer(ctx, store.Player{ID: newID(), Identity: identity, ExpiresAt: s.expiry.ForActivePlayer()})
		case guest.Banned:
			return store.Player{}, auth.ErrBanned
		default:
			err = s.link(ctx, guest.ID, identity)
			guest = auth.Caller{}
		}
		// ErrConflict or ErrNotFound means that a concurrent request won; the next iteration reads its result.
		if err != nil && !errors.Is(err, store.ErrConflict) && !errors.Is(err, store.ErrNotFound) {
			return store.Player{}, err
		}
	}
}

func (s *Service) link(ctx context.Context, player uuid.UUID, identity store.Identity) error {
	return s.store.LinkIdentity(ctx, player, identity, s.clock.Now(), s.expiry.ForActivePlayer())
}

// SignInWithIDToken gives a device a token for the user that an ID token names. The token
// that the device holds already may be empty. Unless this is a retry,
// admit may refuse a valid ID token before anything is stored.
func (s *Service) SignInWithIDToken(ctx context.Context, idToken, currentToken string, request TokenRequest, admit func() error) (auth.Caller, string, error) {
	idToken = strings.TrimSpace(idToken)
	return s.exchangeForToken(ctx, "ID token "+idToken, request, func(device store.Device) (auth.Caller, error) {
		identity, err := s.identityIn(ctx, idToken)
		if err != nil {
			return auth.Caller{}, err
		}
		if err := admit(); err != nil {
			return auth.Caller{}, err
		}
		guest, err := s.guestWith(ctx, currentToken)
		if err != nil {
			return auth.Caller{}, err
		}
		for range maxSignInTries {
			caller, err := s.signInAs(ctx, identity, guest, device)
			// If the player was deleted meanwhile, the identity is now a new one.
			if !errors.Is(err, auth.ErrUnauthorized) {
				return caller, err
			}
		}
		return auth.Caller{}, fmt.Errorf("%w: an identity's player keeps going as it signs in", store.ErrUnavailable)
	})
}

func (s *Service) identityIn(ctx context.Context, idToken string) (store.Identity, error) {
	if s.provider == nil {
		return store.Identity{}, errNoProvider
	}
	user, err := s.provider.Verify(ctx, idToken)
	if err == nil && CheckExternalID("sub", user.Subject) != nil {
		err = errBadSubject
	}
	return store.Identity{ExternalID: user.Subject, Issuer: s.provider.Issuer(), Anonymous: user.Anonymous}, err
}

// guestWith finds the holder of a token, if they have no identity or an anonymous one. Otherwise,
// and if the token is stale, the caller is anonymous.
func (s *Service) guestWith(ctx context.Context, token string) (auth.Caller, error) {
	if token == "" {
		return auth.Caller{}, nil
	}
	player, err := s.rejectExpired(s.store.PlayerByToken(ctx, hashToken(token)))
	if errors.Is(err, auth.ErrUnauthorized) || player.ExternalID != "" && !player.Anonymous {
		return auth.Caller{}, nil
	}
	return callerOf(player), err
}

func (s *Service) signInAs(ctx context.Context, identity store.Identity, guest auth.Caller, device store.Device) (auth.Caller, error) {
	player, err := s.findOrCreatePlayer(ctx, identity, guest)
	switch {
	case err != nil:
		return auth.Caller{}, err
	case player.Issuer != "" && player.Issuer != identity.Issuer:
		// Two providers may give one subject to two people.
		return auth.Caller{}, errOtherIssuer
	case player.Banned:
		return auth.Caller{}, auth.ErrBanned
	case player.Issuer == "", // created by impersonation; this is their first ID token
		player.Anonymous && !identity.Anonymous: // they have linked an account, and kept their subject
		identity.Anonymous = false // in both cases the id is theirs for good
		if err := s.link(ctx, player.ID, identity); err != nil {
			return auth.Caller{}, expiry.UnauthorizedIfGone(err)
		}
	}
	return s.addDevice(ctx, player.ID, device, nil)
}

// GrantToken gives the operator a token for a new device of the impersonated player. With an
// idempotency key, the token is derived from the operator's key.
func (s *Service) GrantToken(ctx context.Context, player auth.Caller, operatorKey, key string) (auth.Caller, string, error) {
	return s.exchangeForToken(ctx, "another token "+player.ID.String()+operatorKey, TokenRequest{Key: key}, func(device store.Device) (auth.Caller, error) {
		return s.addDevice(ctx, player.ID, device, nil)
	})
}

// GrantOnlyToken is GrantToken, but ends all the player's other tokens, their codes and their passkeys.
func (s *Service) GrantOnlyToken(ctx context.Context, player auth.Caller, operatorKey, key string) (auth.Caller, string, error) {
	return s.exchangeForToken(ctx, "only token "+player.ID.String()+operatorKey, TokenRequest{Key: key}, func(device store.Device) (auth.Caller, error) {
		return player, expiry.UnauthorizedIfGone(s.store.ReplaceDevices(ctx, player.ID, store.NoDevice, device))
	})
}

// exchangeForToken makes a token for a reusable credential, and calls grant to store it unless this is a retry. A retry
// after that token has been revoked gets store.ErrTokenRevoked, and does not bring it back.
func (s *Service) exchangeForToken(ctx context.Context, credential string, request TokenRequest, grant func(store.Device) (auth.Caller, error)) (auth.Caller, string, error) {
	token, err := tokenFor(credential, request.Key)
	if err != nil {
		return auth.Caller{}, "", err
	}
	if request.Key != "" {
		if caller, err := unlessBanned(s.Authenticate(ctx, token)); !errors.Is(err, auth.ErrUnauthorized) {
			return caller, token, err
		}
	}
	device := s.newDevice(token, request)
	device.Derived = request.Key != ""
	caller, err := grant(device)
	return caller, token, err
}

// keepRestrictions is the first step in deleting a player. If they are banned or their name is
// locked, it leaves a new player with nothing but that and their identity. Otherwise deleting
// oneself would be a way round either.
func (s *Service) keepRestrictions(ctx context.Context, id uuid.UUID) error {
	player, err := s.rejectExpired(s.store.Player(ctx, id))
	if err == nil && player.ExternalID != "" && (player.Banned || player.NameLocked) {
		successor := store.Player{ID: newID(), Identity: player.Identity, Banned: player.Banned, NameLocked: player.NameLocked, ExpiresAt: player.ExpiresAt}
		err = expiry.UnauthorizedIfGone(s.store.ReplacePlayer(ctx, id, successor))
	}
	if errors.Is(err, auth.ErrUnauthorized) {
		return nil // another request is deleting them
	}
	return err
}
