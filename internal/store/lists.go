package store

import (
	"context"
	"strings"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/apperr"
	"fivesix/internal/calendar"
	"fivesix/internal/engine"
)

// A player's list has a code of this prefix and PlayerListRandomLen random characters, in lower case.
const (
	PlayerListPrefix    = "list-"
	PlayerListRandomLen = 10
)

// IsPlayerList reports whether a language's code, in lower case, has the form of a player's list.
func IsPlayerList(code string) bool {
	return len(code) == len(PlayerListPrefix)+PlayerListRandomLen && strings.HasPrefix(code, PlayerListPrefix)
}

// IsReported reports whether a game is in the report of a player's list: its word was drawn from that list.
func (g *Game) IsReported() bool {
	return IsPlayerList(g.Language) && g.Owner != uuid.Nil && g.State.Boards() == 1 && (g.Kind == Daily || g.Source == engine.FromAnswers)
}

// ErrTooManyLists means that a list's author has as many as they may.
var ErrTooManyLists = apperr.Conflict("too_many_lists", "you have as many lists as you may; delete one first")

// List is a stored word list, without its words.
type List struct {
	Code      string    // in lower case
	Author    uuid.UUID // nil for the operator's
	Name      string
	Extends   string // a language's code, or empty
	Settings  string // as in a language.json, or empty
	NoHints   bool
	WordCount int
	CreatedAt time.Time
	UpdatedAt time.Time // rises with each change

	Fingerprint Fingerprint
}

// ListWord is a word of a list. None of its fields has a tab or a line break.
type ListWord struct{ Word, Spelling, Clue string }

// ListPlay is a game of a player's list, as the list's author sees it.
type ListPlay struct {
	Game    Game
	Name    string // as PlayerName gives it
	Refused []string
}

// Refusals are the spellings that one game turned away.
type Refusals struct {
	Game      uuid.UUID
	Spellings []string
}

// ListReader is for features that ask whose a list is.
type ListReader interface {
	// List returns a list, or ErrNotFound. A list is not found while its author is banned, or once they have expired by now.
	List(ctx context.Context, code string, now time.Time) (List, error)
}

// Lists keeps word lists. A change to one of the operator's raises the revision of the Edits.
type Lists interface {
	ListReader

	// CreateList adds a list. It returns ErrTooManyLists if its author has most already, ErrConflict if the code or
	// their fingerprint's key is taken, and ErrNotFound if they are gone.
	CreateList(ctx context.Context, list List, words []ListWord, most int) error

	// ReplaceList changes all of a list but its author, fingerprint and time of creation. It returns ErrNotFound if there is none.
	ReplaceList(ctx context.Context, list List, words []ListWord) error

	// DeleteList also deletes the dailies and the report of a player's list. It is no error if there is no such list.
	DeleteList(ctx context.Context, code string) error

	// ListWithWords returns any list that is stored, or ErrNotFound.
	ListWithWords(ctx context.Context, code string) (List, []ListWord, error)

	// ListsBy returns an author's lists, or with uuid.Nil the operator's, oldest first.
	ListsBy(ctx context.Context, author uuid.UUID) ([]List, error)

	// ListsAfter returns up to limit of the players' lists whose codes follow one, in order.
	ListsAfter(ctx context.Context, code string, limit int) ([]List, error)
}

// MaxOwnListGames has room to go through the longest list twice.
const MaxOwnListGames = 4000

// ListPlays keeps the games for which Game.IsReported holds. Creating such a game enters it.
type ListPlays interface {
	// AddRefusal notes a spelling that a game turned away, even if that game has yet to be created. It
	// does nothing if the game has that spelling already, or has a few dozen.
	AddRefusal(ctx context.Context, game *Game, spelling string) error

	// ListPlays returns up to limit of a list's games that were begun since a time and come before the cursor, latest first.
	ListPlays(ctx context.Context, code string, since time.Time, before Cursor, limit int) ([]ListPlay, error)

	// OwnListGames returns up to MaxOwnListGames of a player's finished games of a list, latest first.
	OwnListGames(ctx context.Context, player uuid.UUID, code string) ([]Game, error)

	// RefusalsOf returns up to limit of a player's refusals, for the games whose ids follow one, in order.
	RefusalsOf(ctx context.Context, player, after uuid.UUID, limit int) ([]Refusals, error)
}

// Correction is the operator's change to one word of a language.
type Correction struct {
	Language string // in lower case
	Word     engine.Word
	Status   string // empty to undo the change
}

// VoidDay is a daily that breaks no streak.
type VoidDay struct {
	Language string // in lower case
	Day      calendar.Day
}

// Edits are what the operator changes while the site runs, and every replica keeps in memory.
type Edits interface {
	// Revision changes whenever any of the edits does.
	Revision(ctx context.Context) (int, error)

	// Correct saves or undoes a correction, and deletes the word's reports.
	Correct(ctx context.Context, correction Correction) error

	// Corrections returns those of every language.
	Corrections(ctx context.Context) ([]Correction, error)

	// SetVoid voids a day, or makes it count again.
	SetVoid(ctx context.Context, day VoidDay, void bool) error

	// VoidDays returns those of every language, earliest first.
	VoidDays(ctx context.Context) ([]VoidDay, error)
}
