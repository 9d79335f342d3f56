package play

import (
	"context"

	"github.com/google/uuid"

	"fivesix/internal/auth"
	"fivesix/internal/catalog"
	"fivesix/internal/engine"
	"fivesix/internal/store"
	"fivesix/internal/words"
)

// Solvable is a game as the solver sees it. Its Source says which of Words' lists holds the secret
// now, which is not the one that it came from if the lists have since been changed.
type Solvable struct {
	View
	Words   *words.Language // nil if there are none to work with
	Sources []engine.Source // of each board's secret, if there are several
}

// GameToSolve shows a game to the solver.
func (s *Service) GameToSolve(ctx context.Context, caller auth.Caller, id uuid.UUID) (Solvable, error) {
	game, err := s.load(ctx, caller, id, s.clock.Now())
	if err != nil {
		return Solvable{}, err
	}
	return s.solvable(ctx, &game)
}

// GameToAnalyse is GameToSolve for a game that is over, as is any race of it.
func (s *Service) GameToAnalyse(ctx context.Context, caller auth.Caller, id uuid.UUID) (Solvable, error) {
	game, err := s.loadFinished(ctx, caller, id)
	if err != nil {
		return Solvable{}, err
	}
	return s.solvable(ctx, &game)
}

func (s *Service) solvable(ctx context.Context, game *store.Game) (Solvable, error) {
	language, err := s.catalog.Find(ctx, game.Language)
	solvable := Solvable{View: s.ViewOf(game), Words: language.SolvedAs()}
	wasDrawn := solvable.Source == engine.FromAnswers || game.Kind == store.Daily
	solvable.Source = catalog.SourceOf(solvable.Words, game.State.Secrets()...)
	for i := range solvable.Boards {
		solvable.Sources = append(solvable.Sources, catalog.SourceOf(solvable.Words, game.State.Secrets()[i]))
	}
	// A short list that has lost the secret now has next week's words, which a hint must not name.
	if wasDrawn && solvable.Source == engine.Unlisted && solvable.Words != nil && solvable.Words.IsShort() {
		solvable.Words = nil
	}
	return solvable, err
}
