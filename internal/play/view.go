package play

import (
	"context"
	"errors"
	"slices"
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
	Board              // the first, with a row for every guess
	Boards     []Board // nil unless there are several; each has its secret once the game is over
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

// boardsOf has no secret in it.
func boardsOf(state engine.Game) (whole Board, several []Board) {
	whole = Board{Status: state.Status(), Rows: state.Rows()}
	if state.Boards() == 1 {
		return whole, nil
	}
	for _, rows := range state.Boardwise() {
		board := Board{Status: whole.Status, Rows: rows}
		if engine.Solved(rows) {
			board.Status = engine.Win
		}
		several = append(several, board)
	}
	return whole, several
}

// reveal adds the secrets to the view of a game that is over. One board that is won has no need of its own.
func (s *Service) reveal(view *View, game *store.Game) {
	secrets := game.State.Secrets()
	view.Spellings = s.catalog.Spellings(game.Language, secrets, game.Spellings)
	if view.Status == engine.GameOver || view.Boards != nil {
		view.Secret = secrets[0].String()
	}
	for i := range view.Boards {
		view.Boards[i].Secret = secrets[i].String()
	}
}

// ViewOf is what a game's player may see of it. It never has the secret of a race, or a
// puzzle's note, which only show can add.
func (s *Service) ViewOf(game *store.Game) View {
	view := View{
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
	view.Board, view.Boards = boardsOf(game.State)
	if view.Status == engine.Win || view.Status == engine.GameOver && game.Kind != store.RaceGame {
		s.reveal(&view, game)
	}
	if game.Kind == store.Daily {
		view.Number = s.catalog.Dailies.Number(game.Day)
	}
	if game.Owner != uuid.Nil && game.Finished() {
		view.FinishedAt = game.CreatedAt.Add(game.Took)
	}
	return view
}

// AddNote shows a puzzle's note and link with a game of it that is over. They are about the puzzle's present
// word, so a game of one that was replaced gets neither.
func (v *View) AddNote(game *store.Game, puzzle *store.Puzzle) {
	if game.Finished() && slices.Equal(game.State.Secrets(), puzzle.InitialState.Secrets()) {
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

// BoardCount is the number of secrets.
func (v *View) BoardCount() int { return max(1, len(v.Boards)) }

// Message is the line to show the player. A loss names the words that were not found.
func (v *View) Message() string {
	switch v.Status {
	case engine.Win:
		return "You win!"
	case engine.Incomplete:
		return ""
	}
	missed := v.Secret
	if v.Boards != nil {
		missed = ""
		for _, board := range v.Boards {
			if board.Status != engine.Win {
				missed += board.Secret + " "
			}
		}
	}
	return strings.TrimSpace("You lost! " + missed)
}
