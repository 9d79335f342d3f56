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

// ErrBanned means that the operator has banned the caller.
var ErrBanned = errors.New("this player is banned, and may only export or delete their data")

// Caller is whoever makes a call.
type Caller struct {
	// Client is the address that fair shares are counted against.
	Client netip.Addr
	// Allowance is nil if the caller has no rate limit.
	Allowance Allowance

	// The rest is zero unless the call is a player's.
	ID        uuid.UUID
	Name      string
	Device    [32]byte // the hash of the token, or zero if the operator acts for them
	Banned    bool
	ExpiresAt time.Time // when the player will be deleted, unless they play again
}

// Allowance bounds how fast a caller adds to the store.
type Allowance interface{ SpendCreation() error }

// SpendCreation counts a record that is about to be stored, or refuses it. It is called
// once it is known that the call is no repeat, and before any costly work.
func (c Caller) SpendCreation() error {
	if c.Allowance == nil {
		return nil
	}
	return c.Allowance.SpendCreation()
}

// Anonymous reports whether the call is no player's.
func (c Caller) Anonymous() bool { return c.ID == uuid.Nil }

// OwnClient is the Client of a player that the operator acts for. A backend calls for all
// its users from one address, and each is due a share of their own. No request has this
// address: an IPv6 client's ends in 64 zero bits, and an id's variant bit is among those.
func OwnClient(player uuid.UUID) netip.Addr { return netip.AddrFrom16(player) }
