// Package play holds the use cases, a file for each. It joins the engine, the
// words, the solver and the store, and is the only place where a secret can
// leave them.
package play

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/engine"
	"fivesix/internal/store"
	"fivesix/internal/words"
)

// The refusals that are not the engine's.
var (
	ErrGameNotFound   = errors.New("there is no such game; it may have expired")
	ErrPuzzleNotFound = errors.New("there is no such puzzle, or it cannot be played now")
	ErrUnauthorized   = errors.New("the token is not known; send it as Authorization: Bearer TOKEN")
	ErrKeyReused      = errors.New("this Idempotency-Key was used for another word in this game")
	ErrNotFinished    = errors.New("only a finished game can be analysed")
	ErrBusy           = errors.New("the solver is busy; try again after the seconds in Retry-After")
	ErrFull           = store.ErrFull
	ErrUnavailable    = store.ErrUnavailable
)

// Service plays games. It is safe for concurrent use.
type Service struct {
	Store         store.Store
	Languages     words.Catalog
	AllowVariants bool          // games may have other than five letters and six attempts
	GameTTL       time.Duration // how long what nobody has a claim to is kept
	PlayerTTL     time.Duration // how long an idle player or challenge is kept
	Clock         func() time.Time

	solvers solvers
	gate    gate
}

// now is the time as the store keeps it.
func (s *Service) now() time.Time { return s.Clock().UTC().Truncate(time.Millisecond) }

func (s *Service) load(ctx context.Context, player Player, id uuid.UUID, now time.Time) (store.Game, error) {
	game, err := s.Store.Game(ctx, id)
	if errors.Is(err, store.ErrNotFound) || err == nil && !visible(&game, player, now) {
		return store.Game{}, ErrGameNotFound
	}
	return game, err
}

// visible hides a player's game from everyone else, and any game from the
// moment it expires, however late it is deleted.
func visible(game *store.Game, player Player, now time.Time) bool {
	return !game.Expired(now) && (game.Owner == uuid.Nil || game.Owner == player.ID)
}

// expiryOf keeps a player's finished games and puzzles as long as the player.
func (s *Service) expiryOf(game *store.Game, now time.Time) time.Time {
	if game.Owner != uuid.Nil && (game.Puzzle != uuid.Nil || game.State.Status() != engine.Incomplete) {
		return store.Never
	}
	return now.Add(s.GameTTL)
}
