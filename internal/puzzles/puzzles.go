// Package puzzles has the secrets that many people play: dailies and
// challenges. It starts each player's one game of a puzzle, and ranks them.
package puzzles

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/apperr"
	"fivesix/internal/auth"
	"fivesix/internal/calendar"
	"fivesix/internal/catalog"
	"fivesix/internal/engine"
	"fivesix/internal/expiry"
	"fivesix/internal/fair"
	"fivesix/internal/play"
	"fivesix/internal/store"
)

// ErrNotFound is also the error for a puzzle that has expired, and for a daily
// whose date is neither open nor in the archive.
var ErrNotFound = apperr.NotFound("puzzle_not_found", "there is no such puzzle, or it cannot be played now")

const maxTries = 10

// Store is what the Service needs of a backend.
type Store interface {
	store.Puzzles
	store.Challenges
	store.PlayerNames
	store.Rankings
	store.GameReader
}

// Service is safe for concurrent use.
type Service struct {
	store   Store
	play    *play.Service
	catalog catalog.Catalog
	expiry  *expiry.Service
	clock   calendar.Clock

	summaries *summaries
	rankQueue *fair.Queue // for slow counts within dense rank buckets
	listQueue *fair.Queue // for calendars and pages of challenges
}

// New makes a Service.
func New(store Store, play *play.Service, catalog catalog.Catalog, expiry *expiry.Service, clock calendar.Clock) *Service {
	return &Service{
		store: store, play: play, catalog: catalog, expiry: expiry, clock: clock,
		summaries: newSummaries(store, catalog.Names, clock), rankQueue: fair.NewQueue(slowReadLimits), listQueue: fair.NewQueue(slowReadLimits),
	}
}

