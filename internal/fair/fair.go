// Package fair shares a scarce resource, such as a core, among clients. The rate
// limit counts a client's requests; a Queue counts the time that they take.
package fair

import (
	"context"
	"math"
	"net/netip"
	"slices"
	"sync"
	"time"

	"fivesix/internal/apperr"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// ErrBusy means that no slot came free in time, or that the client already has
// too many requests waiting.
var ErrBusy = apperr.Busy("the server is busy; try again after the seconds in Retry-After")

const (
	// halfLife is how soon the time that a client has used stops counting against it.
	halfLife = 5 * time.Second
	// maxTrackedClients bounds the LRU cache of per-client usage.
	maxTrackedClients = 4096
)

// Limits are the sizes of a Queue.
type Limits struct {
	Slots            int // how many requests are served at once
	WaitersPerClient int
	MaxWait          time.Duration
}

// Queue hands out a fixed number of slots. A free slot goes to the waiting client
// that has held one for the least time lately, so someone who asks for little is
// served ahead of someone who asks for much. No client holds more than half of the
// slots, unless there is only one.
type Queue struct {
	limits Limits

	mu      sync.Mutex
	free    int
	active  map[netip.Addr]*client // those that hold a slot or wait for one
	used    *simplelru.LRU[netip.Addr, usage]
	lastSeq uint64 // arrival counter, to break ties in FIFO order
}

type client struct {
	holds   int
	waiters []*waiter // oldest first
}

type waiter struct {
	seq      uint64
	admitted chan struct{}
}

// usage is for how long a client has held slots, with older use counting for less.
type usage struct {
	seconds float64
	asOf    time.Time
}

func (u usage) at(now time.Time) float64 {
	return u.seconds * math.Exp2(-now.Sub(u.asOf).Seconds()/halfLife.Seconds())
}

// NewQueue makes a queue with all its slots free.
func NewQueue(limits Limits) *Queue {
	used, _ := simplelru.NewLRU[netip.Addr, usage](maxTrackedClients, nil) // fails only on a size under 1
	return &Queue{limits: limits, free: limits.Slots, active: map[netip.Addr]*client{}, used: used}
}

// Acquire waits for a slot. The caller must call leave once, from any goroutine, and the client is
// charged for the time until then. The error is ErrBusy or the context's.
func (q *Queue) Acquire(ctx context.Context, address netip.Addr) (leave func(), err error) {
	return q.Reacquire(ctx, address, func() {})
}

// Reacquire is for long work done in time slices. It queues before it releases the previous slot, so that the slot goes
// to another client only if that one has used less. It always calls releasePrevious.
func (q *Queue) Reacquire(ctx context.Context, address netip.Addr, releasePrevious func()) (leave func(), err error) {
	mine := q.join(address)
	releasePrevious()
	if mine == nil {
		return nil, ErrBusy
	}
	select {
	case <-mine.admitted:
	case <-time.After(q.limits.MaxWait):
		err = ErrBusy
	case <-ctx.Done():
		err = ctx.Err()
	}
	if err != nil && q.withdraw(address, mine) {
		return nil, err
	}
	began := time.Now()
	return func() { q.release(address, time.Since(began)) }, nil
}

// Do runs work in a slot, and then keeps the slot for an equal cooldown. A client with one slot can
// thus use at most half a core.
func (q *Queue) Do(ctx context.Context, address netip.Addr, work func() error) error {
	leave, err := q.Acquire(ctx, address)
	if err != nil {
		return err
	}
	began := time.Now()
	defer func() { time.AfterFunc(time.Since(began), leave) }()
	return work()
}

// join returns nil if the client has too many requests waiting.
func (q *Queue) join(address netip.Addr) *waiter {
	q.mu.Lock()
	defer q.mu.Unlock()
	c := q.active[address]
	if c == nil {
		c = &client{}
		q.active[address] = c
	}
	if len(c.waiters) >= q.limits.WaitersPerClient {
		return nil
	}
	q.lastSeq++
	added := &waiter{seq: q.lastSeq, admitted: make(chan struct{})}
	c.waiters = append(c.waiters, added)
	q.admit()
	return added
}

// withdraw takes a waiter out of the queue. It returns false if it is too late,
// because the waiter has just been given a slot.
func (q *Queue) withdraw(address netip.Addr, w *waiter) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	c := q.active[address]
	at := slices.Index(c.waiters, w)
	if at < 0 {
		return false
	}
	c.waiters = slices.Delete(c.waiters, at, at+1)
	q.forgetIfIdle(address)
	return true
}

func (q *Queue) release(address netip.Addr, held time.Duration) {
	q.mu.Lock()
	defer q.mu.Unlock()
	now := time.Now()
	before, _ := q.used.Get(address)
	q.used.Add(address, usage{seconds: before.at(now) + held.Seconds(), asOf: now})
	q.free++
	q.active[address].holds--
	q.forgetIfIdle(address)
	q.admit()
}

func (q *Queue) forgetIfIdle(address netip.Addr) {
	if c := q.active[address]; c.holds == 0 && len(c.waiters) == 0 {
		delete(q.active, address)
	}
}

// admit gives the free slots to those who are next.
func (q *Queue) admit() {
	for q.free > 0 {
		c := q.next()
		if c == nil {
			return
		}
		close(c.waiters[0].admitted)
		c.waiters = slices.Delete(c.waiters, 0, 1)
		c.holds++
		q.free--
	}
}

// next is the waiting client that has used least, or nil if none may have a slot.
func (q *Queue) next() (chosen *client) {
	now, least := time.Now(), math.Inf(1)
	for address, c := range q.active {
		if len(c.waiters) == 0 || c.holds >= max(1, q.limits.Slots/2) {
			continue
		}
		before, _ := q.used.Peek(address)
		if used := before.at(now); used < least || used == least && c.waiters[0].seq < chosen.waiters[0].seq {
			chosen, least = c, used
		}
	}
	return chosen
}
