package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	racesLoad = "races"
	// mostRaces, at 16 connections each, keeps within the ports that Linux has for one address.
	mostRaces = 1500
)

// racing is the benchmark of live races. Unlike the other loads it is paced, and what it
// measures is how soon a guess shows in the other racers' streams.
type racing struct {
	races int
	rows  int           // that each racer fills; the first is a warm-up
	pause time.Duration // between one racer's guesses
	idle  time.Duration // for which the store's calls are counted, at each number of streams
}

// raceResult is what one server, or a set of replicas, did under that load.
type raceResult struct {
	delays, guesses *histogram
	few, many       idleCost
}

// benchmarkRaces measures one process on each store, and two replicas on PostgreSQL.
func benchmarkRaces(ctx context.Context, stores []string, command fresh, races int) error {
	l := racing{races: races, rows: mostRows, pause: 2 * time.Second, idle: 10 * time.Second}
	command = command.with("--allow-variants", "--max-connections", "0", "--max-client-connections", "0")
	fmt.Printf("%d races of %d, each racer with a stream and a guess every %s, for %s after a warm-up of %s; client and servers share %d cores.\n",
		l.races, racersPerRace, l.pause, time.Duration(l.rows-1)*l.pause, l.pause, runtime.NumCPU())
	for _, store := range stores {
		service, err := subjects[store](ctx, command, filling{})
		if errors.Is(err, errSkipped) {
			fmt.Printf("\n%s: %v\n", store, err)
			continue
		} else if err != nil {
			return fmt.Errorf("%s: %w", store, err)
		}
		_, err = service.measure(ctx, load{instead: func(ctx context.Context, only *server) error {
			return l.report(ctx, store+", one process", 50*time.Millisecond, only)
		}})
		if store == "postgres" && err == nil {
			_, err = service.measure(ctx, load{instead: l.reportWithReplica})
		}
		if err := errors.Join(err, service.close()); err != nil {
			return fmt.Errorf("%s: %w", store, err)
		}
	}
	return nil
}

func (l racing) reportWithReplica(ctx context.Context, first *server) error {
	second, err := startServer(first.command)
	if err != nil {
		return err
	}
	return errors.Join(l.report(ctx, "postgres, two replicas", 300*time.Millisecond, first, second), second.stop())
}

func (l racing) report(ctx context.Context, title string, target time.Duration, servers ...*server) error {
	fmt.Printf("\n%s\n", title)
	r, err := l.measure(ctx, servers)
	if err != nil {
		return err
	}
	printRaces(r, target)
	return judgeIdle(r.few, r.many)
}

func (l racing) measure(ctx context.Context, servers []*server) (r raceResult, err error) {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	races := make([]race, l.races)
	if err := forEachRace(races, func(i int) error { return races[i].gather(ctx, servers) }); err != nil {
		return r, err
	}
	if r.delays, r.guesses, err = l.play(ctx, races, hangUp); err != nil {
		return r, err
	}
	r.few, r.many, err = l.idleCosts(ctx, races, servers)
	return r, err
}

// forEachRace works on enough races at once for a database to commit them together.
func forEachRace(races []race, work func(i int) error) error {
	var workers errgroup.Group
	workers.SetLimit(32)
	for i := range races {
		workers.Go(func() error { return work(i) })
	}
	return workers.Wait()
}

// play starts the races and makes every guess. A guess is timed from when it was due, so
// a server that falls behind cannot slow the load unseen.
func (l racing) play(ctx context.Context, races []race, hangUp func()) (delays, guesses *histogram, _ error) {
	starts := make([]time.Time, len(races))
	err := forEachRace(races, func(i int) (err error) {
		starts[i], err = races[i].start()
		return err
	})
	if err != nil {
		return nil, nil, err
	}
	from := slices.MaxFunc(starts, time.Time.Compare)
	// Hanging up ends a stream that still lacks a row.
	defer time.AfterFunc(time.Until(from.Add(time.Duration(l.rows)*l.pause+patience)), hangUp).Stop()

	delays, guesses = new(histogram), new(histogram)
	racers, ctx := errgroup.WithContext(ctx)
	// Each racer has a moment of its own in the pause. The moments are evenly spaced, and dealt at random.
	moments := rand.Perm(len(races) * racersPerRace)
	for i, moment := range moments {
		racer := &races[i/racersPerRace][i%racersPerRace]
		first := from.Add(l.pause * time.Duration(moment) / time.Duration(len(moments)))
		racers.Go(func() error { return racer.follow(l.rows) })
		racers.Go(func() error {
			for row := 0; row < l.rows && ctx.Err() == nil; row++ {
				due := first.Add(time.Duration(row) * l.pause)
				if err := racer.guessAt(ctx, due, row); err != nil {
					return err
				}
				if row > 0 {
					guesses.add(racer.repliedAt[row].Sub(due))
				}
			}
			return nil
		})
	}
	if err := racers.Wait(); err != nil {
		return nil, nil, err
	}
	for i := range races {
		for row := 1; row < l.rows; row++ {
			races[i].addDelays(delays, row)
		}
	}
	return delays, guesses, nil
}
