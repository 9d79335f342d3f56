// Package puzzles has the secrets that many people play: dailies and
// challenges. It starts each player's one game of a puzzle, and ranks them.
package puzzles

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"fivesix/internal/auth"
	"fivesix/internal/calendar"
	"fivesix/internal/engine"
	"fivesix/internal/expiry"
	"fivesix/internal/fair"
	"fivesix/internal/offer"
	"fivesix/internal/play"
	"fivesix/internal/store"
)

// ErrNotFound is also the error for a puzzle that has expired, and for a daily
// whose date is neither open nor in the archive.
var ErrNotFound = errors.New("there is no such puzzle, or it cannot be played now")

// Store is what the Service needs of a backend.
type Store interface {
	store.Puzzles
	store.Rankings
	store.GameReader
}

// Service is safe for concurrent use.
type Service struct {
	store  Store
	play   *play.Service
	offer  offer.Offer
	expiry *expiry.Service
	clock  calendar.Clock

	summaries   *summaries
	denseCounts *fair.Queue // ranks that are slow to count take turns
}

// New makes a Service.
func New(store Store, play *play.Service, offer offer.Offer, expiry *expiry.Service, clock calendar.Clock) *Service {
	return &Service{
		store: store, play: play, offer: offer, expiry: expiry, clock: clock,
		summaries: newSummaries(store, clock), denseCounts: fair.NewQueue(slowReads),
	}
}

// View is what anyone may see of a puzzle.
type View struct {
	ID       uuid.UUID
	Kind     store.Kind
	Day      calendar.Day // of a daily
	Language string
	Rules    engine.Rules
	Source   engine.Source
	GameID   uuid.UUID // the caller's game of it, or nil
}

// GameID is the id of a player's one game of a puzzle. Two devices that start
// the puzzle at once arrive at the same id, so the store takes only one game.
func GameID(player, puzzle uuid.UUID) uuid.UUID { return uuid.NewSHA1(player, puzzle[:]) }

// Puzzle shows a puzzle.
func (s *Service) Puzzle(ctx context.Context, caller auth.Caller, id uuid.UUID) (View, error) {
	puzzle, err := s.load(ctx, id)
	if err != nil {
		return View{}, err
	}
	return s.viewFor(ctx, caller, puzzle)
}

// Play starts the caller's game of a puzzle, or shows the one that they have
// started before. A nil difficulty means the puzzle's own.
func (s *Service) Play(ctx context.Context, caller auth.Caller, id uuid.UUID, difficulty *engine.Difficulty) (_ play.View, started bool, _ error) {
	gameID := GameID(caller.ID, id)
	// The game is looked for first, because it outlives its puzzle.
	if view, err := s.play.Game(ctx, caller, gameID); !errors.Is(err, play.ErrGameNotFound) {
		return view, false, err
	}
	puzzle, err := s.load(ctx, id)
	if err != nil {
		return play.View{}, false, err
	}
	rules := puzzle.Start.Rules()
	if difficulty != nil {
		rules.Difficulty = *difficulty
	}
	state, err := engine.New(rules, puzzle.Start.Secret())
	if err != nil {
		return play.View{}, false, err
	}
	view, err := s.play.Begin(ctx, caller, store.Game{
		ID: gameID, Kind: puzzle.Kind, Language: puzzle.Language, State: state, Source: sourceOf(puzzle),
		Puzzle: id, Day: puzzle.Day, OwnSecret: puzzle.Chosen && puzzle.Author == caller.ID,
	})
	if errors.Is(err, store.ErrConflict) { // another device has just started it
		view, err = s.play.Game(ctx, caller, gameID)
		return view, false, err
	}
	return view, true, err
}

// load returns a puzzle that can be played now.
func (s *Service) load(ctx context.Context, id uuid.UUID) (store.Puzzle, error) {
	puzzle, err := s.store.Puzzle(ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		return store.Puzzle{}, ErrNotFound
	} else if err != nil {
		return store.Puzzle{}, err
	}
	now := s.clock.Now()
	if !puzzle.ExpiresAt.After(now) || puzzle.Kind == store.Daily && !puzzle.Day.Playable(now) {
		return store.Puzzle{}, ErrNotFound
	}
	return puzzle, nil
}

// gameOf finds the caller's game of a puzzle. It returns nil if there is none.
func (s *Service) gameOf(ctx context.Context, caller auth.Caller, puzzle uuid.UUID) (*store.Game, error) {
	if caller.Anonymous() {
		return nil, nil
	}
	game, err := s.store.Game(ctx, GameID(caller.ID, puzzle))
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return &game, nil
}

func (s *Service) viewOf(puzzle store.Puzzle) View {
	return View{
		ID: puzzle.ID, Kind: puzzle.Kind, Day: puzzle.Day, Language: s.offer.Languages.CurrentCode(puzzle.Language), Rules: puzzle.Start.Rules(), Source: sourceOf(puzzle),
	}
}

// sourceOf also knows that a challenge was drawn unless its author chose the secret,
// which serves for those that were stored with no source.
func sourceOf(puzzle store.Puzzle) engine.Source {
	if puzzle.Kind == store.Challenge && !puzzle.Chosen {
		return engine.FromAnswers
	}
	return puzzle.Source
}

func (s *Service) viewFor(ctx context.Context, caller auth.Caller, puzzle store.Puzzle) (View, error) {
	view := s.viewOf(puzzle)
	game, err := s.gameOf(ctx, caller, puzzle.ID)
	if game != nil {
		view.GameID = game.ID
	}
	return view, err
}
