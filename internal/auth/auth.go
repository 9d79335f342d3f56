// Package auth says who is making a call. Package players does the
// authenticating; every other feature needs only its result.
package auth

import (
	"errors"
	"time"

	"github.com/google/uuid"
)

// ErrUnauthorized means that the caller is not a player, or is one no longer.
var ErrUnauthorized = errors.New("the token is not known; send it as Authorization: Bearer TOKEN")

// Caller is an authenticated player. The zero Caller is someone with no token.
type Caller struct {
	ID        uuid.UUID
	Name      string
	ExpiresAt time.Time // when the player will be deleted, unless they play again
}

// Anonymous reports whether the call came with no token.
func (c Caller) Anonymous() bool { return c.ID == uuid.Nil }
