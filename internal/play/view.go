package play

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/calendar"
	"fivesix/internal/engine"
	"fivesix/internal/store"
)

// Board is what a player may see of the guesses and the secret.
type Board struct {
	Status engine.Status
	Rows   []engine.Row
	Secret string // empty unless the game is lost, and any race of it is finished
}

// View is what a player may see of a stored game.
type View struct {
	Board
	ID         uuid.UUID
	Kind       store.Kind
	Version    int
	Language   string
	Rules      engine.Rules
	Source     engine.Source
	HintsUsed  int
	NoHints    bool
	Resigned   bool
	CreatedAt  time.Time
	FinishedAt time.Time // zero in play, and for a game with no player
	Puzzle     uuid.UUID // of a daily or a challenge
	Race       uuid.UUID
	Day        calendar.Day // of a daily
	Number     int          // of a daily, unless its date is before the first
	SiteName   string
	Clue       string
	Keys       [][]string // nil if its language's will do
	Spellings  []string   // of its secrets, once they may be shown
	Note, Link string     // empty until the game is over
}

// boardOf reveals the secret after a loss.
func boardOf(state engine.Game) Board {
	board := Board{Status: state.Status(), Rows: state.Rows()}
	if board.Status == engine.GameOver {
		board.Secret = state.Secret().String()
	}
	return board
}

// ViewOf is what a game's player may see of it. It never has the secret of a race, or a
// puzzle's note, which only show can add.
func (s *Service) ViewOf(game *store.Game) View {
	view := View{
		Board:     boardOf(game.State),
		ID:        game.ID,
		Kind:      game.Kind,
		Version:   game.Version(),
		Language:  s.catalog.CurrentCode(game.Language),
		Rules:     game.State.Rules(),
		Source:    sourceOf(game),
		HintsUsed: game.HintsUsed(),
		CreatedAt: game.CreatedAt,
		Puzzle:    game.Puzzle,
		Day:       game.Day,
		SiteName:  s.catalog.SiteName(),
		Resigned:  game.Resigned(),
		Race:      game.Race,
		NoHints:   game.NoHints,
		Clue:      game.Clue,
		Keys:      s.catalog.KeysFor(game.Language, game.State.Secret()),
	}
	if game.Kind == store.RaceGame {
		view.Secret = ""
	}
	if view.Status == engine.Win || view.Secret != "" {
		view.Spellings = s.spellingsOf(game)
	}
	if game.Kind == store.Daily {
		view.Number = s.catalog.Dailies.Number(game.Day)
	}
	if game.Owner != uuid.Nil && game.Finished() {
		view.FinishedAt = game.CreatedAt.Add(game.Took)
	}
	return view
}

func (s *Service) spellingsOf(game *store.Game) []string {
	return s.catalog.Spellings(game.Language, game.State.Secrets(), game.Spellings)
}

// AddNote shows a puzzle's note and link with a game of it that is over. They are about the puzzle's present
// word, so a game of one that was replaced gets neither.
func (v *View) AddNote(game *store.Game, puzzle *store.Puzzle) {
	if game.Finished() && game.State.Secret() == puzzle.InitialState.Secret() {
		v.Note, v.Link = puzzle.Note, puzzle.Link
	}
}

// show is ViewOf, with what the end of a game brings to light.
func (s *Service) show(ctx context.Context, game *store.Game) (View, error) {
	view := s.ViewOf(game)
	switch {
	case game.Kind == store.RaceGame:
		err := s.addRaceSecret(ctx, &view, game)
		return view, err
	case game.Puzzle == uuid.Nil || !game.Finished():
		return view, nil
	}
	puzzle, err := s.store.Puzzle(ctx, game.Puzzle)
	if errors.Is(err, store.ErrNotFound) {
		return view, nil
	}
	view.AddNote(game, &puzzle)
	return view, err
}

// sourceOf infers the source for older records that lack one: a player's practice game was drawn from
// the answers unless they chose its secret.
func sourceOf(game *store.Game) engine.Source {
	if game.Kind == store.Practice && game.Owner != uuid.Nil && !game.OwnSecret {
		return engine.FromAnswers
	}
	return game.Source
}

// Message is the line to show the player.
func (b Board) Message() string {
	switch b.Status {
	case engine.Win:
		return "You win!"
	case engine.GameOver:
		return strings.TrimSpace("You lost! " + b.Secret)
	default:
		return ""
	}
}
