// Package expiry decides how long games, players, challenges and races are kept,
// and deletes them afterwards. docs/hosting/configuration.md has the same rules as a table.
package expiry

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/auth"
	"fivesix/internal/calendar"
	"fivesix/internal/store"
)

// Lifetimes are the operator's settings.
type Lifetimes struct {
	Game   time.Duration // of an anonymous game, or an unfinished practice game
	Unused time.Duration // of a player or a challenge that was never used
	Player time.Duration // of a player or a challenge, from when it was last played
}

// Store is what the Service needs of a backend.
type Store interface {
	store.Expiry
	store.PuzzleReader
}

// Service applies the lifetimes.
type Service struct {
	store     Store
	lifetimes Lifetimes
	clock     calendar.Clock
}

// New makes a Service.
func New(store Store, lifetimes Lifetimes, clock calendar.Clock) *Service {
	return &Service{store: store, lifetimes: lifetimes, clock: clock}
}

// ForUnused returns the expiry of a new player or challenge. It is capped at Lifetimes.Player because playing never
// shortens an expiry, so a longer one would stick to active players too. It is never less than Lifetimes.Game.
func (s *Service) ForUnused() time.Time {
	return s.clock.Now().Add(max(s.lifetimes.Game, min(s.lifetimes.Unused, s.lifetimes.Player)))
}

// ForActivePlayer returns the expiry of a player who has just been linked to an external identity.
func (s *Service) ForActivePlayer() time.Time {
	until, _ := s.renewal(time.Time{})
	if unused := s.ForUnused(); unused.After(until) {
		return unused
	}
	return until
}

// ForGame is when a game that is saved now will expire. A player's finished
// games, and their games of puzzles, races and players' lists, last for as long as the player does.
func (s *Service) ForGame(game *store.Game, now time.Time) time.Time {
	if game.Owner != uuid.Nil && (game.Kind != store.Practice || game.Finished() || game.IsReported()) {
		return store.Never
	}
	// A replica with a longer lifetime may have saved the game before.
	if until := now.Add(s.lifetimes.Game); until.After(game.ExpiresAt) {
		return until
	}
	return game.ExpiresAt
}

// ForRace is when a race that is made or started now will expire. One that has been run
// lasts as long as a player who then stops playing.
func (s *Service) ForRace(race *store.Race) time.Time {
	if race.StartsAt.IsZero() {
		return s.clock.Now().Add(s.lifetimes.Game)
	}
	return race.StartsAt.Add(race.TimeLimit + max(s.lifetimes.Game, s.lifetimes.Player))
}

// ExtendPlayer extends the caller's expiry, if it is due for renewal.
func (s *Service) ExtendPlayer(ctx context.Context, caller auth.Caller) error {
	if caller.Anonymous() {
		return nil
	}
	until, due := s.renewal(caller.ExpiresAt)
	if !due {
		return nil
	}
	return UnauthorizedIfGone(s.store.KeepPlayer(ctx, caller.ID, s.clock.Now(), until))
}

// ExtendPlayerDuring runs ExtendPlayer concurrently with write, so that the two can share a group commit.
func (s *Service) ExtendPlayerDuring(ctx context.Context, caller auth.Caller, write func() error) error {
	if caller.Anonymous() {
		return write()
	}
	kept := make(chan error, 1)
	go func() { kept <- s.ExtendPlayer(ctx, caller) }()
	err := write()
	// Any other failure must not hide a write that was saved. The next move tries again.
	if keepErr := <-kept; errors.Is(keepErr, auth.ErrUnauthorized) {
		return keepErr
	}
	return err
}

// UnauthorizedIfGone maps store.ErrNotFound to auth.ErrUnauthorized, for calls where it means that the
// caller has expired or been deleted.
func UnauthorizedIfGone(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return auth.ErrUnauthorized
	}
	return err
}

// ExtendChallenge extends a challenge's expiry when one of its games starts or ends. A missing
// challenge is no error, because its games outlive it.
func (s *Service) ExtendChallenge(ctx context.Context, id uuid.UUID) error {
	challenge, err := s.store.Puzzle(ctx, id)
	if err == nil && challenge.ExpiresAt.After(s.clock.Now()) {
		if until, due := s.renewal(challenge.ExpiresAt); due {
			err = s.store.KeepPuzzle(ctx, id, until)
		}
	}
	if errors.Is(err, store.ErrNotFound) {
		return nil
	}
	return err
}

// renewal sets an expiry 1% later than is needed, so that most moves need no second
// write. An expiry that is already later, from an earlier setting or another replica,
// is left as it is.
func (s *Service) renewal(expiresAt time.Time) (until time.Time, due bool) {
	least := s.clock.Now().Add(s.lifetimes.Player)
	until = least.Add(s.lifetimes.Player / 100).Truncate(time.Millisecond)
	return until, expiresAt.Before(least)
}
