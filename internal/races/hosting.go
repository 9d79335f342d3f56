package races

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/apperr"
	"fivesix/internal/auth"
	"fivesix/internal/store"
)

// attend loads a race that the caller is acting on. If a spectator's place was kept for them, they
// take it, even after it has lapsed.
func (s *Service) attend(ctx context.Context, caller auth.Caller, id uuid.UUID) (race, error) {
	found, err := s.load(ctx, id)
	if entrant, _ := found.entrant(caller.ID); err != nil || entrant.AwayFrom.IsZero() && !slices.Contains(found.away, caller.ID) {
		return found, err
	}
	if err := s.store.SetAway(ctx, id, caller.ID, time.Time{}); err != nil && !errors.Is(err, store.ErrNotFound) {
		return race{}, err
	}
	s.Changed(id)
	return s.load(ctx, id)
}

func (s *Service) hostedBy(ctx context.Context, caller auth.Caller, id uuid.UUID) (race, error) {
	found, err := s.attend(ctx, caller, id)
	if err == nil && found.host().ID != caller.ID {
		return race{}, ErrNotHost
	}
	return found, err
}

// End finishes the caller's race now, unless it is finished. The games in play are lost.
func (s *Service) End(ctx context.Context, caller auth.Caller, id uuid.UUID) (View, error) {
	for range maxTries {
		race, err := s.hostedBy(ctx, caller, id)
		switch {
		case err != nil:
			return View{}, err
		case race.status() == Waiting:
			return View{}, errNotStarted
		case race.status() == Finished:
			return s.viewOf(&race), nil
		}
		var stopped []store.Game
		for _, each := range race.entrants {
			if isPlaying(each) {
				stopped = append(stopped, each.Game.StoppedByHost(s.clock.Now()))
			}
		}
		if err := s.saveLost(ctx, id, stopped); err != nil {
			return View{}, err
		}
	}
	return View{}, errTooManyConflicts
}

// Remove bars a player from the caller's race and its rematches, and ends their game. They need
// not be in the race, or they could escape by leaving just before.
func (s *Service) Remove(ctx context.Context, caller auth.Caller, id, player uuid.UUID) error {
	race, err := s.hostedBy(ctx, caller, id)
	if err != nil {
		return err
	}
	if player == uuid.Nil || player == caller.ID || slices.Contains(race.away, player) {
		return apperr.InvalidField("player_id", "must be the id of a racer other than the host")
	}
	if _, isIn := race.entrant(player); !isIn && !slices.Contains(race.removed, player) {
		if err := caller.SpendCreation(); err != nil {
			return err
		}
	}
	err = s.bar(ctx, caller, id, player)
	if errors.Is(err, store.ErrNotFound) || errors.Is(err, ErrNotFound) {
		return nil // the player is gone, or the rematch is
	}
	return err
}

// bar removes a player from a race, and from its rematches as far as the same host runs them. One that
// is made later inherits the removal.
func (s *Service) bar(ctx context.Context, host auth.Caller, id, player uuid.UUID) error {
	if err := s.store.RemoveRacer(ctx, id, player, limits); err != nil {
		return err
	}
	s.Changed(id)
	race, err := s.load(ctx, id) // which stops their game
	if err != nil || race.Next == uuid.Nil {
		return err
	}
	next, err := s.load(ctx, race.Next)
	if err != nil || next.host().ID != host.ID {
		return err
	}
	return s.bar(ctx, host, next.ID, player)
}
