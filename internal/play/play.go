// Package play begins games, makes their moves, and shows them to their players.
// docs/architecture.md lists the places, here and elsewhere, where a secret can leave the service.
package play

import (
	"context"
	"errors"
	"net/netip"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/apperr"
	"fivesix/internal/auth"
	"fivesix/internal/calendar"
	"fivesix/internal/catalog"
	"fivesix/internal/engine"
	"fivesix/internal/expiry"
	"fivesix/internal/fair"
	"fivesix/internal/idempotency"
	"fivesix/internal/store"
)

// The errors that this package adds to the engine's.
var (
	ErrGameNotFound = apperr.NotFound("game_not_found", "there is no such game; it may have expired")
	ErrKeyReused    = apperr.KeyReused("this Idempotency-Key was used for another word in this game")
	ErrWrongTurn    = apperr.Conflict("wrong_turn", "the game is at another turn; read it again").WithField("turn")
	ErrNotFinished  = apperr.Conflict("game_not_finished", "the game is still in play, and this is only for a finished one")
)

// Store is what the Service needs of a backend.
type Store interface {
	store.Games
	store.History
	store.PuzzleReader
	store.ListPlays
}

// RefusalCounter is told of each guess that is not in the word list of a language on offer.
type RefusalCounter interface {
	CountRefusal(client netip.Addr, language string, word engine.Word)
}

// Service is safe for concurrent use.
type Service struct {
	store    Store
	races    Races
	refusals RefusalCounter
	catalog  catalog.Catalog
	expiry   *expiry.Service
	clock    calendar.Clock
	// fairQueue schedules long history scans. One client gets at most one of its two slots.
	fairQueue *fair.Queue
	beginning idempotency.Locks

	begun, won, lost, guesses atomic.Int64
}

// New makes a Service.
func New(store Store, races Races, refusals RefusalCounter, catalog catalog.Catalog, expiry *expiry.Service, clock calendar.Clock) *Service {
	searches := fair.NewQueue(fair.Limits{Slots: 2, WaitersPerClient: 64, MaxWait: 3 * time.Second})
	return &Service{store: store, races: races, refusals: refusals, catalog: catalog, expiry: expiry, clock: clock, fairQueue: searches}
}

// Counts are what this process has seen since it started.
type Counts struct {
	Begun, Won, Lost int64 // games, counted once the store has saved them
	Guesses          int64 // all that were sent, refused ones too
}

// Counts returns the counts so far.
func (s *Service) Counts() Counts {
	byRaces := s.races.Counts()
	return Counts{Begun: s.begun.Load() + byRaces.Begun, Won: s.won.Load(), Lost: s.lost.Load() + byRaces.Lost, Guesses: s.guesses.Load()}
}

// Begin stores a new game as the caller's, and sets its times. It returns
// store.ErrConflict if the id is taken, or if the game is of a daily whose word has just been replaced.
func (s *Service) Begin(ctx context.Context, caller auth.Caller, game store.Game) (View, error) {
	if game.Kind == store.Challenge {
		if err := s.expiry.ExtendChallenge(ctx, game.Puzzle); err != nil {
			return View{}, err
		}
	}
	game.Owner, game.CreatedAt = caller.ID, s.clock.Now()
	game.ExpiresAt = s.expiry.ForGame(&game, game.CreatedAt)
	create := s.store.CreateGame
	if game.Kind == store.Daily {
		create = s.store.BeginDaily
	}
	if err := s.expiry.ExtendPlayerDuring(ctx, caller, func() error { return create(ctx, game) }); err != nil {
		return View{}, expiry.UnauthorizedIfGone(err)
	}
	s.begun.Add(1)
	return s.ViewOf(&game), nil
}

// Game shows a game.
func (s *Service) Game(ctx context.Context, caller auth.Caller, id uuid.UUID) (View, error) {
	game, err := s.load(ctx, caller, id, s.clock.Now())
	if err != nil {
		return View{}, err
	}
	return s.show(ctx, &game)
}

func (s *Service) load(ctx context.Context, caller auth.Caller, id uuid.UUID, now time.Time) (store.Game, error) {
	game, err := s.store.Game(ctx, id)
	if err == nil && !visible(&game, caller, now) {
		return store.Game{}, ErrGameNotFound
	}
	if err == nil {
		err = s.endIfOverdue(ctx, &game, now)
	}
	if errors.Is(err, store.ErrNotFound) {
		return store.Game{}, ErrGameNotFound
	}
	return game, err
}

// loadFinished loads a game only if it, and any race it is in, is over. Use it wherever the secret could leak.
func (s *Service) loadFinished(ctx context.Context, caller auth.Caller, id uuid.UUID) (store.Game, error) {
	game, err := s.load(ctx, caller, id, s.clock.Now())
	if err != nil {
		return store.Game{}, err
	}
	switch goesOn, err := s.raceInProgress(ctx, &game); {
	case err != nil:
		return store.Game{}, err
	case goesOn:
		return store.Game{}, ErrRaceNotFinished
	case !game.Finished():
		return store.Game{}, ErrNotFinished
	}
	return game, nil
}

// visible hides a player's game from everyone else. It also hides a game from
// the moment that it expires, however much later the store deletes it.
func visible(game *store.Game, caller auth.Caller, now time.Time) bool {
	return !game.Expired(now) && (game.Owner == uuid.Nil || game.Owner == caller.ID)
}

// Simulate plays a whole game at once, and stores nothing.
func Simulate(secret string, guesses []string) (Board, error) {
	state, err := engine.Simulate(secret, guesses)
	if err != nil {
		return Board{}, err
	}
	board, _ := boardsOf(state)
	if board.Status == engine.GameOver {
		board.Secret = state.Secret().String()
	}
	return board, nil
}
