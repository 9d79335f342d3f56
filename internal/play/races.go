package play

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/engine"
	"fivesix/internal/store"
)

// The refusals that only a race's game can get.
var (
	ErrRaceNotStarted  = errors.New("the race has not started; wait for its starts_at")
	ErrRaceNotFinished = errors.New("the race is not finished, and this must wait until it is")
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

// longAgo is more than any two replicas' clocks differ. No replica takes a guess so long
// after a deadline, so a history need not ask about each of its races.
const longAgo = time.Hour

// raceGoesOn reports whether a game is of a race that is not finished.
func (s *Service) raceGoesOn(ctx context.Context, game *store.Game) (bool, error) {
	switch {
	case game.Kind != store.RaceGame:
		return false, nil
	case !game.Finished():
		return true, nil
	case game.Overdue(s.clock.Now().Add(-longAgo)):
		return false, nil
	}
	finished, err := s.races.Finished(ctx, game.Race)
	return !finished, err
}

// show is ViewOf, with the secret of a lost game whose race is finished.
func (s *Service) show(ctx context.Context, game *store.Game) (View, error) {
	view := s.ViewOf(game)
	if game.Kind != store.RaceGame || view.Status != engine.GameOver {
		return view, nil
	}
	goesOn, err := s.raceGoesOn(ctx, game)
	if !goesOn && err == nil {
		view.Secret = game.State.Secret().String()
		view.Version++ // a copy from before is out of date
	}
	return view, err
}

// endIfOverdue makes the move by which a race's game runs out of time. If a last guess on
// another replica is saved first, that guess counts.
func (s *Service) endIfOverdue(ctx context.Context, game *store.Game, now time.Time) error {
	for tries := 0; game.Overdue(now) && !game.Finished(); tries++ {
		if tries == mostTries {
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

// inCountdown reports whether a game's race has yet to start. Once a replica has taken a
// move, so does one whose clock is behind.
func inCountdown(game *store.Game, now time.Time) bool {
	return game.Kind == store.RaceGame && game.Version() == 1 && now.Before(game.CreatedAt)
}
