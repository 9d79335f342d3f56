package fair

import (
	"context"
	"errors"
	"net/netip"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// The tests run in a synctest bubble, where time is exact.

const ms = time.Millisecond

var hog, other = netip.MustParseAddr("192.0.2.1"), netip.MustParseAddr("192.0.2.2")

// hold takes a slot for a while, and returns how long it waited for it.
func hold(ctx context.Context, q *Queue, address netip.Addr, length time.Duration) (time.Duration, error) {
	began := time.Now()
	leave, err := q.Acquire(ctx, address)
	waited := time.Since(began)
	if err == nil {
		time.Sleep(length)
		leave()
	}
	return waited, err
}

// flood keeps 16 of the hog's requests, of 100 ms each, in the queue until stop is called.
func flood(t *testing.T, q *Queue) (stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	var requests sync.WaitGroup
	for range 16 {
		requests.Go(func() {
			for ctx.Err() == nil {
				_, _ = hold(ctx, q, hog, 100*ms)
			}
		})
	}
	return func() { cancel(); requests.Wait() }
}

func TestALightClientWaitsForOneRequestAtMost(t *testing.T) {
	for slots, longest := range map[int]time.Duration{1: 100 * ms, 2: 0, 5: 0} {
		synctest.Test(t, func(t *testing.T) {
			q := NewQueue(Limits{Slots: slots, WaitersPerClient: 64, MaxWait: 500 * ms})
			stop := flood(t, q)
			for range 50 {
				time.Sleep(37 * ms)
				if waited, err := hold(t.Context(), q, other, 10*ms); err != nil || waited > longest {
					t.Errorf("with %d slots the other client waited %v, %v", slots, waited, err)
				}
			}
			stop()
			if q.free != slots || len(q.active) != 0 {
				t.Errorf("%d of %d slots are free, and %d clients are active", q.free, slots, len(q.active))
			}
		})
	}
}

func TestTwoBusyClientsGetEqualTimeWhateverTheirRequestsCost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := NewQueue(Limits{Slots: 1, WaitersPerClient: 64, MaxWait: time.Minute})
		defer flood(t, q)()
		end, served := time.Now().Add(20*time.Second), make([]time.Duration, 2)
		var requests sync.WaitGroup
		for i := range served {
			requests.Go(func() {
				for ; time.Now().Before(end); served[i] += 5 * ms {
					_, _ = hold(t.Context(), q, other, 5*ms)
				}
			})
		}
		requests.Wait()
		if total := served[0] + served[1]; total < 9500*ms || total > 10500*ms {
			t.Errorf("the client with small requests had the slot for %v of 20s", total)
		}
	})
}

func TestTheExcessIsRefused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := NewQueue(Limits{Slots: 1, WaitersPerClient: 2, MaxWait: 500 * ms})
		want := func(ctx context.Context, address netip.Addr, wantErr error, wantWait time.Duration) {
			if waited, err := hold(ctx, q, address, 0); !errors.Is(err, wantErr) || waited != wantWait {
				t.Errorf("got %v after %v, want %v after %v", err, waited, wantErr, wantWait)
			}
		}
		leave, _ := q.Acquire(t.Context(), hog)
		shortCtx, cancel := context.WithTimeout(t.Context(), 100*ms)
		defer cancel()
		go want(t.Context(), hog, ErrBusy, 500*ms)
		go want(shortCtx, hog, context.DeadlineExceeded, 100*ms)
		synctest.Wait()
		want(t.Context(), hog, ErrBusy, 0)
		want(t.Context(), other, ErrBusy, 500*ms)
		time.AfterFunc(200*ms, leave)
		want(t.Context(), other, nil, 200*ms)
	})
}

func TestWorkInSlicesKeepsItsSlotUntilItHasHadItsShare(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := NewQueue(Limits{Slots: 1, WaitersPerClient: 16, MaxWait: time.Minute})
		defer flood(t, q)()
		time.Sleep(time.Second + 50*ms)
		leave, _ := q.Acquire(t.Context(), other)
		began := time.Now()
		for range 50 {
			time.Sleep(10 * ms)
			leave, _ = q.Reacquire(t.Context(), other, leave)
		}
		leave()
		if took := time.Since(began); took != 500*ms {
			t.Errorf("half a second of slices took %v", took)
		}
	})
}
