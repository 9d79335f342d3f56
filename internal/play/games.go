package play

import (
	"context"
	"fmt"
	"strings"

	"github.com/google/uuid"

	"fivesix/internal/engine"
	"fivesix/internal/store"
)

// Options are the choices for a new game. What is nil takes its default.
type Options struct {
	Secret     *string
	Dictionary *bool
	Difficulty engine.Difficulty
}

// NewGame starts a game.
func (s *Service) NewGame(ctx context.Context, options Options) (View, error) {
	state, err := s.setUp(options)
	if err != nil {
		return View{}, err
	}
	now := s.now()
	game := store.Game{ID: uuid.New(), Language: s.Language.Code, State: state, CreatedAt: now, ExpiresAt: now.Add(s.GameTTL)}
	if err := s.Store.CreateGame(ctx, game); err != nil {
		return View{}, err
	}
	return viewOf(&game), nil
}

func (s *Service) setUp(options Options) (engine.Game, error) {
	rules := engine.StandardRules()
	rules.Difficulty = options.Difficulty
	if options.Dictionary != nil {
		rules.Dictionary = *options.Dictionary
	}
	if options.Secret == nil {
		return engine.New(rules, s.Language.Draw())
	}

	secret, err := s.Language.Spell(strings.TrimSpace(*options.Secret), rules.WordLength)
	if err != nil {
		return engine.Game{}, fmt.Errorf("%w: %w", engine.ErrInvalidSecret, err)
	}
	// A refused guess costs nothing, so an unlisted secret that alone got past
	// the word list could be found without using an attempt.
	if rules.Dictionary && !s.Language.Accepts(secret) {
		if options.Dictionary != nil {
			return engine.Game{}, fmt.Errorf("%w: it is not in the word list, so dictionary cannot be true", engine.ErrInvalidSecret)
		}
		rules.Dictionary = false
	}
	return engine.New(rules, secret)
}

// Game shows a game.
func (s *Service) Game(ctx context.Context, id uuid.UUID) (View, error) {
	game, err := s.load(ctx, id, s.now())
	if err != nil {
		return View{}, err
	}
	return viewOf(&game), nil
}

// Simulate plays a whole round, and stores nothing.
func Simulate(secret string, guesses []string) (Board, error) {
	state, err := engine.PlayRound(secret, guesses)
	if err != nil {
		return Board{}, err
	}
	return boardOf(state), nil
}
