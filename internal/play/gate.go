package play

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

const (
	longestWait    = 500 * time.Millisecond
	waitersPerSlot = 64
	longestSolve   = 25 * time.Second // within the time that a reply may take
	longestRest    = time.Second
	briskGap       = time.Millisecond // guesses closer together than this want the processor
)

// gate keeps solving from starving play. Its zero value is ready.
type gate struct {
	setUp   sync.Once
	slots   chan struct{}
	waiting atomic.Int64
	guesses atomic.Int64 // ever made
}

// run does the work in a slot. It returns ErrBusy if none comes free in time,
// or if the work takes too long.
func (g *gate) run(ctx context.Context, work func(context.Context) error) error {
	if err := g.enter(ctx); err != nil {
		return err
	}
	defer g.leave(time.Now(), g.guesses.Load())
	ctx, cancel := context.WithTimeout(ctx, longestSolve)
	defer cancel()
	err := work(ctx)
	if errors.Is(err, context.DeadlineExceeded) {
		return ErrBusy
	}
	return err
}

func (g *gate) enter(ctx context.Context) error {
	g.setUp.Do(func() { g.slots = make(chan struct{}, max(1, runtime.GOMAXPROCS(0)/2)) })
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

// leave frees a slot: at once on a quiet server, and after a rest on a busy one.
func (g *gate) leave(began time.Time, guessesBefore int64) {
	free := func() { <-g.slots }
	if worked := time.Since(began); g.guesses.Load()-guessesBefore > int64(worked/briskGap) {
		time.AfterFunc(min(2*worked, longestRest), free)
	} else {
		free()
	}
}
