package main

import (
	"context"
	"fmt"
	"sync"
	"time"

	"fivesix/internal/store"
)

const (
	mostStored = 100_000_000
	// fillers are enough for a database to commit many games at once.
	fillers = 128
)

// filling is what a store holds before a measurement. The zero filling is nothing.
type filling struct {
	workload workload
	count    int
}

// shareOut splits games among the fillers. The first error cancels the rest.
func shareOut(ctx context.Context, games int, fill func(ctx context.Context, games int) error) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	var running sync.WaitGroup
	for i := range min(fillers, games) {
		running.Go(func() {
			if err := fill(ctx, (games-i+fillers-1)/fillers); err != nil {
				fail(fmt.Errorf("storing games: %w", err))
			}
		})
	}
	running.Wait()
	return context.Cause(ctx)
}

// overHTTP plays just as a measurement does.
func (f filling) overHTTP(ctx context.Context, addr string) error {
	connect, err := f.workload.prepare(addr)
	if err != nil {
		return err
	}
	return shareOut(ctx, f.count, func(ctx context.Context, games int) error {
		conn, err := dial(addr, time.Time{})
		if err != nil {
			return err
		}
		defer conn.Close()
		for c := connect(newWire(conn, addr)); games > 0 && ctx.Err() == nil; {
			if err := conn.SetDeadline(time.Now().Add(patience)); err != nil {
				return err
			}
			done, err := c.step()
			if err != nil {
				return err
			}
			if done {
				games--
			}
		}
		return nil
	})
}

// into writes each game once, with its guesses already made.
func (f filling) into(ctx context.Context, backend store.Backend) error {
	if f.count == 0 {
		return nil
	}
	storeOne, err := f.workload.fillStore(ctx, backend)
	if err != nil {
		return err
	}
	return shareOut(ctx, f.count, func(ctx context.Context, games int) error {
		for range games {
			if err := storeOne(ctx, backend); err != nil {
				return err
			}
		}
		return nil
	})
}
