package main

import (
	"context"
	"time"

	"golang.org/x/sync/errgroup"
)

// parallel calls do for each i below count, on at most so many goroutines. The first error
// cancels the other calls.
func parallel(ctx context.Context, count, workers int, do func(ctx context.Context, i int) error) error {
	group, working := errgroup.WithContext(ctx)
	group.SetLimit(workers)
	for i := 0; i < count && working.Err() == nil; i++ {
		group.Go(func() error { return do(working, i) })
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return ctx.Err()
}

// sleep returns early if ctx ends.
func sleep(ctx context.Context, duration time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(duration):
	}
}
