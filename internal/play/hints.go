package play

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"fivesix/internal/engine"
	"fivesix/internal/solver"
	"fivesix/internal/store"
)

type (
	// Hint is the best next guess, and how many words the secret may yet be.
	Hint = solver.Hint
	// Turn is the solver's view of one guess.
	Turn = solver.Turn
)

var errOvertaken = errors.New("a guess was made while the hint was being solved")

// Hint suggests the next guess. A turn's first suggestion is counted in the game.
func (s *Service) Hint(ctx context.Context, player Player, id uuid.UUID) (Hint, error) {
	for { // each restart means one more guess, so there can be only a few
		game, err := s.load(ctx, player, id, s.now())
		if err != nil {
			return Hint{}, err
		} else if game.State.Status() != engine.Incomplete {
			return Hint{}, engine.ErrFinished
		}
		hint, err := solve(ctx, s, &game, (*solver.Solver).Hint)
		if err != nil || hint.Suggestion == (engine.Word{}) {
			return hint, err
		}
		if err := s.countHint(ctx, player, id, game.State.Attempts()); err == nil {
			return hint, nil
		} else if !errors.Is(err, errOvertaken) {
			return Hint{}, err
		}
	}
}

func (s *Service) countHint(ctx context.Context, player Player, id uuid.UUID, turn int) error {
	_, err := s.move(ctx, player, id, func(game store.Game) (store.Game, error) {
		if game.State.Status() != engine.Incomplete {
			return game, engine.ErrFinished
		} else if game.State.Attempts() != turn {
			return game, errOvertaken
		}
		game.HintTurns |= 1 << turn
		return game, nil
	})
	return err
}

// Analyse judges each guess of a finished game.
func (s *Service) Analyse(ctx context.Context, player Player, id uuid.UUID) ([]Turn, error) {
	game, err := s.load(ctx, player, id, s.now())
	if err != nil {
		return nil, err
	} else if game.State.Status() == engine.Incomplete {
		return nil, ErrNotFinished
	}
	return solve(ctx, s, &game, (*solver.Solver).Analyse)
}

// solve puts a question to the game's solver, which is told only what the
// player can see.
func solve[T any](ctx context.Context, s *Service, game *store.Game,
	ask func(*solver.Solver, context.Context, engine.Rules, []engine.Row) (T, error),
) (answer T, err error) {
	rules := game.State.Rules()
	err = s.gate.run(ctx, func(ctx context.Context) (err error) {
		answer, err = ask(s.solvers.of(s.Languages.Find(game.Language), rules.WordLength), ctx, rules, game.State.Rows())
		return err
	})
	return answer, err
}
