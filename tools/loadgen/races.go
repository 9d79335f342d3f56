package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	racersPerRace = 4
	raceOptions   = `{"dictionary":false,"max_attempts":10,"time_limit_seconds":3600}`
	setupWorkers  = 32
)

// raceBenchmark times how soon a guess shows in the other racers' streams.
type raceBenchmark struct {
	races    int
	rows     int           // for each racer; the first is a warm-up
	interval time.Duration // between one racer's guesses
	timeout  time.Duration // for the last row to reach every stream
	idle     time.Duration // for which the store's calls are counted
}

type racer struct {
	client
	race, game string // paths
	stream     *stream
	repliedAt  []time.Time                // for each of its own rows
	seenAt     [racersPerRace][]time.Time // for each racer's rows, in its stream
}

// runRaces measures one server, and on PostgreSQL two replicas as well.
func runRaces(ctx context.Context, store string, service command) error {
	// Nine rows of ten leave the races running, for the count of the store's calls.
	b := raceBenchmark{races: 500, rows: 9, interval: 2 * time.Second, timeout: 10 * time.Second, idle: 10 * time.Second}
	service = service.withDefaults("--rate-limit", "100000000", "--allow-variants", "--max-connections", "0", "--max-client-connections", "0")
	return fixtures[store](ctx, service, seed{}, func(f fixture) error {
		fmt.Printf("\n%s: %d races of %d, each racer with a stream and a guess every %s\n", store, b.races, racersPerRace, b.interval)
		err := f.serve(func(only *server) error { return b.run(ctx, 50*time.Millisecond, only) })
		if err != nil || store != "postgres" {
			return err
		}
		fmt.Println("\npostgres, two replicas:")
		return f.serve(func(first *server) error {
			return withServer(ctx, first.command, func(second *server) error { return b.run(ctx, 300*time.Millisecond, first, second) })
		})
	})
}

// run prints whether the p99 of the delays meets the target. A miss is not an error.
func (b raceBenchmark) run(ctx context.Context, target time.Duration, servers ...*server) error {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	racers, start, err := b.setUp(ctx, servers)
	if err != nil {
		return err
	}
	guesses, err := b.play(ctx, racers, start)
	if err != nil {
		return err
	}
	delays, verdict := delaysMS(racers), "met"
	if percentile(delays, 99) >= milliseconds(target) {
		verdict = "MISSED"
	}
	fmt.Printf("  from a reply to an event  p50 %.1f ms, p99 %.1f ms, worst %.1f ms, of %d; the target for p99, %s, is %s\n",
		percentile(delays, 50), percentile(delays, 99), percentile(delays, 100), len(delays), target, verdict)
	fmt.Printf("  a guess                   p50 %.1f ms, p99 %.1f ms, of %d\n", percentile(guesses, 50), percentile(guesses, 99), len(guesses))
	return b.checkPolling(ctx, racers, servers)
}

// setUp starts the races, and returns their racers and the end of the last countdown. A race's
// racers are neighbours in the result. Their connections last until ctx ends.
func (b raceBenchmark) setUp(ctx context.Context, servers []*server) ([]racer, time.Time, error) {
	racers, starts := make([]racer, b.races*racersPerRace), make([]time.Time, b.races)
	err := parallel(ctx, b.races, setupWorkers, func(_ context.Context, race int) (err error) {
		starts[race], err = startRace(ctx, racers[race*racersPerRace:][:racersPerRace], servers)
		return err
	})
	return racers, slices.MaxFunc(starts, time.Time.Compare), err
}

// startRace deals its racers out among the servers, and opens a stream for each.
func startRace(ctx context.Context, racers []racer, servers []*server) (startsAt time.Time, err error) {
	call := func(r *racer, route, body string, want int) (result resource) {
		if err == nil {
			result, err = r.call(ctx, route, body, want)
		}
		return result
	}
	host := &racers[0]
	for i := range racers {
		r := &racers[i]
		r.client = newClient(servers[i%len(servers)].addr)
		context.AfterFunc(ctx, r.close)
		r.token = call(r, "POST /players", `{"name":"A racer"}`, 201).Token
		if r == host {
			r.race = "/races/" + call(r, "POST /races", raceOptions, 201).ID
		} else {
			r.race = "/races/" + call(r, "POST "+host.race+"/join", "", 200).ID
		}
		if err == nil {
			r.stream, err = r.openStream(ctx, r.race)
		}
	}
	startsAt = call(host, "POST "+host.race+"/start", "", 200).StartsAt
	for i := range racers {
		racers[i].game = "/games/" + call(&racers[i], "GET "+host.race, "", 200).GameID
	}
	return startsAt, err
}

