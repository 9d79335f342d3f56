// Package ratelimit bounds how fast clients send requests and add to the store.
//
// A school, or a whole site behind a proxy, is one address. So each player has an allowance
// of their own, the address's anonymous callers share one more, and all are under a ceiling
// for the address. docs/hosting/configuration.md has the figures.
package ratelimit

import (
	"hash/maphash"
	"net/netip"
	"time"
)

const (
	burstSeconds        = 2
	requestsPerCreation = 10
	// ceilingAllowances is how many callers at one address can send at their full rate.
	ceilingAllowances = 10
	// The ceiling on creating has one caller's rate, so that more players cannot store more
	// in the long run. It saves up for long enough that a school can arrive at once.
	savedCreationSeconds = 300
)

// Exceeded is a refusal.
type Exceeded struct{ Seconds int }

func (Exceeded) Error() string {
	return "too many requests; try again after the seconds in Retry-After"
}

// Limiter is safe for concurrent use.
type Limiter struct {
	clock     func() time.Time
	seed      maphash.Seed
	players   table[player, *Allowance]
	anonymous table[netip.Addr, *Allowance]
	ceilings  table[netip.Addr, buckets]
}

// player is a token at an address. The hash's seed is secret, so nobody can make up a token that matches.
type player struct {
	address   netip.Addr
	tokenHash uint64
}

type buckets struct{ requests, creations Bucket }

// New makes a Limiter whose allowances have so many requests a second.
func New(requests float64, clock func() time.Time) *Limiter {
	l := &Limiter{clock: clock, seed: maphash.MakeSeed()}
	creations := requests / requestsPerCreation
	newAllowance := func(address netip.Addr) *Allowance {
		return &Allowance{limiter: l, address: address, own: buckets{
			requests:  newBucket(requests, requests*burstSeconds),
			creations: newBucket(creations, creations*burstSeconds),
		}}
	}
	l.anonymous = newTable(newAllowance)
	l.players = newTable(func(p player) *Allowance { return newAllowance(p.address) })
	l.ceilings = newTable(func(netip.Addr) buckets {
		return buckets{
			requests:  newBucket(requests*ceilingAllowances, requests*ceilingAllowances*burstSeconds),
			creations: newBucket(creations, creations*savedCreationSeconds),
		}
	})
	return l
}

// Anonymous returns the allowance that an address's callers share if they are no known player.
func (l *Limiter) Anonymous(address netip.Addr) *Allowance { return l.anonymous.of(address) }

// Grant returns a token's own allowance. It is only for a token that the store knows.
func (l *Limiter) Grant(address netip.Addr, token string) *Allowance {
	return l.players.of(l.playerOf(address, token))
}

// Revoke ends the allowance of a token that the store no longer knows.
func (l *Limiter) Revoke(address netip.Addr, token string) {
	l.players.Remove(l.playerOf(address, token))
}

// Claim returns the allowance of a token that has yet to be checked: its own if it has
// been granted one, and otherwise the anonymous one.
func (l *Limiter) Claim(address netip.Addr, token string) *Allowance {
	if own, granted := l.players.Get(l.playerOf(address, token)); granted {
		return own
	}
	return l.Anonymous(address)
}

func (l *Limiter) playerOf(address netip.Addr, token string) player {
	return player{address, maphash.String(l.seed, token)}
}

// Allowance is what one caller may do. Its methods refuse with Exceeded.
type Allowance struct {
	limiter *Limiter
	address netip.Addr
	own     buckets
}

// SpendRequest counts a request.
func (a *Allowance) SpendRequest() error { return a.spend(a.own.requests, a.ceiling().requests) }

// SpendCreation counts a new record.
func (a *Allowance) SpendCreation() error { return a.spend(a.own.creations, a.ceiling().creations) }

// SpendArrival counts a new player as a creation, which only the ceiling may refuse. A
// crowd has no other way to get allowances of its own.
func (a *Allowance) SpendArrival() error {
	a.own.creations.AllowN(a.limiter.clock(), 1)
	return a.spend(a.ceiling().creations)
}

func (a *Allowance) ceiling() buckets { return a.limiter.ceilings.of(a.address) }

// spend stops at the first refusal, so a caller who is over their own rate takes nothing from the ceiling.
func (a *Allowance) spend(inTurn ...Bucket) error {
	now := a.limiter.clock()
	for _, bucket := range inTurn {
		if wait := bucket.Take(now); wait > 0 {
			return Exceeded{wait}
		}
	}
	return nil
}
