package play

import (
	"context"

	"github.com/google/uuid"

	"fivesix/internal/auth"
	"fivesix/internal/engine"
	"fivesix/internal/words"
)

// Definition is a finished game's secret, and what it means.
type Definition struct {
	Word   engine.Word
	Senses []words.Sense // none if the list has none, or is no longer served
	Source string        // the work to credit for the senses, if any
}

// Define shows the secrets of a game that is over, whether won or lost. It returns
// ErrNotFinished for one in play, and ErrRaceNotFinished while its race goes on.
func (s *Service) Define(ctx context.Context, caller auth.Caller, id uuid.UUID) ([]Definition, error) {
	game, err := s.loadFinished(ctx, caller, id)
	if err != nil {
		return nil, err
	}
	language, err := s.catalog.Find(ctx, game.Language)
	definitions := make([]Definition, game.State.Boards())
	for i, secret := range game.State.Secrets() {
		definitions[i].Word = secret
		if language != nil {
			definitions[i].Senses, definitions[i].Source = language.Senses(secret), language.Credit(secret)
		}
	}
	return definitions, err
}
