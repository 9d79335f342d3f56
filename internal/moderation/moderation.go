// Package moderation lets the operator find, rename, lock, ban and delete any player, and manage any group.
package moderation

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"fivesix/internal/apperr"
	"fivesix/internal/calendar"
	"fivesix/internal/fair"
	"fivesix/internal/names"
	"fivesix/internal/store"
)

// ErrNotFound is also the error for a player who has expired.
var ErrNotFound = apperr.NotFound("player_not_found", "there is no such player")

// Store is what the Service needs of a backend.
type Store interface {
	store.Players
	store.Identities
	store.Directory
	store.Groups
}

// Service is safe for concurrent use.
type Service struct {
	store    Store
	names    *names.Policy
	clock    calendar.Clock
	searches *fair.Queue
}

// New makes a Service.
func New(store Store, names *names.Policy, clock calendar.Clock) *Service {
	return &Service{store: store, names: names, clock: clock, searches: fair.NewQueue(oneSearchAtATime)}
}

// Player returns a player.
func (s *Service) Player(ctx context.Context, id uuid.UUID) (store.Player, error) {
	player, err := s.store.Player(ctx, id)
	if errors.Is(err, store.ErrNotFound) || err == nil && !player.ExpiresAt.After(s.clock.Now()) {
		return store.Player{}, ErrNotFound
	}
	return player, err
}

// Change is what the operator asks for one player. What is nil stays as it is.
type Change struct {
	Name               *string
	NameLocked, Banned *bool
}

// Change returns the player as they are afterwards.
func (s *Service) Change(ctx context.Context, id uuid.UUID, change Change) (store.Player, error) {
	if change.Name != nil {
		name, err := s.names.Clean(*change.Name)
		if err != nil {
			return store.Player{}, err
		}
		change.Name = &name
	}
	err := s.store.UpdatePlayer(ctx, id, store.PlayerChange{Name: change.Name, NameLocked: change.NameLocked, Banned: change.Banned})
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return store.Player{}, err
	}
	return s.Player(ctx, id)
}

// Delete deletes a player with all that is theirs, a ban too, and returns who they were.
func (s *Service) Delete(ctx context.Context, id uuid.UUID) (store.Player, error) {
	player, err := s.Player(ctx, id)
	if err != nil {
		return store.Player{}, err
	}
	// The deletion goes on even if the operator hangs up.
	return player, s.store.DeletePlayer(context.WithoutCancel(ctx), id)
}
