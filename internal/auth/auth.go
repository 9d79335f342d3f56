// Package auth says who is making a call. Package players does the
// authenticating; every other feature needs only its result.
package auth

import (
	"net/netip"
	"time"

	"fivesix/internal/apperr"

	"github.com/google/uuid"
)

// ErrUnauthorized means that the caller is not a player, or is one no longer.
var ErrUnauthorized = apperr.Unauthorized("the token is not known; send it as Authorization: Bearer TOKEN")

// ErrBanned means that the operator has banned the caller.
var ErrBanned = apperr.Forbidden("banned", "this player is banned, and may only export or delete their data")

// Caller is whoever makes a call.
type Caller struct {
	// ClientAddr identifies the caller to a fair.Queue.
	ClientAddr netip.Addr
	// Quota is nil if the caller has no rate limit.
	Quota Quota

	// The rest is zero unless the call is a player's.
	ID        uuid.UUID
	Name      string
	Device    [32]byte // the token's hash, or zero if the operator is impersonating them
	Banned    bool
	ExpiresAt time.Time // when the player will be deleted, unless they play again
}

// Quota rate-limits the records that a caller creates.
type Quota interface{ SpendCreation() error }

// SpendCreation charges one new record to the caller's quota, or returns a rate-limit error. Call it
// after ruling out an idempotent retry, and before any costly work.
func (c Caller) SpendCreation() error {
	if c.Quota == nil {
		return nil
	}
	return c.Quota.SpendCreation()
}

// Anonymous reports whether the caller is not signed in as a player.
func (c Caller) Anonymous() bool { return c.ID == uuid.Nil }

// SyntheticAddr is the ClientAddr of a player whom the operator impersonates. An operator's backend sends all its
// users' requests from one address, and each user needs their own fair share. It cannot collide with a real client:
// those IPv6 addresses are masked to /64, and a UUID's variant bit is in the low 64 bits.
func SyntheticAddr(player uuid.UUID) netip.Addr { return netip.AddrFrom16(player) }
