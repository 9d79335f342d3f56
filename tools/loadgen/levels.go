package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"
)

// levels are what a server's /metrics say of it at one moment.
type levels struct {
	residentMiB, goroutines, files float64
	faults                         float64 // 500s, even to clients that had gone
	pings                          float64 // of the store
	streams, watchedRaces          float64
}

func scrape(ctx context.Context, metricsAddr string) (levels, error) {
	all, err := readMetrics(ctx, metricsAddr)
	if err != nil {
		return levels{}, err
	}
	l := levels{
		residentMiB: all["process_resident_memory_bytes"] / (1 << 20), goroutines: all["go_goroutines"], files: all["process_open_fds"],
		faults:  all.sum("fivesix_request_duration_seconds_count", `status="500"`),
		pings:   all.sum("fivesix_store_duration_seconds_count", `operation="ping"`),
		streams: all["fivesix_open_streams"], watchedRaces: all["fivesix_watched_races"],
	}
	if l.residentMiB == 0 || l.goroutines == 0 || l.files == 0 {
		return l, errors.New("the metrics lack memory, goroutines or open files")
	}
	return l, nil
}

// judge checks that use at the end of the run is back near its peak before the surge.
func judge(tenths [10]levels) error {
	var failures []error
	if faults := tenths[9].faults; faults > 0 {
		failures = append(failures, fmt.Errorf("the server counted %.0f replies of 500", faults))
	}
	if !slices.ContainsFunc(tenths[:], func(l levels) bool { return l.streams > 0 }) {
		failures = append(failures, errors.New("the metrics never showed an open stream"))
	}
	check := func(name string, slack float64, of func(levels) float64) {
		before, after := max(of(tenths[0]), of(tenths[1]), of(tenths[2])), min(of(tenths[8]), of(tenths[9]))
		if limit := 1.5*before + slack; after > limit {
			failures = append(failures, fmt.Errorf("%s did not come back: %.0f before the surge, %.0f at the end, over the limit of %.0f", name, before, after, limit))
		}
	}
	// Go returns memory lazily, and the rate limiter's table fills in the surge.
	check("resident MiB", 64, func(l levels) float64 { return l.residentMiB })
	check("goroutines", 50, func(l levels) float64 { return l.goroutines })
	check("open files", 25, func(l levels) float64 { return l.files })
	return errors.Join(failures...)
}

// awaitNoStreams is for when every client has gone, and gives the server so long to notice.
func awaitNoStreams(ctx context.Context, metricsAddr string, limit time.Duration) error {
	for deadline := time.Now().Add(limit); ; sleep(ctx, 100*time.Millisecond) {
		l, err := scrape(ctx, metricsAddr)
		if err != nil || l.streams+l.watchedRaces == 0 {
			return err
		} else if time.Now().After(deadline) {
			return fmt.Errorf("%.0f streams are open and %.0f races are watched, though every client has gone", l.streams, l.watchedRaces)
		}
	}
}

// judgeBounds checks that the unruly clients cost the server no more than its default
// limits allow. Connections are being hoarded at the end of the eighth tenth.
func judgeBounds(tenths [10]levels, length time.Duration) error {
	const mostMiB, mostFiles, mostPingsPerSecond = 256, 3000, 15
	var failures []error
	if grew := tenths[7].residentMiB - tenths[6].residentMiB; grew > mostMiB {
		failures = append(failures, fmt.Errorf("hoarded connections took %.0f MiB, over the limit of %d", grew, mostMiB))
	}
	if grew := tenths[7].files - tenths[2].files; grew > mostFiles {
		failures = append(failures, fmt.Errorf("hoarded connections took %.0f files, over the limit of %d", grew, mostFiles))
	}
	if rate := tenths[9].pings / length.Seconds(); rate > mostPingsPerSecond {
		failures = append(failures, fmt.Errorf("the store had %.0f pings a second, over the limit of %d", rate, mostPingsPerSecond))
	}
	return errors.Join(failures...)
}
