package main

import (
	"context"
	"errors"
	"net"
	"sync"
	"time"
)

// load is how hard and how long one server is driven.
type load struct {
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

// measure plays games against addr. The first failed request ends it.
func (l load) measure(ctx context.Context, addr string) (result, error) {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)

	latencies := new(histogram)
	from := time.Now().Add(l.warmup)
	var players sync.WaitGroup
	for range l.connections {
		players.Go(func() {
			if err := play(ctx, addr, from, from.Add(l.duration), latencies); err != nil {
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
func play(ctx context.Context, addr string, from, until time.Time, latencies *histogram) error {
	conn, err := net.DialTimeout("tcp", addr, patience)
	if err != nil {
		return err
	}
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()
	if err := conn.SetDeadline(until.Add(patience)); err != nil {
		return err
	}

	p := newPlayer(conn, addr)
	for began := time.Now(); began.Before(until); {
		if err := p.step(); err != nil {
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
