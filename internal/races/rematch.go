package races

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/auth"
	"fivesix/internal/catalog"
	"fivesix/internal/play"
	"fivesix/internal/store"
)

// placeKeptFor is how long a rematch that a racer asked for waits for a host who is a spectator. After
// that the first racer hosts it, until the spectator comes.
const placeKeptFor = 10 * time.Minute

// Rematch puts the caller in the race that follows a finished one, and makes that race if
// there is none, or if it is gone. A spectator may give its word, until it starts.
func (s *Service) Rematch(ctx context.Context, caller auth.Caller, id uuid.UUID, secret *string) (View, error) {
	for range maxTries {
		earlier, err := s.attend(ctx, caller, id)
		if err != nil {
			return View{}, err
		}
		entrant, isIn := earlier.entrant(caller.ID)
		switch {
		case slices.Contains(earlier.removed, caller.ID):
			return View{}, store.ErrRemoved
		case !isIn:
			return View{}, ErrNotEntrant
		case secret != nil && !entrant.Spectator:
			return View{}, errSecretOfRacer
		case earlier.status() != Finished:
			return View{}, play.ErrRaceNotFinished
		}
		if earlier.Next != uuid.Nil {
			view, err := s.joinRematch(ctx, caller, &earlier, entrant.Spectator, secret)
			if errors.Is(err, store.ErrRaceStarted) {
				return View{}, errRematchStarted
			}
			if !errors.Is(err, ErrNotFound) {
				return view, err
			}
		}

		next, err := s.setUpRematch(ctx, caller, &earlier, entrant.Spectator, secret)
		if err != nil {
			return View{}, err
		}
		entries := []store.Entry{{Player: caller.ID, Spectator: entrant.Spectator}}
		if host := earlier.host(); host.Spectator && host.ID != caller.ID {
			entries = append(entries, store.Entry{Player: host.ID, Spectator: true, AwayFrom: s.clock.Now().Add(placeKeptFor)})
		}
		// If someone else has asked first, or an entrant has been deleted, the race is read again.
		if err := s.store.CreateRematch(ctx, earlier.Race, next, entries); err == nil {
			s.Changed(id)
			return s.Race(ctx, next.ID)
		} else if !errors.Is(err, store.ErrConflict) && !errors.Is(err, store.ErrNotFound) {
			return View{}, err
		}
	}
	return View{}, errTooManyConflicts
}

// joinRematch enters a rematch that exists, and gives it the caller's word if there is one.
func (s *Service) joinRematch(ctx context.Context, caller auth.Caller, earlier *race, spectator bool, secret *string) (View, error) {
	if secret == nil {
		return s.enter(ctx, caller, earlier.Next, spectator)
	}
	wanted, err := s.setUpRematch(ctx, caller, earlier, spectator, secret)
	if err != nil {
		return View{}, err
	}
	if _, err := s.enter(ctx, caller, earlier.Next, spectator); err != nil {
		return View{}, err
	}
	next, err := s.load(ctx, earlier.Next)
	if err != nil {
		return View{}, err
	}
	if entrant, _ := next.entrant(caller.ID); !entrant.Spectator {
		return View{}, errSecretOfRacer // they have joined it by its link
	}
	if next.Chosen() && next.InitialState.Secret() == wanted.InitialState.Secret() {
		return s.viewOf(&next), nil // a retry, which may come after the start
	}
	wanted.ID = next.ID
	if err := s.store.ReplaceRaceWord(ctx, wanted); err != nil && !errors.Is(err, store.ErrNotFound) {
		return View{}, err
	}
	s.Changed(next.ID)
	return s.Race(ctx, next.ID)
}

// setUpRematch builds a race with the options of an earlier one. A chosen word may have any length.
func (s *Service) setUpRematch(ctx context.Context, caller auth.Caller, earlier *race, spectator bool, secret *string) (store.Race, error) {
	rules := earlier.InitialState.Rules()
	options := Options{NoRepeats: earlier.NoRepeats, TimeLimit: earlier.TimeLimit, Game: catalog.Options{
		Secret: secret, Language: &earlier.Language, Difficulty: &rules.Difficulty, MaxAttempts: &rules.MaxAttempts,
		AnyLength: earlier.AnyLength || secret != nil,
	}}
	if !options.Game.AnyLength {
		options.Game.WordLength = &rules.WordLength
	}
	if !rules.Dictionary && !earlier.DictionaryWaived {
		options.Game.Dictionary = new(false)
	}
	if racers := earlier.racers(); spectator && len(racers) > 0 {
		options.historyPlayer = racers[0].ID
	}
	next, err := s.setUp(ctx, caller, options, earlier.InitialState.Secret())
	next.AnyLength = earlier.AnyLength
	return next, err
}
