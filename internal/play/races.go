package play

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/apperr"
	"fivesix/internal/engine"
	"fivesix/internal/store"
)

// Errors that apply only to games in a race.
var (
	ErrRaceNotStarted  = apperr.Conflict("race_not_started", "the race has not started; wait for its starts_at")
	ErrRaceNotFinished = apperr.Conflict("race_not_finished", "the race is not finished, and this must wait until it is")
)

// Races is what a game needs of its race.
type Races interface {
	// Finished reports whether a race is over, so that its word may be shown.
	Finished(ctx context.Context, race uuid.UUID) (bool, error)
	// Changed is told of each move that has been saved.
	Changed(race uuid.UUID)
	// Counts are of the games that races have begun and ended themselves.
	Counts() Counts
}

// maxClockSkew is more than any two replicas' clocks differ. A race whose deadline is this far past is
// certainly finished, which saves a query for each race in a history.
const maxClockSkew = time.Hour

// raceInProgress reports whether a game is of a race that is not finished.
func (s *Service) raceInProgress(ctx context.Context, game *store.Game) (bool, error) {
	switch {
	case game.Kind != store.RaceGame:
		return false, nil
	case !game.Finished():
		return true, nil
	case game.Overdue(s.clock.Now().Add(-maxClockSkew)):
		return false, nil
	}
	finished, err := s.races.Finished(ctx, game.Race)
	return !finished, err
}

// addRaceSecret shows the secret of a lost game whose race is finished.
func (s *Service) addRaceSecret(ctx context.Context, view *View, game *store.Game) error {
	if view.Status != engine.GameOver {
		return nil
	}
	goesOn, err := s.raceInProgress(ctx, game)
	if !goesOn && err == nil {
		s.reveal(view, game)
		view.Version++ // a copy from before is out of date
	}
	return err
}

// endIfOverdue saves a race game as lost if its deadline has passed. If another replica saves a last
// guess first, that guess counts.
func (s *Service) endIfOverdue(ctx context.Context, game *store.Game, now time.Time) error {
	for tries := 0; game.Overdue(now) && !game.Finished(); tries++ {
		if tries == maxTries {
			return errStaleReads
		}
		*game = game.GivenUp(now)
		err := s.store.UpdateGame(ctx, *game)
		if err == nil {
			s.lost.Add(1)
			s.races.Changed(game.Race)
		} else if errors.Is(err, store.ErrConflict) {
			*game, err = s.store.Game(ctx, game.ID)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// inCountdown reports whether a game's race has yet to start. A game that has a move counts as
// started, even on a replica whose clock is behind.
func inCountdown(game *store.Game, now time.Time) bool {
	return game.Kind == store.RaceGame && game.Version() == 1 && now.Before(game.CreatedAt)
}
