// Package hints puts the solver to work on games: a hint during play, and an
// analysis afterwards. It sees a game only as its player does, so no answer of
// its can depend on the secret.
package hints

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"fivesix/internal/auth"
	"fivesix/internal/engine"
	"fivesix/internal/play"
	"fivesix/internal/solver"
	"fivesix/internal/words"
)

// The refusals of this package.
var (
	ErrNotFinished = errors.New("only a finished game can be analysed")
	ErrBusy        = errors.New("the solver is busy; try again after the seconds in Retry-After")
)

// Service is safe for concurrent use.
type Service struct {
	play      *play.Service
	languages words.Catalog
	solvers   solvers
	gate      *gate
}

// New makes a Service.
func New(games *play.Service, languages words.Catalog) *Service {
	guesses := func() int64 { return games.Counts().Guesses }
	return &Service{play: games, languages: languages, gate: newGate(halfTheCores(), guesses)}
}

// Hint suggests the next guess. A turn's first suggestion is counted in the game.
func (s *Service) Hint(ctx context.Context, caller auth.Caller, id uuid.UUID) (solver.Hint, error) {
	// If a guess is made while the solver works, the hint is out of date and is
	// worked out again. A game has few guesses, so this cannot go on for long.
	for {
		hint, err := s.hintOnce(ctx, caller, id)
		if !errors.Is(err, play.ErrTurnOver) {
			return hint, err
		}
	}
}

func (s *Service) hintOnce(ctx context.Context, caller auth.Caller, id uuid.UUID) (hint solver.Hint, _ error) {
	game, err := s.play.Game(ctx, caller, id)
	if err != nil {
		return solver.Hint{}, err
	}
	if game.Status != engine.Incomplete {
		return solver.Hint{}, engine.ErrFinished
	}
	err = s.gate.run(ctx, func(ctx context.Context) (err error) {
		hint, err = s.solverOf(&game).Hint(ctx, game.Rules, game.Rows)
		return err
	})
	if err == nil && hint.Suggestion != (engine.Word{}) {
		err = s.play.CountHint(ctx, caller, id, len(game.Rows))
	}
	if err != nil {
		return solver.Hint{}, err
	}
	return hint, nil
}

// Analyse judges each guess of a finished game.
func (s *Service) Analyse(ctx context.Context, caller auth.Caller, id uuid.UUID) (turns []solver.Turn, _ error) {
	game, err := s.play.Game(ctx, caller, id)
	if err != nil {
		return nil, err
	}
	if game.Status == engine.Incomplete {
		return nil, ErrNotFinished
	}
	err = s.gate.run(ctx, func(ctx context.Context) (err error) {
		turns, err = s.solverOf(&game).Analyse(ctx, game.Rules, game.Rows)
		return err
	})
	return turns, err
}

func (s *Service) solverOf(game *play.View) *solver.Solver {
	return s.solvers.of(s.languages.Find(game.Language), game.Rules.WordLength)
}
