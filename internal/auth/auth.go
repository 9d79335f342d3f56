// Package auth says who is making a call. Package players does the
// authenticating; every other feature needs only its result.
package auth

import (
	"errors"
	"net/netip"
	"time"

	"github.com/google/uuid"
)

// ErrUnauthorized means that the caller is not a player, or is one no longer.
var ErrUnauthorized = errors.New("the token is not known; send it as Authorization: Bearer TOKEN")

// Caller is whoever makes a call.
type Caller struct {
	// Client is the address that limits and fair shares are counted against.
	Client netip.Addr

	// The rest is zero unless the call came with a player's token.
	ID        uuid.UUID
	Name      string
	Device    [32]byte  // the hash of the token
	ExpiresAt time.Time // when the player will be deleted, unless they play again
}

// Anonymous reports whether the call came with no token.
func (c Caller) Anonymous() bool { return c.ID == uuid.Nil }
