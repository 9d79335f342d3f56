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
	waitersPerClient = 256 // a school is one client
	longestWait      = 5 * time.Second
	longestRest      = time.Second
	briskGap         = time.Millisecond      // play is brisk if guesses come closer together than this
	slice            = 10 * time.Millisecond // how long a build keeps a slot before it queues again
)

// allBuilds is the client that builds count as at the gate. No request comes from
// this address.
var allBuilds = netip.IPv6Unspecified()

// gate limits how much of the processor the solver gets, so that play never
// starves. Its slots are shared fairly among clients, and all solving and building
// is done in one.
type gate struct {
	turns   *fair.Queue
	guesses func() int64 // how many the server has been sent so far
}

func newGate(slots int, guesses func() int64) *gate {
	turns := fair.NewQueue(fair.Limits{Slots: slots, WaitersPerClient: waitersPerClient, LongestWait: longestWait})
	return &gate{turns: turns, guesses: guesses}
}

func halfTheCores() int { return max(1, runtime.GOMAXPROCS(0)/2) }

// run does short work in a slot. It returns fair.ErrBusy if none comes free in time.
func (g *gate) run(ctx context.Context, client netip.Addr, work func() error) error {
	leave, err := g.turns.Enter(ctx, client)
	if err != nil {
		return err
	}
	defer g.withRest(leave)()
	return work()
}

// runInSlices does a build in a slot. After each slice of time, its pace lets in
// any client that has had less of the solver.
func (g *gate) runInSlices(ctx context.Context, work func(solver.Pace) error) error {
	var leave func()
	var sliceEnds time.Time
	leaveIfIn := func() {
		if leave != nil {
			leave()
			leave = nil
		}
	}
	defer leaveIfIn()
	pace := func() error {
		// A build is never refused: if the gate is busy, it queues again.
		for ctx.Err() == nil && time.Until(sliceEnds) <= 0 {
			if free, err := g.turns.Reenter(ctx, allBuilds, leaveIfIn); err == nil {
				leave, sliceEnds = g.withRest(free), time.Now().Add(slice)
			}
		}
		return ctx.Err()
	}
	if err := pace(); err != nil {
		return err
	}
	return work(pace)
}

// withRest returns the way to leave a slot that has just been taken. If play was
// brisk during the work, the slot first rests for twice as long as it worked, which
// leaves its core to the players.
func (g *gate) withRest(free func()) (leave func()) {
	began, guessesBefore := time.Now(), g.guesses()
	return func() {
		worked := time.Since(began)
		if g.guesses()-guessesBefore > int64(worked/briskGap) {
			time.AfterFunc(min(2*worked, longestRest), free)
		} else {
			free()
		}
	}
}
