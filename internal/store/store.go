// Package store defines what the service keeps, and the interface to whatever
// keeps it. Backends hold no rules; package storetest defines their behaviour.
package store

import (
	"context"
	"errors"
	"time"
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

// Never is the expiry of a record that has none of its own.
var Never = time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC)

// Store keeps games, players and puzzles. Each method is safe for concurrent
// use, and each that writes one record is atomic. A record that has expired may
// be returned until it is deleted. Times are in UTC and whole milliseconds.
type Store interface {
	Games
	Players
	Puzzles

	// DeleteExpired deletes up to limit records that expire at or before now,
	// and returns how many it deleted. An expired player's games count as
	// expired; their puzzles only lose their author.
	DeleteExpired(ctx context.Context, now time.Time, limit int) (int, error)

	// Ping returns ErrUnavailable if the store cannot serve.
	Ping(ctx context.Context) error
}
