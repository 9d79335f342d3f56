package main

import (
	"errors"
	"fmt"
	"sync/atomic"
	"time"
)

const (
	// slowReply is far above a usual reply's time, even when the clients share the server's cores.
	slowReply = 250 * time.Millisecond
	// The shares, in percent, that may be slow or refused on a busy machine.
	mostSlow, mostUnsolved = 2, 2
)

// treatment is how the well-behaved clients fared, outside the surge, while the unruly
// ones did their worst. Hints and analyses are counted apart, as they wait their turn.
type treatment struct {
	requests, refused, slow atomic.Int64
	solves, unsolved        atomic.Int64
}

func (t *treatment) record(needsSolver, refused bool, took time.Duration) {
	if needsSolver {
		t.solves.Add(1)
		if refused {
			t.unsolved.Add(1)
		}
		return
	}
	t.requests.Add(1)
	if refused {
		t.refused.Add(1)
	}
	if took > slowReply {
		t.slow.Add(1)
	}
}

func (t *treatment) String() string {
	return fmt.Sprintf("of %d well-behaved requests, %d were refused and %d took over %s; of %d hints and analyses, %d were refused",
		t.requests.Load(), t.refused.Load(), t.slow.Load(), slowReply, t.solves.Load(), t.unsolved.Load())
}

func (t *treatment) judge() error {
	switch requests, solves := t.requests.Load(), t.solves.Load(); {
	case requests == 0 || solves == 0:
		return errors.New("the well-behaved clients got too few replies to judge by")
	case t.refused.Load() > 0, 100*t.slow.Load() > mostSlow*requests, 100*t.unsolved.Load() > mostUnsolved*solves:
		return errors.New("the unruly clients spoilt the service for the well-behaved ones")
	}
	return nil
}
