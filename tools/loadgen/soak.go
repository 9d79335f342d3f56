package main

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// The phases of a soak, as fractions of its duration.
const (
	surgeStart, surgeEnd = 1.0 / 3, 2.0 / 3
	hoardStart, hoardEnd = 0.72, 0.82 // by which time the surge's backlog has cleared
)

// slowReply is far above a usual reply's time, even when the clients share the server's cores.
const slowReply = 250 * time.Millisecond

// soak is one server's test of endurance.
type soak struct {
	addr              string
	duration, gameTTL time.Duration
	start             time.Time
	dailySecret       string
	veteranToken      string // of a player with a great many games

	requests, status429s, status503s atomic.Int64
	groups, races, lobbies           atomic.Int64 // that ran to their end
	// These count the well-behaved clients' requests outside the surge. Hints and analyses are
	// kept apart, as they queue for the solver.
	api, solver struct{ requests, refused, slow atomic.Int64 }
	samples     [10]metrics // at the end of each tenth of the run
	final       metrics     // once every client has gone
}

// scenario is one kind of client.
type scenario struct {
	name      string
	clients   int
	thinkTime time.Duration // before each request
	// ip is the address that an abusive client claims. A well-behaved one has none here: it takes
	// a new address for each session, keeps within its limits, and must be served.
	ip  string
	run func(*session)
}

func runSoak(ctx context.Context, store string, service command, duration time.Duration) error {
	// With less than ten seconds, a lobby could expire while it fills.
	s := &soak{duration: duration, gameTTL: max(duration/20, 10*time.Second)}
	service = service.withDefaults("--trusted-proxies", "127.0.0.1", "--game-ttl", s.gameTTL.String(), "--player-ttl", (2 * s.gameTTL).String())
	fmt.Printf("\n%s: mixed load for %s, with a surge in the middle third; games last %s\n", store, duration, s.gameTTL)
	return withEmptyStore(ctx, store, service, func(server *server) error {
		if err := s.run(ctx, server); err != nil {
			return err
		}
		fmt.Printf("of %d well-behaved requests, %d were refused and %d took over %s; of %d hints and analyses, %d were refused\n",
			s.api.requests.Load(), s.api.refused.Load(), s.api.slow.Load(), slowReply, s.solver.requests.Load(), s.solver.refused.Load())
		fmt.Printf("%d groups, %d races and %d full lobbies ran to their end\n", s.groups.Load(), s.races.Load(), s.lobbies.Load())
		return s.check()
	})
}

func (s *soak) run(ctx context.Context, server *server) (err error) {
	s.addr = server.addr
	if s.dailySecret, err = dailySecret(ctx, s.addr); err != nil {
		return err
	}
	if err := s.createVeteran(ctx); err != nil {
		return fmt.Errorf("creating a player with many games: %w", err)
	}
	if err := s.applyLoad(ctx, server); err != nil {
		return err
	}
	c := newClient(s.addr)
	defer c.close()
	if err := s.runSession(ctx, c, scenario{name: "a game after the soak", ip: randomIP(), run: playAnonymously}); err != nil {
		return err
	}
	// The server is given time to notice that its clients have gone.
	for deadline := time.Now().Add(replyTimeout); ; sleep(ctx, 100*time.Millisecond) {
		s.final, err = scrape(ctx, server)
		if err != nil || s.final.openStreams+s.final.watchedRaces == 0 || time.Now().After(deadline) {
			return err
		}
	}
}

// applyLoad runs every scenario, and samples the server's metrics meanwhile.
func (s *soak) applyLoad(ctx context.Context, server *server) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	group, ctx := errgroup.WithContext(ctx)
	s.start = time.Now()
	// Each scenario's clients arrive over rampUp, or the listener's backlog would be what is tested.
	schedule := func(from, until time.Time, rampUp time.Duration, scenarios []scenario) {
		for _, scenario := range scenarios {
			for i := range scenario.clients {
				group.Go(func() error {
					sleep(ctx, time.Until(from)+rampUp*time.Duration(i)/time.Duration(scenario.clients))
					return s.repeat(ctx, scenario, until)
				})
			}
		}
	}
	never := s.at(1).Add(replyTimeout) // the last sample stops them first
	schedule(s.start, never, s.duration/30, steadyScenarios())
	schedule(s.start, never, 0, abusiveScenarios())
	schedule(s.at(surgeStart), s.at(surgeEnd), s.duration/30, playerMix(2000, 250*time.Millisecond))
	schedule(s.at(hoardStart), s.at(hoardEnd), time.Second, hoardingScenarios())
	group.Go(func() error {
		defer stop()
		return s.sample(ctx, server)
	})
	return group.Wait()
}