// View is what anyone may see of a puzzle.
type View struct {
	ID         uuid.UUID
	Kind       store.Kind
	Day        calendar.Day // of a daily
	Number     int          // of a daily
	Language   string
	Rules      engine.Rules
	Boards     int
	Source     engine.Source
	NoHints    bool
	Clue       string
	Keys       [][]string // nil if its language's will do
	Note, Link string     // empty until the caller's game is over
	Game       *play.View // the caller's, if they have begun one

	// Only a challenge has these.
	ExpiresAt  time.Time
	AuthorName *string // nil once the author has expired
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

// PlayOptions apply to a game of a puzzle that has yet to start.
type PlayOptions struct {
	Difficulty *engine.Difficulty // nil for the puzzle's own
	// IfGuessValid is a word that the game must be able to take as its first guess. If it
	// cannot, the error is that guess's own, and no game starts. The word is not played.
	IfGuessValid *string
}

// Play starts the caller's game of a puzzle, or shows the one that they have
// started before.
func (s *Service) Play(ctx context.Context, caller auth.Caller, id uuid.UUID, options PlayOptions) (_ play.View, started bool, _ error) {
	// A conflict means that another device has just started it, or that its word has just been replaced.
	for range maxTries {
		// The game is looked for first, because it outlives its puzzle.
		if view, err := s.play.Game(ctx, caller, GameID(caller.ID, id)); !errors.Is(err, play.ErrGameNotFound) {
			return view, false, err
		}
		if view, err := s.begin(ctx, caller, id, options); !errors.Is(err, store.ErrConflict) {
			return view, true, err
		}
	}
	return play.View{}, false, fmt.Errorf("%w: a daily's word keeps changing as its game begins", store.ErrUnavailable)
}

func (s *Service) begin(ctx context.Context, caller auth.Caller, id uuid.UUID, options PlayOptions) (play.View, error) {
	puzzle, err := s.load(ctx, id)
	if err != nil {
		return play.View{}, err
	}
	language, err := s.catalog.Find(ctx, puzzle.Language)
	if err != nil || language == nil && puzzle.Kind == store.Daily {
		return play.View{}, cmp.Or[error](err, ErrNotFound) // its language has been withdrawn
	}
	rules := puzzle.InitialState.Rules()
	if options.Difficulty != nil {
		rules.Difficulty = *options.Difficulty
	}
	if puzzle.InitialState.Boards() > 1 && rules.Difficulty != engine.Normal {
		return play.View{}, catalog.ErrOneBoardOnly
	}
	state, err := engine.New(rules, puzzle.InitialState.Secrets()...)
	if err != nil {
		return play.View{}, err
	}
	game := store.Game{
		ID: GameID(caller.ID, id), Kind: puzzle.Kind, Language: puzzle.Language, State: state, Source: sourceOf(puzzle), Clue: puzzle.Clue,
		Puzzle: id, Day: puzzle.Day, OwnSecret: puzzle.Chosen && puzzle.Author == caller.ID, NoHints: puzzle.NoHints,
	}
	if !puzzle.Chosen {
		game.Spellings = catalog.SpellingsToKeep(language, state.Secrets())
	}
	if options.IfGuessValid != nil {
		if err := s.play.TryGuess(ctx, caller, game, *options.IfGuessValid); err != nil {
			return play.View{}, err
		}
	}
	if err := caller.SpendCreation(); err != nil {
		return play.View{}, err
	}
	return s.play.Begin(ctx, caller, game)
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
	if !puzzle.ExpiresAt.After(now) || puzzle.Kind == store.Daily && !s.catalog.Dailies.Playable(puzzle.Day, now) {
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

// viewOf takes the caller's game, or nil. It leaves out the author's name.
func (s *Service) viewOf(puzzle store.Puzzle, game *store.Game) View {
	view := View{
		ID: puzzle.ID, Kind: puzzle.Kind, Day: puzzle.Day, Number: s.catalog.Dailies.Number(puzzle.Day), Language: s.catalog.CurrentCode(puzzle.Language),
		Rules: puzzle.InitialState.Rules(), Boards: puzzle.InitialState.Boards(), Source: sourceOf(puzzle), NoHints: puzzle.NoHints, Clue: puzzle.Clue,
		Keys: s.catalog.KeysFor(puzzle.Language, puzzle.InitialState.Secret()),
	}
	if puzzle.Kind == store.Challenge {
		view.ExpiresAt = puzzle.ExpiresAt
	}
	if game != nil {
		view.Game = new(s.play.ViewOf(game))
		view.Game.AddNote(game, &puzzle)
		// The game's clue is the one for its word, even if the puzzle's has since been replaced.
		view.Clue, view.Note, view.Link = game.Clue, view.Game.Note, view.Game.Link
	}
	return view
}

// sourceOf infers the source for older records that lack one: a challenge was drawn from the answers
// unless its author chose the secret.
func sourceOf(puzzle store.Puzzle) engine.Source {
	if puzzle.Kind == store.Challenge && !puzzle.Chosen {
		return engine.FromAnswers
	}
	return puzzle.Source
}

func (s *Service) viewFor(ctx context.Context, caller auth.Caller, puzzle store.Puzzle) (View, error) {
	game, err := s.gameOf(ctx, caller, puzzle.ID)
	if err != nil {
		return View{}, err
	}
	view := s.viewOf(puzzle, game)
	view.AuthorName, err = s.nameOf(ctx, puzzle.Author)
	return view, err
}

// nameOf returns nil if there is no author, or they are gone.
func (s *Service) nameOf(ctx context.Context, author uuid.UUID) (*string, error) {
	if author == uuid.Nil {
		return nil, nil
	}
	name, err := s.store.PlayerName(ctx, author)
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	}
	return new(s.catalog.Names.Shown(name)), err
}

// gamesOf finds the caller's game of each puzzle, or nil.
func (s *Service) gamesOf(ctx context.Context, caller auth.Caller, puzzles []uuid.UUID) ([]*store.Game, error) {
	ids := make([]uuid.UUID, len(puzzles))
	for i, puzzle := range puzzles {
		ids[i] = GameID(caller.ID, puzzle)
	}
	found, err := s.store.GamesAmong(ctx, ids)
	games := make([]*store.Game, len(ids))
	for i, id := range ids {
		if game, begun := found[id]; begun {
			games[i] = &game
		}
	}
	return games, err
}