// play makes every guess, and returns their latencies. Each is timed from when it was due, which
// avoids coordinated omission: a server that falls behind cannot slow the load unseen.
func (b raceBenchmark) play(ctx context.Context, racers []racer, start time.Time) (latenciesMS []float64, _ error) {
	deadline := start.Add(time.Duration(b.rows)*b.interval + b.timeout)
	latencies := make([][]float64, len(racers))
	group, ctx := errgroup.WithContext(ctx)
	// The racers' turns are evenly spaced over the interval, in a random order.
	for i, slot := range rand.Perm(len(racers)) {
		r := &racers[i]
		first := start.Add(b.interval * time.Duration(slot) / time.Duration(len(racers)))
		group.Go(func() error { return r.watch(b.rows, time.Until(deadline)) })
		group.Go(func() error {
			for row := range b.rows {
				due := first.Add(time.Duration(row) * b.interval)
				sleep(ctx, time.Until(due))
				// These letters are no word, and so cannot win.
				if _, err := r.call(ctx, "POST "+r.game+"/guesses", fmt.Sprintf(`{"guess":"aeio%c"}`, 'a'+row), 200); err != nil {
					return err
				}
				r.repliedAt = append(r.repliedAt, time.Now())
				if row > 0 {
					latencies[i] = append(latencies[i], milliseconds(time.Since(due)))
				}
			}
			return nil
		})
	}
	err := group.Wait()
	return slices.Concat(latencies...), err
}

// watch notes when each row first shows in the stream, until every racer has so many.
func (r *racer) watch(rows int, timeout time.Duration) error {
	missing := rows * racersPerRace
	err := r.stream.await(timeout, func(e event) bool {
		for seat, other := range e.race.Racers {
			for len(r.seenAt[seat]) < len(other.Feedback) {
				r.seenAt[seat] = append(r.seenAt[seat], e.received)
				missing--
			}
		}
		return missing == 0
	})
	if err != nil {
		return fmt.Errorf("a stream missed %d rows: %w", missing, err)
	}
	return nil
}

// delaysMS run from each guess's reply to its row in each other racer's stream. A delay is zero
// if the event came first.
func delaysMS(racers []racer) (delays []float64) {
	for race := range slices.Chunk(racers, racersPerRace) {
		for seat, guesser := range race {
			for _, watcher := range slices.Concat(race[:seat], race[seat+1:]) {
				for row := 1; row < len(guesser.repliedAt); row++ {
					delays = append(delays, max(0, milliseconds(watcher.seenAt[seat][row].Sub(guesser.repliedAt[row]))))
				}
			}
		}
	}
	return delays
}

// checkPolling counts the store's calls while nobody guesses, and again with three times the streams.
func (b raceBenchmark) checkPolling(ctx context.Context, racers []racer, servers []*server) error {
	few, err := b.idleCallRate(ctx, servers, len(racers))
	if err != nil {
		return err
	}
	err = parallel(ctx, 2*len(racers), setupWorkers, func(_ context.Context, i int) error {
		_, err := racers[i/2].openStream(ctx, racers[i/2].race)
		return err
	})
	if err != nil {
		return err
	}
	many, err := b.idleCallRate(ctx, servers, 3*len(racers))
	if err != nil {
		return err
	}
	fmt.Printf("  store calls a second      %.0f with %d idle streams, %.0f with %d\n", few, len(racers), many, 3*len(racers))
	// Races are read again in waves, and one more wave may fall in either count.
	return atMost("store calls a second with three times the streams", many, 1.5*few)
}

func (b raceBenchmark) idleCallRate(ctx context.Context, servers []*server, streams int) (float64, error) {
	start := time.Now()
	before, err := scrape(ctx, servers...)
	if err != nil {
		return 0, err
	}
	sleep(ctx, b.idle)
	after, err := scrape(ctx, servers...)
	if err != nil {
		return 0, err
	}
	return (after.storeCalls - before.storeCalls) / time.Since(start).Seconds(), atLeast("idle streams", after.openStreams, float64(streams))
}
