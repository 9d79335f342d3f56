package main

import (
	"context"
	"errors"
	"sync"
	"time"
)

// load is how hard and how long one server is driven.
type load struct {
	workload         workload
	connections      int
	warmup, duration time.Duration
	// instead, if set, takes the place of the measurement on a fresh server.
	instead func(context.Context, *server) error
}

// result is what one server did under a load.
type result struct {
	perSecond float64
	p50, p99  time.Duration
}

// measure puts the load on addr. The first failed request ends it.
func (l load) measure(ctx context.Context, addr string) (result, error) {
	connect, err := l.workload.prepare(addr)
	if err != nil {
		return result{}, err
	}
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)

	latencies := new(histogram)
	from := time.Now().Add(l.warmup)
	var players sync.WaitGroup
	for range l.connections {
		players.Go(func() {
			if err := play(ctx, addr, connect, from, from.Add(l.duration), latencies); err != nil {
				fail(err)
			}
		})
	}
	players.Wait()

	if err := context.Cause(ctx); err != nil {
		return result{}, err
	}
	count := latencies.count()
	if count == 0 {
		return result{}, errors.New("no request was answered in time; raise --duration")
	}
	return result{
		perSecond: float64(count) / l.duration.Seconds(),
		p50:       latencies.percentile(50),
		p99:       latencies.percentile(99),
	}, nil
}

// play keeps one connection busy, and records the requests that begin between
// from and until. Each is waited for, so a stall at the end is not missed.
func play(ctx context.Context, addr string, connect connector, from, until time.Time, latencies *histogram) error {
	conn, err := dial(addr, until.Add(patience))
	if err != nil {
		return err
	}
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()

	c := connect(newWire(conn, addr))
	for began := time.Now(); began.Before(until); {
		if _, err := c.step(); err != nil {
			return err
		}
		ended := time.Now()
		if !began.Before(from) {
			latencies.add(ended.Sub(began))
		}
		began = ended
	}
	return nil
}
