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
	"fivesix/internal/idempotency"
	"fivesix/internal/play"
	"fivesix/internal/store"
	"fivesix/internal/words"
)

// Options are a host's choices for a new race.
type Options struct {
	Game      catalog.Options // only a spectator's may have a secret
	NoRepeats bool            // the word is one that the host's races have not had
	TimeLimit time.Duration
	Spectator bool // the host does not race

	historyPlayer uuid.UUID // whose history NoRepeats uses, if the host was a spectator
}

// Create makes a race with the caller in it. A retry with the same fingerprint returns the same race,
// while the caller is still in it.
func (s *Service) Create(ctx context.Context, caller auth.Caller, options Options, fingerprint store.Fingerprint) (View, error) {
	if options.Game.Chosen() && !options.Spectator {
		return View{}, errSecretOfRacer
	}
	find := func() (View, store.Fingerprint, error) {
		id, itsReceipt, err := s.store.RaceByKey(ctx, caller.ID, fingerprint.Key)
		if err != nil {
			return View{}, store.Fingerprint{}, err
		}
		view, err := s.Race(ctx, id)
		if errors.Is(err, ErrNotFound) {
			// It has expired and awaits the sweep. Leaving it frees the key.
			if err = s.store.LeaveRace(ctx, id, caller.ID); err == nil {
				err = store.ErrNotFound
			}
		}
		return view, itsReceipt, err
	}
	return idempotency.Once(fingerprint, find, func() (View, error) {
		race, err := s.setUp(ctx, caller, options, nil)
		if err != nil {
			return View{}, err
		}
		host := store.Entry{Player: caller.ID, Spectator: options.Spectator, Fingerprint: fingerprint}
		if err := s.store.CreateRace(ctx, race, host); err != nil {
			return View{}, expiry.UnauthorizedIfGone(err)
		}
		return s.Race(ctx, race.ID)
	})
}

// setUp builds a race. A word that it draws is not among those to avoid, unless the list has no other.
func (s *Service) setUp(ctx context.Context, host auth.Caller, options Options, avoid []engine.Word) (store.Race, error) {
	if err := host.SpendCreation(); err != nil {
		return store.Race{}, err
	}
	draw := words.Draw
	if options.NoRepeats && !options.Game.Chosen() {
		language, err := s.catalog.Language(ctx, options.Game.Language)
		if err != nil {
			return store.Race{}, err
		}
		if draw, err = play.DrawWithoutRepeats(ctx, s.store, cmp.Or(options.historyPlayer, host.ID), store.RaceGame, language.Code); err != nil {
			return store.Race{}, err
		}
	}
	options.Game.Draw = func(candidates ...[]engine.Word) engine.Word {
		if word := draw(candidates...); !slices.Contains(avoid, word) {
			return word
		}
		others := slices.DeleteFunc(slices.Concat(candidates...), func(word engine.Word) bool { return slices.Contains(avoid, word) })
		if len(others) == 0 {
			return draw(candidates...)
		}
		return draw(others)
	}
	deal, err := s.catalog.NewGame(ctx, options.Game)
	if err != nil {
		return store.Race{}, err
	}
	race := store.Race{
		ID: uuid.New(), Language: deal.Language.Code, InitialState: deal.State, TimeLimit: options.TimeLimit,
		AnyLength: options.Game.AnyLength, NoRepeats: options.NoRepeats,
	}
	if options.Game.Chosen() {
		race.ChosenFrom = cmp.Or(deal.Source, engine.Unlisted) // a player's list does not tell
		race.DictionaryWaived = options.Game.Dictionary == nil && !deal.State.Rules().Dictionary
	}
	race.ExpiresAt = s.expiry.ForRace(&race)
	return race, s.expiry.ExtendPlayer(ctx, host)
}
