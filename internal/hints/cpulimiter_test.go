package hints

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"fivesix/internal/fair"
	"fivesix/internal/solver"
)

func oneSlot() *cpuLimiter { return newCPULimiter(1, func() int64 { return 0 }) }

func workFor(length time.Duration) func() error {
	return func() error {
		time.Sleep(length)
		return nil
	}
}

// wantRun must be called in a synctest bubble, where time is exact.
func wantRun(ctx context.Context, t *testing.T, g *cpuLimiter, work func() error, want error, after time.Duration) {
	t.Helper()
	began := time.Now()
	if err := g.run(ctx, hog, work); !errors.Is(err, want) || time.Since(began) != after {
		t.Errorf("got %v after %v, want %v after %v", err, time.Since(began), want, after)
	}
}

func TestTheGateRefusesAClientsExcess(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, g := t.Context(), oneSlot()
		go wantRun(ctx, t, g, workFor(2*maxWait), nil, 2*maxWait)
		synctest.Wait()
		for range waitersPerClient {
			go wantRun(ctx, t, g, workFor(0), fair.ErrBusy, maxWait)
		}
		synctest.Wait()
		wantRun(ctx, t, g, workFor(0), fair.ErrBusy, 0)
		time.Sleep(2*maxWait - ms)
		wantRun(ctx, t, g, workFor(0), nil, ms)
	})
}

func TestASlotRestsOnlyWhilePlayIsBrisk(t *testing.T) {
	for _, c := range []struct {
		guesses      int64
		worked, rest time.Duration
	}{{0, 40 * ms, 0}, {40, 40 * ms, 0}, {41, 40 * ms, 80 * ms}, {9000, 3000 * ms, maxCooldown}} {
		synctest.Test(t, func(t *testing.T) {
			var guesses int64
			g := newCPULimiter(1, func() int64 { return guesses })
			wantRun(t.Context(), t, g, func() error {
				guesses += c.guesses
				time.Sleep(c.worked)
				return nil
			}, nil, c.worked)
			time.Sleep(c.rest * 3 / 4)
			wantRun(t.Context(), t, g, workFor(0), nil, c.rest/4)
		})
	}
}

// timeToBuild is how long a second of building takes.
func timeToBuild(t *testing.T, g *cpuLimiter) time.Duration {
	began := time.Now()
	if err := g.runInSlices(t.Context(), func(yield solver.YieldFunc) error { return simulateWork(yield, time.Second) }); err != nil {
		t.Error(err)
	}
	return time.Since(began)
}

func TestABuildRestsWhilePlayIsBrisk(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		began := time.Now()
		g := newCPULimiter(1, func() int64 { return 2 * time.Since(began).Milliseconds() })
		if took := timeToBuild(t, g); took != 3*time.Second {
			t.Errorf("it took %v", took)
		}
	})
}

func TestABuildGetsHalfOfASlotThatAHogWants(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := oneSlot()
		defer flood(t, 4, func(ctx context.Context, _ int) { _ = g.run(ctx, hog, workFor(200*ms)) })()
		if took := timeToBuild(t, g); took < 1700*ms || took > 2300*ms {
			t.Errorf("it took %v", took)
		}
	})
}

func TestABuildOutwaitsABusyGate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := oneSlot()
		go wantRun(t.Context(), t, g, workFor(3*maxWait), nil, 3*maxWait)
		synctest.Wait()
		if took := timeToBuild(t, g); took != 3*maxWait+time.Second {
			t.Errorf("it took %v", took)
		}
	})
}
