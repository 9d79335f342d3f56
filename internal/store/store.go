// Package store defines what the service keeps, and the interface to whatever
// keeps it. Backends hold no rules; package storetest defines their behaviour.
package store

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"
)

// The outcomes that callers tell apart.
var (
	ErrNotFound = errors.New("no such record")
	ErrConflict = errors.New("another write came first")
	ErrFull     = errors.New("the store is full")
	// ErrUnavailable may come from any method. A write that fails with it may
	// or may not have been saved.
	ErrUnavailable = errors.New("the store is not answering")
)

// Store keeps games. Each method is atomic and safe for concurrent use.
type Store interface {
	// CreateGame adds a game. It returns ErrConflict if the id is taken, and
	// ErrFull if there is no room.
	CreateGame(ctx context.Context, game Game) error

	// Game returns a game, or ErrNotFound. A game that has expired may be
	// returned until it is deleted.
	Game(ctx context.Context, id uuid.UUID) (Game, error)

	// Recall returns a version of a game that was saved lately, if the store has
	// one at hand and Game would cost more. It may be stale, which only an
	// UpdateGame built on it can disprove.
	Recall(id uuid.UUID) (Game, bool)

	// UpdateGame saves a game that is one version on from the stored one. It
	// returns ErrConflict, and changes nothing, if the stored game is at any
	// other version or is gone.
	UpdateGame(ctx context.Context, game Game) error

	// DeleteExpired deletes up to limit records that expire at or before now,
	// and returns how many it deleted.
	DeleteExpired(ctx context.Context, now time.Time, limit int) (int, error)

	// Ping returns ErrUnavailable if the store cannot serve.
	Ping(ctx context.Context) error
}
