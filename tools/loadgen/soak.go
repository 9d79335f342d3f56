package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"
	"time"
)

const (
	shortestSoak, longestSoak   = 10 * time.Second, 24 * time.Hour
	smallestSurge, largestSurge = 200, 20_000
	usualClients                = 40
	sharedAddress               = "192.0.2.1" // only ever text in X-Forwarded-For
)

// soak is one server's test of endurance: a steady mixed load, with a surge
// over the middle third.
type soak struct {
	store, addr     string
	length, gameTTL time.Duration
	surge           int

	requests, limited, unavailable atomic.Int64
}

// soakStores soaks a server for each store, all at the same time.
func soakStores(ctx context.Context, stores, args []string, length time.Duration, surge int) error {
	gameTTL := max(length/20, 2*time.Second)
	command := fresh{args[0]}.with("--trusted-proxies", "127.0.0.1",
		"--game-ttl", gameTTL.String(), "--player-ttl", (2 * gameTTL).String()).with(args[1:]...)
	fmt.Printf("Mixed load for %s on %d connections, and %d more in the middle third; games last %s.\n\n", length, usualClients, surge, gameTTL)
	fmt.Printf("%-8s %5s %7s %7s %7s %12s %10s %6s\n", "store", "tenth", "req/s", "429", "503", "resident MiB", "goroutines", "files")

	failures := make([]error, len(stores))
	var running sync.WaitGroup
	for i, store := range stores {
		running.Go(func() {
			service, err := subjects[store](ctx, command, filling{})
			if err == nil {
				s := &soak{store: store, length: length, gameTTL: gameTTL, surge: surge}
				_, err = service.measure(ctx, load{instead: s.run})
				err = errors.Join(err, service.close())
			}
			switch {
			case errors.Is(err, errSkipped):
				fmt.Printf("%s: %v\n", store, err)
			case err != nil:
				fmt.Printf("%s: FAILED\n", store)
				failures[i] = fmt.Errorf("%s: %w", store, err)
			default:
				fmt.Printf("%s: passed: no unexpected status, levels came back, and a whole game played afterwards\n", store)
			}
		})
	}
	running.Wait()
	return errors.Join(failures...)
}

func (s *soak) run(ctx context.Context, server *server) error {
	s.addr = server.addr
	loading, end := context.WithCancelCause(ctx)
	var clients sync.WaitGroup
	crowd := func(count int, from, until, pause time.Duration) {
		for number := range count {
			clients.Go(func() {
				staying, leave := context.WithTimeout(loading, until)
				defer leave()
				// Arrivals are spread out, or the listener's backlog would be what is tested.
				sleep(staying, from+s.length/30*time.Duration(number)/time.Duration(count))
				if err := s.client(staying, number, pause); err != nil {
					end(err)
				}
			})
		}
	}
	crowd(usualClients, 0, s.length+patience, 20*time.Millisecond)
	crowd(s.surge, s.length/3, s.length*2/3, 250*time.Millisecond)
	tenths, err := s.watch(loading, "http://"+server.metricsAddr+"/metrics")
	end(nil)
	clients.Wait()
	if err != nil {
		return err
	}

	last := s.newVisitor(anyAddress())
	defer last.http.CloseIdleConnections()
	if err := last.wholeGame(ctx, ""); err != nil {
		return fmt.Errorf("a whole game afterwards: %w", err)
	}
	if s.limited.Load() == 0 {
		return errors.New("no client got 429, though some were over the rate limit")
	}
	return judge(tenths)
}

// watch prints a line for each tenth of the run, and returns the levels at their ends.
func (s *soak) watch(ctx context.Context, metrics string) (tenths [10]levels, err error) {
	began := time.Now()
	since := began
	var requests, limited, unavailable int64
	more := func(total *atomic.Int64, seen *int64) int64 {
		added := total.Load() - *seen
		*seen += added
		return added
	}
	for i := range tenths {
		sleep(ctx, time.Until(began.Add(s.length*time.Duration(i+1)/10)))
		if tenths[i], err = scrape(ctx, metrics); ctx.Err() != nil {
			return tenths, context.Cause(ctx)
		} else if err != nil {
			return tenths, err
		}
		fmt.Printf("%-8s %5d %7.0f %7d %7d %12.0f %10.0f %6.0f\n", s.store, i+1,
			float64(more(&s.requests, &requests))/time.Since(since).Seconds(), more(&s.limited, &limited), more(&s.unavailable, &unavailable),
			tenths[i].residentMiB, tenths[i].goroutines, tenths[i].files)
		since = time.Now()
	}
	return tenths, nil
}

// client behaves in the way that its number picks, until ctx ends.
func (s *soak) client(ctx context.Context, number int, pause time.Duration) error {
	v := s.newVisitor("")
	defer v.http.CloseIdleConnections()
	for ctx.Err() == nil {
		var err error
		switch number % 10 {
		case 0:
			err = s.misbehave(ctx, number/10)
			sleep(ctx, pause)
		case 1: // These use up the allowance that they share with the next.
			v.address, v.pause, v.err = sharedAddress, pause, nil
			v.call(ctx, "POST /games", "", http.StatusCreated)
			err = v.err
		case 2:
			v.address, v.pause = sharedAddress, pause
			err = v.visit(ctx)
		default:
			v.address, v.pause = anyAddress(), pause
			err = v.visit(ctx)
		}
		if err != nil && !errors.Is(err, errTurnedAway) && !over(ctx) {
			return err
		}
	}
	return nil
}

// count records a reply, and reports whether it refuses for overload.
func (s *soak) count(status int) (refused bool) {
	s.requests.Add(1)
	switch status {
	case http.StatusTooManyRequests:
		s.limited.Add(1)
	case http.StatusServiceUnavailable:
		s.unavailable.Add(1)
	default:
		return false
	}
	return true
}

// over asks the clock too, as a dial can time out just before its context does.
func over(ctx context.Context) bool {
	deadline, has := ctx.Deadline()
	return ctx.Err() != nil || has && !time.Now().Before(deadline)
}

func sleep(ctx context.Context, length time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(length):
	}
}
