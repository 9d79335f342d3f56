package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"
)

const (
	shortestSoak, longestSoak   = time.Minute, 24 * time.Hour
	smallestSurge, largestSurge = 200, 20_000
	roomySurge                  = 4000 // the most that fits in the default --max-connections beside the rest
	usualClients, dailyClients  = 40, 8
	groupClients, raceClients   = 2, 8
	usualPause, surgePause      = 20 * time.Millisecond, 250 * time.Millisecond
	sharedAddress               = "192.0.2.1" // only ever text in X-Forwarded-For
)

// soak is one server's test of endurance: a steady mixed load, with a surge over the
// middle third. Pests are at work throughout, and hoarders of connections after the surge.
type soak struct {
	store, addr     string
	length, gameTTL time.Duration
	surge           int
	began           time.Time

	requests, limited, unavailable atomic.Int64
	groups, races, lobbies         atomic.Int64 // visits that ran to their end
	treatment                      treatment
}

// soakStores soaks a server for each store in turn. One alone keeps two cores busy, and a
// server can share out only the time that it gets.
func soakStores(ctx context.Context, stores, args []string, length time.Duration, surge int) error {
	// With less, a lobby could expire while it fills, and the veteran during the surge.
	gameTTL := max(length/20, 10*time.Second)
	command := fresh{args[0]}.with("--trusted-proxies", "127.0.0.1",
		"--game-ttl", gameTTL.String(), "--player-ttl", (2 * gameTTL).String())
	if surge > roomySurge {
		command = command.with("--max-connections", "0")
	}
	command = command.with(args[1:]...)
	fmt.Printf("Mixed load for %s on %d connections, and %d more in the middle third, beside unruly clients; games last %s.\n\n", length, usualClients+dailyClients+groupClients+raceClients, surge, gameTTL)
	fmt.Printf("%-8s %5s %7s %7s %7s %12s %10s %6s %7s\n", "store", "tenth", "req/s", "429", "503", "resident MiB", "goroutines", "files", "streams")

	var failures []error
	for _, store := range stores {
		service, err := subjects[store](ctx, command, filling{})
		if err == nil {
			s := &soak{store: store, length: length, gameTTL: gameTTL, surge: surge}
			_, err = service.measure(ctx, load{instead: s.run})
			err = errors.Join(err, service.close())
		}
		switch {
		case ctx.Err() != nil:
			return errors.Join(append(failures, err)...)
		case errors.Is(err, errSkipped):
			fmt.Printf("%s: %v\n", store, err)
		case err != nil:
			fmt.Printf("%s: FAILED\n", store)
			failures = append(failures, fmt.Errorf("%s: %w", store, err))
		default:
			fmt.Printf("%s: passed: no unexpected status, the well-behaved were served, levels came back, and a whole game played afterwards\n", store)
		}
	}
	return errors.Join(failures...)
}

func (s *soak) run(ctx context.Context, server *server) error {
	s.addr = server.addr
	daily, err := learnDaily(s.addr)
	if err != nil {
		return err
	}
	veteran, err := s.makeVeteran(ctx)
	if err != nil {
		return err
	}

	s.began = time.Now()
	loading, end := context.WithCancelCause(ctx)
	var clients sync.WaitGroup
	during := func(from, until time.Duration, client func(context.Context) error) {
		clients.Go(func() {
			staying, leave := context.WithTimeout(loading, until)
			defer leave()
			sleep(staying, from)
			if err := client(staying); err != nil {
				end(err)
			}
		})
	}
	crowd := func(count int, from, until, pause time.Duration) {
		for number := range count {
			// Arrivals are spread out, or the listener's backlog would be what is tested.
			arrival := from + s.length/30*time.Duration(number)/time.Duration(count)
			during(arrival, until, func(ctx context.Context) error { return s.client(ctx, number, pause) })
		}
	}
	always := s.length + patience
	crowd(usualClients, 0, always, usualPause)
	crowd(s.surge, s.length/3, s.length*2/3, surgePause)
	for range dailyClients {
		during(0, always, func(ctx context.Context) error { return s.visitDaily(ctx, daily) })
	}
	for range groupClients {
		during(0, always, func(ctx context.Context) error { return s.repeat(ctx, usualPause, (*visitor).runGroup) })
	}
	for range raceClients {
		during(0, always, func(ctx context.Context) error { return s.repeat(ctx, usualPause, (*visitor).runRace) })
	}
	during(0, always, func(ctx context.Context) error { return s.repeat(ctx, usualPause, (*visitor).crowdLobby) })
	during(0, always, func(ctx context.Context) error { return s.keepVeteran(ctx, veteran) })
	for number, p := range pests(veteran) {
		address := fmt.Sprintf("203.0.113.%d", number+1) // only ever text in X-Forwarded-For
		for range p.connections {
			during(0, always, func(ctx context.Context) error { return s.pester(ctx, p, address) })
		}
	}
	hoarder := func(from net.IP, count int, text string) {
		during(s.length*72/100, s.length*82/100, func(ctx context.Context) error { s.hoard(ctx, from, count, text); return nil })
	}
	hoarder(net.IPv4(127, 0, 0, 2), silentConnections, "")
	hoarder(net.IPv4(127, 0, 0, 3), unfinishedConnections, unfinishedRequest())

	tenths, err := s.watch(loading, server.metricsAddr)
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
	fmt.Printf("%s: %v\n", s.store, &s.treatment)
	return errors.Join(judge(tenths), judgeBounds(tenths, s.length), s.treatment.judge(),
		s.judgeVisits(), awaitNoStreams(ctx, server.metricsAddr, replyLimit))
}

