package play

import (
	"context"
	"crypto/sha256"

	"github.com/google/uuid"

	"fivesix/internal/auth"
	"fivesix/internal/catalog"
	"fivesix/internal/idempotency"
	"fivesix/internal/store"
)

// Options are a caller's choices for a practice game.
type Options struct {
	catalog.Options
	// NoRepeats draws a secret that the player's practice games in that language have not had
	// since they last used up its words.
	NoRepeats bool
	// Fingerprint is zero unless the request has an idempotency key.
	Fingerprint store.Fingerprint
}

// NewGame starts a practice game, which is the caller's if they are a player. While that game exists,
// a retry with the same fingerprint shows it as it now stands.
func (s *Service) NewGame(ctx context.Context, caller auth.Caller, options Options) (View, error) {
	if options.Fingerprint == (store.Fingerprint{}) {
		return s.beginPractice(ctx, caller, newGameID(caller), options)
	}
	// Every replica derives the same id, so the store takes only one game, and needs no index of keys.
	// The hash is one-way, and the secret is drawn apart from it. The version is that of a random id.
	id := uuid.NewHash(sha256.New(), caller.ID, options.Fingerprint.Key[:], 4)
	unlock, err := s.beginning.Lock(ctx, store.Digest(id))
	if err != nil {
		return View{}, err
	}
	defer unlock()
	return idempotency.Once(options.Fingerprint,
		func() (View, store.Fingerprint, error) {
			first, request, err := s.findPractice(ctx, id)
			return first, store.Fingerprint{Key: options.Fingerprint.Key, Body: request}, err
		},
		func() (View, error) { return s.beginPractice(ctx, caller, id, options) })
}

func newGameID(caller auth.Caller) uuid.UUID {
	if caller.Anonymous() {
		// The id is all that protects this game, so it is wholly random.
		return uuid.New()
	}
	// The token protects this game, so its id can be one that rises with time.
	// That keeps games begun in the same millisecond in order in the history.
	return uuid.Must(uuid.NewV7())
}

// findPractice deletes a game that has expired, so that its key can be reused.
func (s *Service) findPractice(ctx context.Context, id uuid.UUID) (_ View, request store.Digest, _ error) {
	game, err := s.store.Game(ctx, id)
	if err != nil {
		return View{}, request, err
	}
	now := s.clock.Now()
	if !game.Expired(now) {
		return s.ViewOf(&game), game.Request, nil
	}
	if err := s.store.DeleteExpiredGame(ctx, id, now); err != nil {
		return View{}, request, err
	}
	return View{}, request, store.ErrNotFound
}

func (s *Service) beginPractice(ctx context.Context, caller auth.Caller, id uuid.UUID, options Options) (View, error) {
	if err := caller.SpendCreation(); err != nil {
		return View{}, err
	}
	if options.NoRepeats {
		language, err := s.catalog.Language(ctx, options.Language)
		if err != nil {
			return View{}, err
		}
		if options.Draw, err = s.practiceDraw(ctx, caller.ID, language); err != nil {
			return View{}, err
		}
	}
	deal, err := s.catalog.NewGame(ctx, options.Options)
	if err != nil {
		return View{}, err
	}
	return s.Begin(ctx, caller, store.Game{
		ID: id, Kind: store.Practice, Language: deal.Language.Code, State: deal.State, Source: deal.Source, Clue: deal.Clue, Spellings: deal.Spellings,
		NoHints: deal.Language.NoHints, OwnSecret: !caller.Anonymous() && options.Chosen(), Request: options.Fingerprint.Body,
	})
}
