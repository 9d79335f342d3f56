package store

import (
	"context"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/calendar"
	"fivesix/internal/engine"
)

// Puzzle is a secret and rules that many people play, each in a game of their own.
type Puzzle struct {
	ID           uuid.UUID
	Kind         Kind // Daily or Challenge
	Language     string
	InitialState engine.Game // with no moves
	ExpiresAt    time.Time
	Chosen       bool // the author or the operator chose the secret
	NoHints      bool // its games forbid hints
	// The clue is shown from the start, and the note and the link to a player whose game is over.
	Clue, Note, Link string

	// Only a daily has these.
	Day calendar.Day
	// Round is which pass through the word list drew the secret, counted from 1. No secret comes twice
	// in a pass. It is 0 if the operator set or cleared the word, which may then repeat another day's.
	Round int

	// Only a challenge has these.
	Author      uuid.UUID     // nil once that player has expired
	Source      engine.Source // of the secret
	Fingerprint Fingerprint
	CreatedAt   time.Time // zero if it is from a release that did not record it
}

// PuzzleReader is for features that look at puzzles and never make them.
type PuzzleReader interface {
	// Puzzle returns a puzzle, or ErrNotFound.
	Puzzle(ctx context.Context, id uuid.UUID) (Puzzle, error)
}

// Puzzles keeps puzzles.
type Puzzles interface {
	PuzzleReader
	DrawReader

	// CreatePuzzle adds a puzzle. It returns ErrConflict if the id is taken, if a daily's
	// secret is taken in its language and round, or if a challenge's author has another
	// with the same key in its fingerprint. It returns ErrNotFound if the author is gone,
	// and for a daily may return ErrWordTaken.
	CreatePuzzle(ctx context.Context, puzzle Puzzle) error
}

// AuthoredChallenge is a challenge in its author's list.
type AuthoredChallenge struct {
	Puzzle
	Played int // its games that have a result
}

// Challenges finds and deletes the puzzles that a player has made.
type Challenges interface {
	// ChallengesBy returns up to limit of an author's challenges that come before the
	// cursor, latest first.
	ChallengesBy(ctx context.Context, author uuid.UUID, before Cursor, limit int) ([]AuthoredChallenge, error)

	// ChallengeByKey returns the author's challenge whose fingerprint has a key, or ErrNotFound.
	ChallengeByKey(ctx context.Context, author uuid.UUID, key Digest) (Puzzle, error)

	// DeleteChallenge leaves the challenge's games. It is no error if there is no such challenge.
	DeleteChallenge(ctx context.Context, id uuid.UUID) error
}