// judgeVisits fails a soak in which one kind of visit was always turned away, and so showed nothing.
func (s *soak) judgeVisits() error {
	groups, races, lobbies := s.groups.Load(), s.races.Load(), s.lobbies.Load()
	fmt.Printf("%s: %d groups, %d races and %d crowded lobbies ran to their end\n", s.store, groups, races, lobbies)
	if min(groups, races, lobbies) == 0 {
		return errors.New("too few groups, races or lobbies ran to their end to judge by; soak for longer")
	}
	return nil
}

// isCalmSince reports whether the time since then is clear of the surge and its backlog.
// The surge is a real overload, in which anyone may be refused.
func (s *soak) isCalmSince(then time.Time) bool {
	return time.Since(s.began) < s.length/3 || then.Sub(s.began) > s.length*72/100
}

// watch prints a line for each tenth of the run, and returns the levels at their ends.
func (s *soak) watch(ctx context.Context, metricsAddr string) (tenths [10]levels, err error) {
	since := s.began
	requests, limited, unavailable := s.requests.Load(), s.limited.Load(), s.unavailable.Load()
	more := func(total *atomic.Int64, seen *int64) int64 {
		added := total.Load() - *seen
		*seen += added
		return added
	}
	for i := range tenths {
		sleep(ctx, time.Until(s.began.Add(s.length*time.Duration(i+1)/10)))
		if tenths[i], err = scrape(ctx, metricsAddr); ctx.Err() != nil {
			return tenths, context.Cause(ctx)
		} else if err != nil {
			return tenths, err
		}
		fmt.Printf("%-8s %5d %7.0f %7d %7d %12.0f %10.0f %6.0f %7.0f\n", s.store, i+1,
			float64(more(&s.requests, &requests))/time.Since(since).Seconds(), more(&s.limited, &limited), more(&s.unavailable, &unavailable),
			tenths[i].residentMiB, tenths[i].goroutines, tenths[i].files, tenths[i].streams)
		since = time.Now()
	}
	return tenths, nil
}

// client behaves in the way that its number picks, until ctx ends.
func (s *soak) client(ctx context.Context, number int, pause time.Duration) error {
	if number%50 == 49 {
		return s.repeat(ctx, pause, (*visitor).runRace)
	}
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
			v.address, v.pause, v.wellBehaved = anyAddress(), pause, true
			err = v.visit(ctx)
		}
		if isFault(ctx, err) {
			return err
		}
	}
	return nil
}

// repeat makes one kind of well-behaved visit until ctx ends.
func (s *soak) repeat(ctx context.Context, pause time.Duration, visit func(*visitor, context.Context) error) error {
	v := s.newVisitor("")
	defer v.http.CloseIdleConnections()
	for ctx.Err() == nil {
		v.pause, v.wellBehaved, v.began, v.err = pause, true, time.Now(), nil
		if err := visit(v, ctx); isFault(ctx, err) {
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
