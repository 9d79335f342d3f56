package groups

import (
	"context"

	"github.com/google/uuid"

	"fivesix/internal/apperr"
	"fivesix/internal/auth"
	"fivesix/internal/store"
)

func (s *Service) ownedBy(ctx context.Context, caller auth.Caller, id uuid.UUID) (View, error) {
	view, err := s.Group(ctx, caller, id)
	if err == nil && view.Owner != caller.ID {
		return View{}, ErrNotOwner
	}
	return view, err
}

// update goes through the fair queue: it waits for a commit, and the creation rate limit does not cover it.
func (s *Service) update(ctx context.Context, caller auth.Caller, id uuid.UUID, change store.GroupChange) error {
	return notFoundIfGone(s.fairQueue.Do(ctx, caller.ClientAddr, func() error { return s.store.UpdateGroup(ctx, id, change) }))
}

// Rename gives the caller's group another name.
func (s *Service) Rename(ctx context.Context, caller auth.Caller, id uuid.UUID, typed string) (View, error) {
	view, err := s.ownedBy(ctx, caller, id)
	if err != nil {
		return View{}, err
	}
	if view.Name, err = CleanName(s.catalog.Names, typed); err != nil {
		return View{}, err
	}
	return view, s.update(ctx, caller, id, store.GroupChange{Name: &view.Name})
}

// RenewCode gives the caller's group a new invite code, and ends the old one.
func (s *Service) RenewCode(ctx context.Context, caller auth.Caller, id uuid.UUID) (View, error) {
	view, err := s.ownedBy(ctx, caller, id)
	if err != nil {
		return View{}, err
	}
	view.InviteCode = newInviteCode()
	return view, s.update(ctx, caller, id, store.GroupChange{InviteCode: &view.InviteCode})
}

// Delete deletes the caller's group. Its members' games are their own, and stay.
func (s *Service) Delete(ctx context.Context, caller auth.Caller, id uuid.UUID) error {
	if _, err := s.ownedBy(ctx, caller, id); err != nil {
		return err
	}
	return s.store.DeleteGroup(ctx, id)
}

// Remove takes a player out of a group. Anyone may leave. Only the owner may remove
// another, which also renews the code, so that they cannot come straight back, even if they have just left.
func (s *Service) Remove(ctx context.Context, caller auth.Caller, id, player uuid.UUID) error {
	view, err := s.Group(ctx, caller, id)
	if err != nil {
		return err
	}
	if player == uuid.Nil {
		return apperr.InvalidField("player_id", "must be a player's id")
	}
	change := store.GroupChange{Remove: &player}
	if player != caller.ID {
		if view.Owner != caller.ID {
			return ErrNotOwner
		}
		change.InviteCode = new(newInviteCode())
	}
	return s.update(ctx, caller, id, change)
}
