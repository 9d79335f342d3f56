package play

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"fivesix/internal/engine"
	"fivesix/internal/store"
)

// PuzzleView is what anyone may see of a puzzle.
type PuzzleView struct {
	ID       uuid.UUID
	Day      Day // 0 for a challenge
	Language string
	Rules    engine.Rules
	GameID   uuid.UUID // the caller's game of it, or nil
}

// playID names a player's one game of a puzzle. Two devices that start it at
// once choose the same id, and so the store takes only one.
func playID(player Player, puzzleID uuid.UUID) uuid.UUID { return uuid.NewSHA1(player.ID, puzzleID[:]) }

// NewChallenge makes a puzzle for its author's friends.
func (s *Service) NewChallenge(ctx context.Context, author Player, options Options) (PuzzleView, error) {
	language, start, err := s.setUp(options)
	if err != nil {
		return PuzzleView{}, err
	}
	now := s.now()
	if err := s.keepPlayer(ctx, author, now); err != nil {
		return PuzzleView{}, err
	}
	puzzle := store.Puzzle{ID: uuid.New(), Language: language, Start: start, Author: author.ID, Chosen: options.Secret != nil, ExpiresAt: now.Add(s.GameTTL)}
	if err := s.Store.CreatePuzzle(ctx, puzzle); err != nil {
		return PuzzleView{}, playerError(err)
	}
	return s.puzzleView(ctx, Player{}, puzzle)
}

// Puzzle shows a puzzle.
func (s *Service) Puzzle(ctx context.Context, player Player, id uuid.UUID) (PuzzleView, error) {
	puzzle, err := s.loadPuzzle(ctx, id)
	if err != nil {
		return PuzzleView{}, err
	}
	return s.puzzleView(ctx, player, puzzle)
}

// PlayPuzzle starts a player's game of a puzzle, or shows the one that they
// have. With no difficulty it has the puzzle's.
func (s *Service) PlayPuzzle(ctx context.Context, player Player, id uuid.UUID, difficulty *engine.Difficulty) (_ View, started bool, _ error) {
	if view, err := s.Game(ctx, player, playID(player, id)); !errors.Is(err, ErrGameNotFound) {
		return view, false, err
	}
	puzzle, err := s.loadPuzzle(ctx, id)
	if err != nil {
		return View{}, false, err
	}
	if err := s.keepPuzzle(ctx, puzzle); err != nil {
		return View{}, false, err
	}

	game := store.Game{ID: playID(player, id), Language: puzzle.Language, Puzzle: id, Day: puzzle.Day, OwnSecret: puzzle.Chosen && puzzle.Author == player.ID}
	rules := puzzle.Start.Rules()
	rules.Difficulty = valueOr(difficulty, rules.Difficulty)
	if game.State, err = engine.New(rules, puzzle.Start.Secret()); err != nil {
		return View{}, false, err
	}
	view, err := s.begin(ctx, player, game)
	if errors.Is(err, store.ErrConflict) {
		view, err = s.Game(ctx, player, game.ID)
		return view, false, err
	}
	return view, true, err
}

func (s *Service) loadPuzzle(ctx context.Context, id uuid.UUID) (store.Puzzle, error) {
	puzzle, err := s.Store.Puzzle(ctx, id)
	now, day := s.now(), Day(puzzle.Day)
	if over := !puzzle.ExpiresAt.After(now) || day != 0 && !day.playable(now); errors.Is(err, store.ErrNotFound) || err == nil && over {
		return store.Puzzle{}, ErrPuzzleNotFound
	}
	return puzzle, err
}

// keepPuzzle puts off the expiry of a challenge that is being played.
func (s *Service) keepPuzzle(ctx context.Context, puzzle store.Puzzle) error {
	until, due := s.renewal(puzzle.ExpiresAt, s.now())
	if !due || puzzle.Day != 0 {
		return nil
	}
	if err := s.Store.KeepPuzzle(ctx, puzzle.ID, until); !errors.Is(err, store.ErrNotFound) {
		return err
	}
	return nil // it has just been deleted, and its games go on without it
}

// keepChallengeOf keeps a challenge whose game has ended, for its results.
func (s *Service) keepChallengeOf(ctx context.Context, game *store.Game) error {
	if game.Puzzle == uuid.Nil || game.Day != 0 {
		return nil
	}
	puzzle, err := s.loadPuzzle(ctx, game.Puzzle)
	if errors.Is(err, ErrPuzzleNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	return s.keepPuzzle(ctx, puzzle)
}

// playOf finds a player's game of a puzzle, or returns nil.
func (s *Service) playOf(ctx context.Context, player Player, puzzleID uuid.UUID) (*store.Game, error) {
	if player.ID == uuid.Nil {
		return nil, nil
	}
	game, err := s.Store.Game(ctx, playID(player, puzzleID))
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return &game, nil
}

func (s *Service) puzzleView(ctx context.Context, player Player, puzzle store.Puzzle) (PuzzleView, error) {
	view := PuzzleView{ID: puzzle.ID, Day: Day(puzzle.Day), Language: puzzle.Language, Rules: puzzle.Start.Rules()}
	game, err := s.playOf(ctx, player, puzzle.ID)
	if game != nil {
		view.GameID = game.ID
	}
	return view, err
}
