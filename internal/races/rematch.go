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
// there is none, or if it is gone. A spectator may give its words, which are all that counts of own, until it starts.
func (s *Service) Rematch(ctx context.Context, caller auth.Caller, id uuid.UUID, own catalog.Options) (View, error) {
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
		case own.Chosen() && !entrant.Spectator:
			return View{}, errSecretOfRacer
		case earlier.status() != Finished:
			return View{}, play.ErrRaceNotFinished
		}
		if earlier.Next != uuid.Nil {
			view, err := s.joinRematch(ctx, caller, &earlier, entrant.Spectator, own)
			if errors.Is(err, store.ErrRaceStarted) {
				return View{}, errRematchStarted
			}
			if !errors.Is(err, ErrNotFound) {
				return view, err
			}
		}

		next, err := s.setUpRematch(ctx, caller, &earlier, entrant.Spectator, own)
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
func (s *Service) joinRematch(ctx context.Context, caller auth.Caller, earlier *race, spectator bool, own catalog.Options) (View, error) {
	if !own.Chosen() {
		return s.enter(ctx, caller, earlier.Next, spectator)
	}
	wanted, err := s.setUpRematch(ctx, caller, earlier, spectator, own)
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
	if next.Chosen() && slices.Equal(next.InitialState.Secrets(), wanted.InitialState.Secrets()) {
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
func (s *Service) setUpRematch(ctx context.Context, caller auth.Caller, earlier *race, spectator bool, own catalog.Options) (store.Race, error) {
	rules := earlier.InitialState.Rules()
	options := Options{NoRepeats: earlier.NoRepeats, TimeLimit: earlier.TimeLimit, Game: catalog.Options{
		Secret: own.Secret, Secrets: own.Secrets, BoardCount: new(earlier.InitialState.Boards()),
		Language: &earlier.Language, Difficulty: &rules.Difficulty, MaxAttempts: &rules.MaxAttempts,
		AnyLength: earlier.AnyLength || own.Chosen(),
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
	next, err := s.setUp(ctx, caller, options, earlier.InitialState.Secrets())
	next.AnyLength = earlier.AnyLength
	return next, err
}
