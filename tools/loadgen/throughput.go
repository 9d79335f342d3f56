package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"time"

	"github.com/montanaflynn/stats"
)

const (
	connections        = 64
	warmUp, measureFor = 500 * time.Millisecond, 1500 * time.Millisecond
)

// throughput is one measurement of one server. Its percentiles are in milliseconds.
type throughput struct{ perSecond, p50, p99 float64 }

// runThroughput compares the service with bare Echo, once for each size of seed. The ratio of
// their speeds varies less between machines than either speed does.
func runThroughput(ctx context.Context, store string, service command, w workload, seedCounts []int, pairs int) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	bare := func(use func(*server) error) error { return withServer(ctx, command{self, bareCommand}, use) }
	service = service.withDefaults("--rate-limit", "100000000")
	for _, count := range seedCounts {
		fmt.Printf("\n%s: %s on %d connections, for %s after a warm-up of %s; client and server share %d cores\n",
			store, w.title, connections, measureFor, warmUp, runtime.NumCPU())
		err := fixtures[store](ctx, service, seed{w, count}, func(f fixture) error {
			if count > 0 {
				fmt.Printf("starting with %d %ss stored at %d bytes each\n", count, w.unit, f.seedBytes/int64(count))
			}
			// Bare Echo gives every request the same reply, so the lighter workload measures it.
			return comparePairs(pairs, measurer(ctx, f.serve, w), measurer(ctx, bare, workloads["games"]))
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func measurer(ctx context.Context, serve func(func(*server) error) error, w workload) func() (throughput, error) {
	return func() (t throughput, _ error) {
		err := serve(func(s *server) (err error) {
			t, err = measure(ctx, s.addr, w, warmUp, measureFor)
			return err
		})
		return t, err
	}
}

// comparePairs prints a row for each pair of measurements, and then the median of each column.
// The ratio is thus the median of the pairs' ratios, as only neighbours ran under like conditions.
func comparePairs(pairs int, service, bare func() (throughput, error)) error {
	const format = "%-6v %14.0f %7.2f %7.2f %14.0f %7.2f %7.2f %7.3f\n"
	fmt.Println("pair    service req/s  p50 ms  p99 ms     bare req/s  p50 ms  p99 ms   ratio")
	var columns [7][]float64
	for pair := range pairs {
		var s, b throughput
		var serviceErr, bareErr error
		// They take turns to go first, so that a drift in the machine's speed favours neither.
		if pair%2 == 0 {
			s, serviceErr = service()
			b, bareErr = bare()
		} else {
			b, bareErr = bare()
			s, serviceErr = service()
		}
		if err := errors.Join(serviceErr, bareErr); err != nil {
			return err
		}
		row := []any{pair + 1}
		for i, value := range []float64{s.perSecond, s.p50, s.p99, b.perSecond, b.p50, b.p99, s.perSecond / b.perSecond} {
			row, columns[i] = append(row, value), append(columns[i], value)
		}
		fmt.Printf(format, row...)
	}
	medians := []any{"median"}
	for _, column := range columns {
		medians = append(medians, percentile(column, 50))
	}
	fmt.Printf(format, medians...)
	return nil
}

// measure keeps the connections busy. It waits for every request that began in time, so that a
// stall at the end is not missed. The first failed request ends it.
func measure(ctx context.Context, addr string, w workload, warmUp, duration time.Duration) (throughput, error) {
	ctx, cancel := context.WithTimeout(ctx, warmUp+duration+replyTimeout)
	defer cancel()
	play, err := w.prepare(ctx, addr)
	if err != nil {
		return throughput{}, err
	}
	from := time.Now().Add(warmUp)
	latencies := make([][]float64, connections)
	err = parallel(ctx, connections, connections, func(ctx context.Context, i int) error {
		c := dialFast(ctx, addr)
		defer c.close()
		c.from, c.until = from, from.Add(duration)
		for c.err == nil {
			play(c)
		}
		latencies[i] = c.latenciesMS
		if errors.Is(c.err, errTimeUp) {
			return nil
		}
		return c.err
	})
	all := slices.Concat(latencies...)
	if err == nil && len(all) == 0 {
		err = errors.New("no request began after the warm-up")
	}
	return throughput{float64(len(all)) / duration.Seconds(), percentile(all, 50), percentile(all, 99)}, err
}

func percentile(values []float64, percent float64) float64 {
	result, _ := stats.Percentile(values, percent) // NaN if there are no values
	return result
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }
