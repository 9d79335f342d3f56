package races

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/auth"
	"fivesix/internal/catalog"
	"fivesix/internal/engine"
	"fivesix/internal/expiry"
	"fivesix/internal/store"
)

// Join puts the caller in a race, unless they are in it already.
func (s *Service) Join(ctx context.Context, caller auth.Caller, id uuid.UUID) (View, error) {
	return s.enter(ctx, caller, id, false)
}

func (s *Service) enter(ctx context.Context, caller auth.Caller, id uuid.UUID, spectator bool) (View, error) {
	race, err := s.attend(ctx, caller, id)
	if err != nil {
		return View{}, err
	}
	if _, isIn := race.entrant(caller.ID); isIn {
		return s.viewOf(&race), nil
	}
	if slices.Contains(race.removed, caller.ID) {
		return View{}, store.ErrRemoved
	}
	if race.status() != Waiting {
		return View{}, store.ErrRaceStarted
	}
	if !spectator && len(race.racers()) >= maxRacers {
		return View{}, store.ErrRaceFull // which spares the store a transaction
	}
	// Charge for the racer's game now, so that Start is never rate-limited.
	if err := caller.SpendCreation(); err != nil {
		return View{}, err
	}
	if err := s.expiry.ExtendPlayer(ctx, caller); err != nil {
		return View{}, err
	}
	refusal := s.store.JoinRace(ctx, id, store.Entry{Player: caller.ID, Spectator: spectator}, limits)
	s.Changed(id)
	if race, err = s.load(ctx, id); err != nil {
		return View{}, err
	}
	// Another request of the caller's may have got in just before the start.
	if _, isIn := race.entrant(caller.ID); refusal != nil && !isIn {
		return View{}, expiry.UnauthorizedIfGone(refusal)
	}
	return s.viewOf(&race), nil
}

// Leave takes the caller out of a race that has not started, if they are in it.
func (s *Service) Leave(ctx context.Context, caller auth.Caller, id uuid.UUID) error {
	race, err := s.load(ctx, id)
	if err != nil {
		return err
	}
	if race.status() != Waiting {
		return store.ErrRaceStarted
	}
	entrant, isIn := race.entrant(caller.ID)
	if !isIn {
		return nil
	}
	// Whoever chose the word stays on the roster as away, so that they can come back only as a spectator.
	if race.Chosen() && entrant.Spectator {
		err = s.store.SetAway(ctx, id, caller.ID, s.clock.Now())
	} else {
		err = s.store.LeaveRace(ctx, id, caller.ID)
	}
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return err
	}
	s.Changed(id)
	return nil
}

// Start begins the countdown and gives each racer a game, unless that has been done.
func (s *Service) Start(ctx context.Context, caller auth.Caller, id uuid.UUID) (View, error) {
	for range maxTries {
		race, err := s.hostedBy(ctx, caller, id)
		if err != nil {
			return View{}, err
		}
		if race.status() != Waiting {
			return s.viewOf(&race), nil
		}
		// If someone has joined, left or been deleted meanwhile, the roster is read again.
		if err := s.start(ctx, &race); err != nil && !errors.Is(err, store.ErrConflict) && !errors.Is(err, store.ErrNotFound) {
			return View{}, err
		}
	}
	return View{}, errTooManyConflicts
}

func (s *Service) start(ctx context.Context, race *race) error {
	racers := race.racers()
	if len(racers) == 0 {
		return ErrEmpty
	}
	clue, spellings, err := s.textsOf(ctx, race)
	if err != nil {
		return err
	}
	now := s.clock.Now()
	race.StartsAt = now.Add(s.config.Countdown).Truncate(time.Second)
	race.ExpiresAt = s.expiry.ForRace(&race.Race)
	games := make([]store.Game, len(racers))
	for i, racer := range racers {
		games[i] = store.Game{
			ID: uuid.Must(uuid.NewV7()), Kind: store.RaceGame, Language: race.Language, State: race.InitialState, Source: cmp.Or(race.ChosenFrom, engine.FromAnswers),
			NoHints: true, Clue: clue, Spellings: spellings, CreatedAt: race.StartsAt, Owner: racer.ID, Race: race.ID, TimeLimit: race.TimeLimit,
		}
		games[i].ExpiresAt = s.expiry.ForGame(&games[i], now)
	}
	return s.writeSingleflight(ctx, race.ID, func(ctx context.Context) error {
		err := s.store.StartRace(ctx, race.Race, games)
		if err == nil {
			s.begun.Add(int64(len(games)))
		}
		return err
	})
}

// textsOf is what the race's list says of its word. A host who chooses a word must not learn that way whether the list has it.
func (s *Service) textsOf(ctx context.Context, race *race) (clue, spellings string, _ error) {
	if race.Chosen() {
		return "", "", nil
	}
	language, err := s.catalog.Find(ctx, race.Language)
	if language == nil {
		return "", "", err
	}
	deal, err := catalog.DealDrawn(language, race.InitialState.Rules(), race.InitialState.Secrets()...)
	return deal.Clue, deal.Spellings, err
}
