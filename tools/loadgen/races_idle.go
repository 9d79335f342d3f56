package main

import (
	"context"
	"fmt"
	"math"
	"time"
)

// extraStreams are what each racer opens, beside its own, for the second measurement.
const extraStreams = 2

// idleCost is what the servers spend, between them, while nobody guesses.
type idleCost struct {
	streams             int
	callsPerSecond      float64 // to the store
	liveBytes, resident float64 // the first is heap and stacks
}

// idleCosts measures the same races with few watchers and with many.
func (l racing) idleCosts(ctx context.Context, races []race, servers []*server) (few, many idleCost, err error) {
	racers := len(races) * racersPerRace
	if few, err = l.idleCost(ctx, servers, racers); err != nil {
		return few, many, err
	}
	err = forEachRace(races, func(i int) error {
		for n := range racersPerRace * extraStreams {
			if _, err := races[i][n%racersPerRace].openStream(ctx); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return few, many, err
	}
	many, err = l.idleCost(ctx, servers, racers*(1+extraStreams))
	return few, many, err
}

func (l racing) idleCost(ctx context.Context, servers []*server, streams int) (cost idleCost, _ error) {
	for _, s := range servers {
		live, err := liveBytes(ctx, s)
		if err != nil {
			return cost, err
		}
		cost.liveBytes += live
	}
	began := time.Now()
	before, err := addUpMetrics(ctx, servers)
	if err != nil {
		return cost, err
	}
	sleep(ctx, l.idle)
	after, err := addUpMetrics(ctx, servers)
	if err != nil {
		return cost, err
	}
	const calls = "fivesix_store_duration_seconds_count"
	cost.callsPerSecond = (after.sum(calls, "") - before.sum(calls, "")) / time.Since(began).Seconds()
	cost.streams, cost.resident = int(after["fivesix_open_streams"]), after["process_resident_memory_bytes"]
	if cost.streams != streams {
		return cost, fmt.Errorf("%d idle streams are open, of %d", cost.streams, streams)
	}
	return cost, nil
}

func addUpMetrics(ctx context.Context, servers []*server) (series, error) {
	total := series{}
	for _, s := range servers {
		its, err := readMetrics(ctx, s.metricsAddr)
		if err != nil {
			return nil, err
		}
		for name, value := range its {
			total[name] += value
		}
	}
	return total, nil
}

// liveBytes is the least heap and stacks that a server has after a collection. It cannot be
// told to collect, so it is scraped until the garbage of that has caused a whole cycle.
func liveBytes(ctx context.Context, s *server) (float64, error) {
	const cycles, readingsAfter = "go_gc_duration_seconds_count", 20 // the sweep outlasts its cycle
	first, err := readMetrics(ctx, s.metricsAddr)
	if err != nil {
		return 0, err
	}
	least := math.Inf(1)
	for readings := 0; readings < readingsAfter; {
		now, err := readMetrics(ctx, s.metricsAddr)
		if err != nil {
			return 0, err
		}
		if now[cycles] >= first[cycles]+2 {
			least = min(least, now["go_memstats_heap_alloc_bytes"]+now["go_memstats_stack_inuse_bytes"])
			readings++
		}
	}
	return least, nil
}

// judgeIdle allows a half more, as races are read in waves, and one more wave may fall in the count.
func judgeIdle(few, many idleCost) error {
	if many.callsPerSecond > 1.5*few.callsPerSecond {
		return fmt.Errorf("the store's calls grow with the watchers: %.0f a second with %d idle streams, and %.0f with %d",
			few.callsPerSecond, few.streams, many.callsPerSecond, many.streams)
	}
	return nil
}
