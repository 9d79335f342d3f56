// Package ratelimit bounds how fast clients send requests and create records.
//
// A school, or a whole site behind a proxy, is one address. So each player has a quota
// of their own, the address's anonymous callers share one more, and all are under a ceiling
// for the address. docs/hosting/configuration.md has the figures.
package ratelimit

import (
	"hash/maphash"
	"net/netip"
	"time"

	"fivesix/internal/apperr"
)

const (
	burstSeconds        = 2
	requestsPerCreation = 10
	// quotasPerAddress is how many callers at one address can send at their full rate.
	quotasPerAddress = 10
	// The per-address creation limit refills at one caller's rate, so that more players cannot store more
	// in the long run. Its burst is large enough for a whole school to sign up at once.
	creationBurstSeconds = 300
)

// Exceeded is the rate-limit error. Seconds is the value for Retry-After.
type Exceeded struct{ Seconds int }

var errExceeded = apperr.RateLimited("too many requests; try again after the seconds in Retry-After")

func (Exceeded) Error() string { return errExceeded.Message }
func (Exceeded) Unwrap() error { return errExceeded }

// Limiter is safe for concurrent use.
type Limiter struct {
	clock      func() time.Time
	seed       maphash.Seed
	players    table[player, *Quota]
	anonymous  table[netip.Addr, *Quota]
	perAddress table[netip.Addr, buckets]
}

// player is a token at an address. The hash's seed is secret, so nobody can make up a token that matches.
type player struct {
	address   netip.Addr
	tokenHash uint64
}

type buckets struct{ requests, creations Bucket }

// New makes a Limiter whose quotas have so many requests a second.
func New(requests float64, clock func() time.Time) *Limiter {
	l := &Limiter{clock: clock, seed: maphash.MakeSeed()}
	creations := requests / requestsPerCreation
	newQuota := func(address netip.Addr) *Quota {
		return &Quota{limiter: l, address: address, own: buckets{
			requests:  newBucket(requests, requests*burstSeconds),
			creations: newBucket(creations, creations*burstSeconds),
		}}
	}
	l.anonymous = newTable(newQuota)
	l.players = newTable(func(p player) *Quota { return newQuota(p.address) })
	l.perAddress = newTable(func(netip.Addr) buckets {
		return buckets{
			requests:  newBucket(requests*quotasPerAddress, requests*quotasPerAddress*burstSeconds),
			creations: newBucket(creations, creations*creationBurstSeconds),
		}
	})
	return l
}

// Anonymous returns the quota that an address's callers share if they are no known player.
func (l *Limiter) Anonymous(address netip.Addr) *Quota { return l.anonymous.of(address) }

// Grant returns a token's own quota. It is only for a token that the store knows.
func (l *Limiter) Grant(address netip.Addr, token string) *Quota {
	return l.players.of(l.playerOf(address, token))
}

// Revoke ends the quota of a token that the store no longer knows.
func (l *Limiter) Revoke(address netip.Addr, token string) {
	l.players.Remove(l.playerOf(address, token))
}

// Lookup returns the quota of a token that has yet to be checked: its own if it has
// been granted one, and otherwise the anonymous one.
func (l *Limiter) Lookup(address netip.Addr, token string) *Quota {
	if own, granted := l.players.Get(l.playerOf(address, token)); granted {
		return own
	}
	return l.Anonymous(address)
}

func (l *Limiter) playerOf(address netip.Addr, token string) player {
	return player{address, maphash.String(l.seed, token)}
}

// Quota is what one caller may do. Its methods refuse with Exceeded.
type Quota struct {
	limiter *Limiter
	address netip.Addr
	own     buckets
}

// SpendRequest counts a request.
func (a *Quota) SpendRequest() error { return a.spend(a.own.requests, a.addressBuckets().requests) }

// SpendCreation counts a new record.
func (a *Quota) SpendCreation() error { return a.spend(a.own.creations, a.addressBuckets().creations) }

// SpendSignUp counts a new player as a creation, but only the per-address limit may reject it.
// Otherwise people behind one address could not all sign up and get their own quotas.
func (a *Quota) SpendSignUp() error {
	a.own.creations.AllowN(a.limiter.clock(), 1)
	return a.spend(a.addressBuckets().creations)
}

func (a *Quota) addressBuckets() buckets { return a.limiter.perAddress.of(a.address) }

// spend stops at the first empty bucket, so a caller over their own rate takes nothing from the address's.
func (a *Quota) spend(inTurn ...Bucket) error {
	now := a.limiter.clock()
	for _, bucket := range inTurn {
		if wait := bucket.Take(now); wait > 0 {
			return Exceeded{wait}
		}
	}
	return nil
}
