package hints

import (
	"context"
	"errors"
	"runtime"
	"sync/atomic"
	"time"
)

const (
	longestWait    = 500 * time.Millisecond
	waitersPerSlot = 64
	longestSolve   = 25 * time.Second // within the time that a reply may take
	longestRest    = time.Second
	briskGap       = time.Millisecond // play is brisk if guesses come closer together than this
)

// gate limits how much of the processor the solver gets, so that play never
// starves. It has a fixed number of slots, and each solve takes one.
type gate struct {
	slots   chan struct{}
	waiting atomic.Int64
	guesses func() int64 // how many the server has been sent so far
}

func newGate(slots int, guesses func() int64) *gate {
	return &gate{slots: make(chan struct{}, slots), guesses: guesses}
}

func halfTheCores() int { return max(1, runtime.GOMAXPROCS(0)/2) }

// run does the work in a slot. It returns ErrBusy if none comes free in time,
// or if the work takes too long.
func (g *gate) run(ctx context.Context, work func(context.Context) error) error {
	if err := g.enter(ctx); err != nil {
		return err
	}
	defer g.leave(time.Now(), g.guesses())
	ctx, cancel := context.WithTimeout(ctx, longestSolve)
	defer cancel()
	err := work(ctx)
	if errors.Is(err, context.DeadlineExceeded) {
		return ErrBusy
	}
	return err
}

func (g *gate) enter(ctx context.Context) error {
	defer g.waiting.Add(-1)
	if g.waiting.Add(1) > int64(waitersPerSlot*cap(g.slots)) {
		return ErrBusy
	}
	select {
	case g.slots <- struct{}{}:
		return nil
	case <-time.After(longestWait):
		return ErrBusy
	case <-ctx.Done():
		return ctx.Err()
	}
}

// leave frees a slot. If play was brisk during the work, the slot first rests
// for twice as long as it worked, which leaves its core to the players.
func (g *gate) leave(began time.Time, guessesBefore int64) {
	free := func() { <-g.slots }
	worked := time.Since(began)
	if g.guesses()-guessesBefore > int64(worked/briskGap) {
		time.AfterFunc(min(2*worked, longestRest), free)
	} else {
		free()
	}
}
