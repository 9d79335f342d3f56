package hints

import (
	"context"
	"net/netip"
	"runtime"
	"time"

	"fivesix/internal/fair"
	"fivesix/internal/solver"
)

const (
	waitersPerClient  = 256 // a school is one client
	maxWait           = 5 * time.Second
	maxCooldown       = time.Second
	busyGuessInterval = time.Millisecond      // the server is busy if guesses arrive faster than this
	timeSlice         = 10 * time.Millisecond // how long a build keeps a slot before it queues again
)

// buildClientAddr is the client to which all builds are charged. No request comes from this address.
var buildClientAddr = netip.IPv6Unspecified()

// cpuLimiter caps the solver's CPU use, so that gameplay never starves. All solving and building runs
// in one of its slots, which are shared fairly among clients.
type cpuLimiter struct {
	fairQueue *fair.Queue
	guesses   func() int64 // how many the server has been sent so far
}

func newCPULimiter(slots int, guesses func() int64) *cpuLimiter {
	turns := fair.NewQueue(fair.Limits{Slots: slots, WaitersPerClient: waitersPerClient, MaxWait: maxWait})
	return &cpuLimiter{fairQueue: turns, guesses: guesses}
}

func halfTheCores() int { return max(1, runtime.GOMAXPROCS(0)/2) }

// run does short work in a slot. It returns fair.ErrBusy if none comes free in time.
func (g *cpuLimiter) run(ctx context.Context, client netip.Addr, work func() error) error {
	leave, err := g.fairQueue.Acquire(ctx, client)
	if err != nil {
		return err
	}
	defer g.withCooldown(leave)()
	return work()
}

// runInSlices runs a build in a slot. After each timeSlice, it yields to any client that has used less solver time.
func (g *cpuLimiter) runInSlices(ctx context.Context, work func(solver.YieldFunc) error) error {
	var leave func()
	var sliceEnds time.Time
	leaveIfIn := func() {
		if leave != nil {
			leave()
			leave = nil
		}
	}
	defer leaveIfIn()
	yield := func() error {
		// A build is never rejected: after fair.ErrBusy it queues again.
		for ctx.Err() == nil && time.Until(sliceEnds) <= 0 {
			if free, err := g.fairQueue.Reacquire(ctx, buildClientAddr, leaveIfIn); err == nil {
				leave, sliceEnds = g.withCooldown(free), time.Now().Add(timeSlice)
			}
		}
		return ctx.Err()
	}
	if err := yield(); err != nil {
		return err
	}
	return work(yield)
}

// withCooldown wraps a slot's release function. If the server was busy with guesses during the work, the release is
// delayed by twice the work's duration (up to maxCooldown), which leaves the core to gameplay.
func (g *cpuLimiter) withCooldown(free func()) (leave func()) {
	began, guessesBefore := time.Now(), g.guesses()
	return func() {
		worked := time.Since(began)
		if g.guesses()-guessesBefore > int64(worked/busyGuessInterval) {
			time.AfterFunc(min(2*worked, maxCooldown), free)
		} else {
			free()
		}
	}
}
