// Package players knows who is calling. It makes, renames and deletes players,
// signs their devices in and out, and turns a token or an identity into an auth.Caller.
package players

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/apperr"
	"fivesix/internal/auth"
	"fivesix/internal/calendar"
	"fivesix/internal/expiry"
	"fivesix/internal/fair"
	"fivesix/internal/idempotency"
	"fivesix/internal/idtoken"
	"fivesix/internal/names"
	"fivesix/internal/store"
)

// ErrNameLocked means that only the operator may rename the player.
var ErrNameLocked = apperr.Forbidden("forbidden", "this name has been locked by whoever runs the site")

// Store is what the Service needs of a backend.
type Store interface {
	store.Players
	store.SignUps
	store.Devices
	store.Recovery
	store.Identities
}

// Service is safe for concurrent use.
type Service struct {
	store    Store
	expiry   *expiry.Service
	names    *names.Policy
	provider *idtoken.Provider
	clock    calendar.Clock
	// fairQueue schedules renames, which wait for a commit but are not covered by the creation rate limit.
	// One client gets at most one of its two slots.
	fairQueue *fair.Queue
	signingUp idempotency.Locks

	knownSiteKey atomic.Pointer[store.SiteKey]
}

// New makes a Service. With a nil provider, it refuses every ID token.
func New(store Store, expiry *expiry.Service, names *names.Policy, provider *idtoken.Provider, clock calendar.Clock) *Service {
	renames := fair.NewQueue(fair.Limits{Slots: 2, WaitersPerClient: 1024, MaxWait: 3 * time.Second})
	return &Service{store: store, expiry: expiry, names: names, provider: provider, clock: clock, fairQueue: renames}
}

// newID is random but for its time. Ids that rise with time keep new players, and their
// games, together in a database's indexes, so a commit has fewer pages to write. The token
// is the secret, not the id.
func newID() uuid.UUID { return uuid.Must(uuid.NewV7()) }

// Record returns the caller's stored player record.
func (s *Service) Record(ctx context.Context, caller auth.Caller) (store.Player, error) {
	return s.rejectExpired(s.store.Player(ctx, caller.ID))
}

// Rename changes a player's name, in past rankings too.
func (s *Service) Rename(ctx context.Context, caller auth.Caller, name string) (_ auth.Caller, err error) {
	if caller.Name, err = s.names.Clean(name); err != nil {
		return auth.Caller{}, err
	}
	err = s.fairQueue.Do(ctx, caller.ClientAddr, func() error {
		return s.store.UpdatePlayer(ctx, caller.ID, store.PlayerChange{Name: &caller.Name, UnlessLocked: true})
	})
	if !errors.Is(err, store.ErrNotFound) {
		return caller, err
	}
	if _, err := s.Record(ctx, caller); err != nil {
		return auth.Caller{}, err
	}
	return auth.Caller{}, ErrNameLocked
}

// Delete deletes a player, their games and their challenges.
func (s *Service) Delete(ctx context.Context, caller auth.Caller) error {
	ctx = context.WithoutCancel(ctx) // the deletion goes on even if the caller hangs up
	if err := s.keepRestrictions(ctx, caller.ID); err != nil {
		return err
	}
	return s.store.DeletePlayer(ctx, caller.ID)
}

func (s *Service) isLive(player store.Player) bool { return player.ExpiresAt.After(s.clock.Now()) }

// rejectExpired takes the outcome of a lookup, and treats a player who has expired as one who is gone.
func (s *Service) rejectExpired(player store.Player, err error) (store.Player, error) {
	if err == nil && !s.isLive(player) {
		return store.Player{}, auth.ErrUnauthorized
	}
	return player, expiry.UnauthorizedIfGone(err)
}

func unlessBanned(caller auth.Caller, err error) (auth.Caller, error) {
	if err == nil && caller.Banned {
		return auth.Caller{}, auth.ErrBanned
	}
	return caller, err
}

func callerOf(player store.Player) auth.Caller {
	return auth.Caller{ID: player.ID, Name: player.Name, Device: player.TokenHash, Banned: player.Banned, ExpiresAt: player.ExpiresAt}
}
