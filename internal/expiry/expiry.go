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
	Game   time.Duration // of a game that no player keeps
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

// OfUnused is when a player or a challenge that is made now will expire, unless
// someone plays. Play never brings an expiry forward, so a life longer than
// Lifetimes.Player would also be that of the players who go on to play.
func (s *Service) OfUnused() time.Time {
	return s.clock.Now().Add(max(s.lifetimes.Game, min(s.lifetimes.Unused, s.lifetimes.Player)))
}

// OfUsed is when a player who gets an identity now will expire, unless they play.
func (s *Service) OfUsed() time.Time {
	until, _ := s.renewal(time.Time{})
	if unused := s.OfUnused(); unused.After(until) {
		return unused
	}
	return until
}

// OfGame is when a game that is saved now will expire. A player's finished
// games, and their games of puzzles and races, last for as long as the player does.
func (s *Service) OfGame(game *store.Game, now time.Time) time.Time {
	if game.Owner != uuid.Nil && (game.Kind != store.Practice || game.Finished()) {
		return store.Never
	}
	// A replica with a longer lifetime may have saved the game before.
	if until := now.Add(s.lifetimes.Game); until.After(game.ExpiresAt) {
		return until
	}
	return game.ExpiresAt
}

// OfRace is when a race that is made or started now will expire. One that has been run
// lasts as long as a player who then stops playing.
func (s *Service) OfRace(race *store.Race) time.Time {
	if race.StartsAt.IsZero() {
		return s.clock.Now().Add(s.lifetimes.Game)
	}
	return race.StartsAt.Add(race.TimeLimit + max(s.lifetimes.Game, s.lifetimes.Player))
}

// KeepPlayer puts off the expiry of a caller who is playing.
func (s *Service) KeepPlayer(ctx context.Context, caller auth.Caller) error {
	if caller.Anonymous() {
		return nil
	}
	until, due := s.renewal(caller.ExpiresAt)
	if !due {
		return nil
	}
	return UnauthorizedIfGone(s.store.KeepPlayer(ctx, caller.ID, s.clock.Now(), until))
}

// KeepPlayerDuring is KeepPlayer beside a write of the caller's, so that the two can share a commit.
func (s *Service) KeepPlayerDuring(ctx context.Context, caller auth.Caller, write func() error) error {
	if caller.Anonymous() {
		return write()
	}
	kept := make(chan error, 1)
	go func() { kept <- s.KeepPlayer(ctx, caller) }()
	err := write()
	// Any other failure must not hide a write that was saved. The next move tries again.
	if keepErr := <-kept; errors.Is(keepErr, auth.ErrUnauthorized) {
		return keepErr
	}
	return err
}

// UnauthorizedIfGone is for a call to the store that may find that the caller has expired or been deleted.
func UnauthorizedIfGone(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return auth.ErrUnauthorized
	}
	return err
}

// KeepChallenge puts off the expiry of a challenge whose game is beginning or
// ending. It is no error if the challenge is gone, as its games go on without it.
func (s *Service) KeepChallenge(ctx context.Context, id uuid.UUID) error {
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
