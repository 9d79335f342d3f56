package store

import (
	"context"
	"math/bits"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/calendar"
	"fivesix/internal/engine"
)

// Kind says where a game's secret came from.
type Kind uint8

// A game is of any of these kinds, and a puzzle is a Daily or a Challenge.
const (
	Practice Kind = iota
	Daily
	Challenge
	RaceGame
)

func (k Kind) String() string {
	return [...]string{Practice: "practice", Daily: "daily", Challenge: "challenge", RaceGame: "race"}[k]
}

// KeyHash is a short hash of an idempotency key, or zero for no key.
type KeyHash uint64

// Game is all that is kept of one game. It holds its own idempotency keys, so
// that a move is one atomic write.
type Game struct {
	ID        uuid.UUID
	Kind      Kind
	Language  string
	State     engine.Game
	Source    engine.Source               // of its secret
	Keys      [engine.MaxAttempts]KeyHash // the key that each guess came with
	HintTurns uint16                      // bit n is set if a hint was taken after n guesses
	NoHints   bool                        // hints are forbidden
	Clue      string                      // shown from the start; it has no line break
	Spellings string                      // of its secrets, between spaces, if they are not plain and their list may be replaced
	Request   Digest                      // of the body that began it, if that came with an idempotency key
	CreatedAt time.Time
	ExpiresAt time.Time

	// Only a player's game has the fields below.
	Owner     uuid.UUID
	Puzzle    uuid.UUID     // of a Daily or a Challenge
	Day       calendar.Day  // of a Daily
	OwnSecret bool          // its owner chose the secret
	Took      time.Duration // from its creation to its end, once it is over
	Race      uuid.UUID     // of a RaceGame, whose CreatedAt is the race's start
	TimeLimit time.Duration // of a RaceGame
	Stopped   bool          // its race's host ended it
}

// Version is 1 for a new game, and goes up by one with each move. A guess, a
// resignation and the first hint of a turn are moves.
func (g *Game) Version() int {
	version := 1 + g.State.Attempts() + g.HintsUsed()
	if g.State.Resigned() {
		version++
	}
	return version
}

// HintsUsed counts the turns that had a hint.
func (g *Game) HintsUsed() int { return bits.OnesCount16(g.HintTurns) }

// Finished reports whether the game has been won or lost.
func (g *Game) Finished() bool { return g.State.Status() != engine.Incomplete }

// Expired reports whether the game's time has run out.
func (g *Game) Expired(now time.Time) bool { return !g.ExpiresAt.After(now) }

// Overdue reports whether the game is a race's, and its deadline has come.
func (g *Game) Overdue(now time.Time) bool {
	return g.Kind == RaceGame && !now.Before(g.CreatedAt.Add(g.TimeLimit))
}

// GivenUp returns an unfinished race game after it is forfeited. A timeout is stored as a resignation
// with Took equal to TimeLimit, which no real resignation can have.
func (g *Game) GivenUp(now time.Time) Game {
	ended := *g
	ended.State, _ = g.State.Resign() // fails only if the game is over
	ended.Took = min(max(0, now.Sub(g.CreatedAt)), g.TimeLimit)
	return ended
}

// StoppedByHost returns an unfinished race game after the host has ended the race, or removed its player.
func (g *Game) StoppedByHost(now time.Time) Game {
	ended := g.GivenUp(now)
	ended.Stopped = true
	return ended
}

// Resigned reports whether its player gave the game up before any deadline.
func (g *Game) Resigned() bool {
	return g.State.Resigned() && !g.Stopped && !g.Overdue(g.CreatedAt.Add(g.Took))
}

// BeforeLastMove is the game one version back, as it was stored until that move.
func (g *Game) BeforeLastMove() Game {
	before, attempts := *g, g.State.Attempts()
	thisTurn := uint16(1) << attempts
	switch {
	case g.State.Resigned():
		before.State = g.State.After(attempts)
	case g.HintTurns&thisTurn != 0:
		before.HintTurns &^= thisTurn
	case attempts > 0:
		before.State, before.Keys[attempts-1] = g.State.After(attempts-1), 0
	}
	before.Took, before.Stopped = 0, false
	return before
}

// GameReader is for features that look at games and never change them.
type GameReader interface {
	// Game returns a game, or ErrNotFound.
	Game(ctx context.Context, id uuid.UUID) (Game, error)

	// GamesAmong returns those of some hundreds of players' games that exist, by id. It is
	// not atomic. It may be slow, but delays no other method.
	GamesAmong(ctx context.Context, ids []uuid.UUID) (map[uuid.UUID]Game, error)
}

// Games keeps games.
type Games interface {
	GameReader

	// CreateGame adds a game. It returns ErrConflict if the id is taken, and
	// ErrNotFound if its owner is gone.
	CreateGame(ctx context.Context, game Game) error

	// BeginDaily is CreateGame, but also returns ErrConflict if the game's secret is no longer its puzzle's. So
	// Schedule.ReplaceDaily counts every game that has the old word.
	BeginDaily(ctx context.Context, game Game) error

	// CachedGame returns a game as this process last saved it, if it is cached. Another replica may have
	// changed it since; an UpdateGame based on a stale copy gets ErrConflict.
	CachedGame(id uuid.UUID) (Game, bool)

	// UpdateGame saves a game's last move, and with it any result. It is a compare-and-swap: it returns
	// ErrConflict, and changes nothing, unless the stored game equals game.BeforeLastMove().
	UpdateGame(ctx context.Context, game Game) error

	// DeleteExpiredGame frees a game's id ahead of the sweep. It does nothing unless that game has expired by now.
	DeleteExpiredGame(ctx context.Context, id uuid.UUID, now time.Time) error
}

// Cursor is a place among a player's games or challenges, which are ordered by these fields.
type Cursor struct {
	CreatedAt time.Time
	ID        uuid.UUID
}

// FirstPage is the cursor that starts a newest-first listing: every record comes before it.
var FirstPage = Cursor{CreatedAt: Never}

// History lists a player's games.
type History interface {
	// PlayerGames returns up to limit of a player's games that come before the
	// cursor, latest first.
	PlayerGames(ctx context.Context, player uuid.UUID, before Cursor, limit int) ([]Game, error)
}
