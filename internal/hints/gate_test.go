package hints

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

func oneSlot() *gate { return newGate(1, func() int64 { return 0 }) }

func noWork(context.Context) error { return nil }

func endlessWork(ctx context.Context) error {
	<-ctx.Done()
	return ctx.Err()
}

// wantRun must be called in a synctest bubble, where time is exact.
func wantRun(ctx context.Context, t *testing.T, g *gate, work func(context.Context) error, want error, after time.Duration) {
	t.Helper()
	began := time.Now()
	if err := g.run(ctx, work); !errors.Is(err, want) || time.Since(began) != after {
		t.Errorf("got %v after %v, want %v after %v", err, time.Since(began), want, after)
	}
}

func TestTheGateRefusesTheExcess(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, g := t.Context(), oneSlot()
		go wantRun(ctx, t, g, endlessWork, ErrBusy, longestSolve)
		synctest.Wait()
		for range waitersPerSlot {
			go wantRun(ctx, t, g, noWork, ErrBusy, longestWait)
		}
		synctest.Wait()
		wantRun(ctx, t, g, noWork, ErrBusy, 0)
		time.Sleep(longestSolve - time.Millisecond)
		wantRun(ctx, t, g, noWork, nil, time.Millisecond)
	})
}

func TestCancellingLeavesTheGate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := oneSlot()
		ctx, cancel := context.WithCancel(t.Context())
		for range 2 { // one works, and one waits
			go wantRun(ctx, t, g, endlessWork, context.Canceled, 0)
		}
		synctest.Wait()
		cancel()
		synctest.Wait()
		wantRun(t.Context(), t, g, noWork, nil, 0)
	})
}

func TestASlotRestsOnlyWhilePlayIsBrisk(t *testing.T) {
	const ms = time.Millisecond
	for _, c := range []struct {
		guesses      int64
		worked, rest time.Duration
	}{{0, 40 * ms, 0}, {40, 40 * ms, 0}, {41, 40 * ms, 80 * ms}, {9000, 3000 * ms, longestRest}} {
		synctest.Test(t, func(t *testing.T) {
			var guesses int64
			g := newGate(1, func() int64 { return guesses })
			wantRun(t.Context(), t, g, func(context.Context) error {
				guesses += c.guesses
				time.Sleep(c.worked)
				return nil
			}, nil, c.worked)
			time.Sleep(c.rest * 3 / 4)
			wantRun(t.Context(), t, g, noWork, nil, c.rest/4)
		})
	}
}
