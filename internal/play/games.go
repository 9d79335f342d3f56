package play

import (
	"context"

	"github.com/google/uuid"

	"fivesix/internal/engine"
	"fivesix/internal/store"
)

// NewGame starts a game.
func (s *Service) NewGame(ctx context.Context, options Options) (View, error) {
	language, state, err := s.setUp(options)
	if err != nil {
		return View{}, err
	}
	now := s.now()
	game := store.Game{ID: uuid.New(), Language: language, State: state, CreatedAt: now, ExpiresAt: now.Add(s.GameTTL)}
	if err := s.Store.CreateGame(ctx, game); err != nil {
		return View{}, err
	}
	return viewOf(&game), nil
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
