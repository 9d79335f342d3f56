package play

import (
	"context"

	"github.com/google/uuid"

	"fivesix/internal/engine"
	"fivesix/internal/store"
)

// NewGame starts a practice game, which is the player's if there is one.
func (s *Service) NewGame(ctx context.Context, player Player, options Options) (View, error) {
	language, state, err := s.setUp(options)
	if err != nil {
		return View{}, err
	}
	game := store.Game{ID: uuid.New(), Language: language, State: state}
	if player.ID != uuid.Nil {
		// Here the token is the key, so the id is free to order games that
		// begin in the same millisecond.
		game.ID, game.OwnSecret = uuid.Must(uuid.NewV7()), options.Secret != nil
	}
	return s.begin(ctx, player, game)
}

func (s *Service) begin(ctx context.Context, player Player, game store.Game) (View, error) {
	now := s.now()
	if err := s.keepPlayer(ctx, player, now); err != nil {
		return View{}, err
	}
	game.Owner, game.CreatedAt = player.ID, now
	game.ExpiresAt = s.expiryOf(&game, now)
	if err := s.Store.CreateGame(ctx, game); err != nil {
		return View{}, playerError(err)
	}
	return viewOf(&game), nil
}

// Game shows a game.
func (s *Service) Game(ctx context.Context, player Player, id uuid.UUID) (View, error) {
	game, err := s.load(ctx, player, id, s.now())
	if err != nil {
		return View{}, err
	}
	return viewOf(&game), nil
}

// Simulate plays a whole round, and stores nothing.
func Simulate(secret string, guesses []string) (Board, error) {
	state, err := engine.Simulate(secret, guesses)
	if err != nil {
		return Board{}, err
	}
	return boardOf(state), nil
}
