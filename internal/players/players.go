// Package players knows who is calling. It makes, renames and deletes players,
// signs their devices in and out, and turns a token into an auth.Caller.
package players

import (
	"context"
	"crypto/rand"
	"errors"

	"github.com/google/uuid"

	"fivesix/internal/auth"
	"fivesix/internal/calendar"
	"fivesix/internal/expiry"
	"fivesix/internal/store"
)

// Store is what the Service needs of a backend.
type Store interface {
	store.Players
	store.Devices
}

// Service is safe for concurrent use.
type Service struct {
	store  Store
	expiry *expiry.Service
	clock  calendar.Clock
}

// New makes a Service.
func New(store Store, expiry *expiry.Service, clock calendar.Clock) *Service {
	return &Service{store: store, expiry: expiry, clock: clock}
}

// Create makes a player. Only a hash of the token is stored, so nothing can
// show it again.
func (s *Service) Create(ctx context.Context, name string) (_ auth.Caller, token string, _ error) {
	name, err := cleanName(name)
	if err != nil {
		return auth.Caller{}, "", err
	}
	token = rand.Text()
	// Ids that rise with time keep new players, and their games, together in a database's
	// indexes, so a commit has fewer pages to write. The token is the secret, not the id.
	player := store.Player{ID: uuid.Must(uuid.NewV7()), Name: name, ExpiresAt: s.expiry.OfUnused(), Device: s.newDevice(token)}
	return callerOf(player), token, s.store.CreatePlayer(ctx, player)
}

// Rename changes a player's name, in past rankings too.
func (s *Service) Rename(ctx context.Context, caller auth.Caller, name string) (_ auth.Caller, err error) {
	if caller.Name, err = cleanName(name); err != nil {
		return auth.Caller{}, err
	}
	return caller, unauthorizedIfGone(s.store.UpdatePlayer(ctx, caller.ID, store.PlayerChange{Name: &caller.Name}))
}

// Delete deletes a player, their games and their challenges.
func (s *Service) Delete(ctx context.Context, caller auth.Caller) error {
	// The deletion goes on even if the caller hangs up.
	return s.store.DeletePlayer(context.WithoutCancel(ctx), caller.ID)
}

// unauthorizedIfGone is for a write that finds that the caller is a player no longer.
func unauthorizedIfGone(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return auth.ErrUnauthorized
	}
	return err
}

func callerOf(player store.Player) auth.Caller {
	return auth.Caller{ID: player.ID, Name: player.Name, Device: player.TokenHash, ExpiresAt: player.ExpiresAt}
}
