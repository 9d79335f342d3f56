// Package store defines the records that the service keeps, and one small
// interface for each feature that keeps any. Backends hold no rules: package expiry
// decides when a game expires, for example, and a backend only deletes it. This package's
// tests say what every backend must do.
//
// Every method is safe for concurrent use, and is atomic unless it says
// otherwise. A record that has expired may be returned until it is deleted.
// Times are in UTC and in whole milliseconds.
package store

import (
	"context"
	"errors"

	"fivesix/internal/apperr"
)

// The outcomes that callers tell apart.
var (
	ErrNotFound = errors.New("no such record")
	ErrConflict = errors.New("another write came first")
	// ErrUnavailable may come from any method. A write that fails with it may
	// or may not have been saved.
	ErrUnavailable = apperr.Unavailable("the store is not answering")
)

// IsExpected reports whether err is a normal outcome, such as not found or a conflict, and not a store failure.
func IsExpected(err error) bool {
	if known, ok := errors.AsType[*apperr.Error](err); ok {
		return known.Status < 500
	}
	return errors.Is(err, ErrNotFound) || errors.Is(err, ErrConflict) || errors.Is(err, ErrTooManyOutcomes)
}

// Backend is all that a backend implements. Only wiring and tests take one
// whole; a service takes the parts that it uses.
type Backend interface {
	Games
	History
	Players
	SignUps
	Devices
	Recovery
	Identities
	Directory
	Statistics
	Puzzles
	Challenges
	Schedule
	Rankings
	Groups
	Races
	Lists
	ListPlays
	Edits
	WordReports
	Expiry
	Health
}

// Health is what the readiness check asks of a store.
type Health interface {
	// Ping returns ErrUnavailable if the store cannot serve.
	Ping(ctx context.Context) error
}
