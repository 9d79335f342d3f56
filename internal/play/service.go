// Package play holds the use cases, a file for each. It joins the engine, the
// words and the store, and is the only place where a secret can leave them.
package play

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/store"
	"fivesix/internal/words"
)

// The refusals that are not the engine's.
var (
	ErrGameNotFound = errors.New("there is no such game; it may have expired")
	ErrKeyReused    = errors.New("this Idempotency-Key was used for another word in this game")
	ErrFull         = store.ErrFull
	ErrUnavailable  = store.ErrUnavailable
)

// Service plays games. It is safe for concurrent use.
type Service struct {
	Store         store.Store
	Languages     words.Catalog
	AllowVariants bool          // games may have other than five letters and six attempts
	GameTTL       time.Duration // how long a game is kept after its last move
	Clock         func() time.Time
}

// now is the time as the store keeps it.
func (s *Service) now() time.Time { return s.Clock().UTC().Truncate(time.Millisecond) }

// load hides a game from the moment it expires, however late it is deleted.
func (s *Service) load(ctx context.Context, id uuid.UUID, now time.Time) (store.Game, error) {
	game, err := s.Store.Game(ctx, id)
	if errors.Is(err, store.ErrNotFound) || err == nil && game.Expired(now) {
		return store.Game{}, ErrGameNotFound
	}
	return game, err
}