// at returns the time when a fraction of the soak has passed.
func (s *soak) at(fraction float64) time.Time {
	return s.start.Add(time.Duration(fraction * float64(s.duration)))
}

// outsideSurge reports whether the time since start is clear of the surge and its backlog. The
// surge is a real overload, in which anyone may be refused.
func (s *soak) outsideSurge(start time.Time) bool {
	return time.Now().Before(s.at(surgeStart)) || start.After(s.at(hoardStart))
}

// repeat is one client, which runs session after session until the deadline.
func (s *soak) repeat(ctx context.Context, scenario scenario, deadline time.Time) error {
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	c := newClient(s.addr)
	defer c.close()
	for ctx.Err() == nil {
		err := s.runSession(ctx, c, scenario)
		// The clock is asked too, as a dial can time out just before its context does.
		if err != nil && !errors.Is(err, errRejected) && ctx.Err() == nil && time.Now().Before(deadline) {
			return err
		}
	}
	return nil
}

func (s *soak) sample(ctx context.Context, server *server) (err error) {
	fmt.Println("tenth   req/s  429s so far  503s so far  resident MiB  goroutines  files  streams")
	s.requests.Store(0)
	for i := range s.samples {
		start := time.Now()
		sleep(ctx, time.Until(s.at(float64(i+1)/10)))
		m := &s.samples[i]
		if *m, err = scrape(ctx, server); err != nil {
			return err
		}
		fmt.Printf("%5d %7.0f %12d %12d %13.0f %11.0f %6.0f %8.0f\n", i+1, float64(s.requests.Swap(0))/time.Since(start).Seconds(),
			s.status429s.Load(), s.status503s.Load(), m.residentBytes/mebibyte, m.goroutines, m.openFiles, m.openStreams)
	}
	return nil
}

// check returns every threshold that the soak crossed.
func (s *soak) check() error {
	m := s.samples
	recovered := func(name string, slack float64, of func(metrics) float64) error {
		beforeSurge, atEnd := max(of(m[0]), of(m[1]), of(m[2])), min(of(m[8]), of(m[9]))
		return atMost(name+" at the end", atEnd, 1.5*beforeSurge+slack)
	}
	var peakStreams float64
	for _, sample := range m {
		peakStreams = max(peakStreams, sample.openStreams)
	}
	return errors.Join(
		atMost("replies of 500", s.final.status500s, 0),

		// Go returns memory lazily, and the rate limiter's table fills in the surge.
		recovered("resident MiB", 64, func(m metrics) float64 { return m.residentBytes / mebibyte }),
		recovered("goroutines", 50, func(m metrics) float64 { return m.goroutines }),
		recovered("open files", 25, func(m metrics) float64 { return m.openFiles }),
		atMost("streams open with no client", s.final.openStreams, 0),
		atMost("races watched with no client", s.final.watchedRaces, 0),

		// Abuse may cost no more than the default limits allow. m[7] is taken during the hoarding.
		atMost("MiB taken by hoarded connections", (m[7].residentBytes-m[6].residentBytes)/mebibyte, 256),
		atMost("files taken by hoarded connections", m[7].openFiles-m[2].openFiles, 3000),
		atMost("pings of the store a second", m[9].storePings/s.duration.Seconds(), 15),

		atMost("well-behaved requests refused", count(&s.api.refused), 0),
		atMost("well-behaved requests that were slow", count(&s.api.slow), 0.02*count(&s.api.requests)),
		atMost("well-behaved hints refused", count(&s.solver.refused), 0.02*count(&s.solver.requests)),

		// A soak in which one of these never happened has shown nothing about it.
		atLeast("well-behaved requests", count(&s.api.requests), 1),
		atLeast("well-behaved hints", count(&s.solver.requests), 1),
		atLeast("replies of 429", count(&s.status429s), 1),
		atLeast("streams in the metrics", peakStreams, 1),
		atLeast("groups that ran to their end", count(&s.groups), 1),
		atLeast("races that ran to their end", count(&s.races), 1),
		atLeast("lobbies that ran to their end", count(&s.lobbies), 1),
	)
}
