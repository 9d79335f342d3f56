package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"
)

// levels are what a server's /metrics say of it at one moment.
type levels struct {
	residentMiB, goroutines, files float64
	faults                         float64 // 500s, even to clients that had gone
	pings                          float64 // of the store
}

func scrape(ctx context.Context, url string) (l levels, _ error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return l, err
	}
	client := http.Client{Transport: &http.Transport{DisableKeepAlives: true}, Timeout: replyLimit}
	reply, err := client.Do(request)
	if err != nil {
		return l, err
	}
	defer reply.Body.Close()
	lines := bufio.NewScanner(reply.Body)
	for lines.Scan() {
		at := strings.LastIndexByte(lines.Text(), ' ')
		name, text := lines.Text()[:max(at, 0)], lines.Text()[at+1:]
		value, _ := strconv.ParseFloat(text, 64) // A comment has none.
		switch {
		case name == "process_resident_memory_bytes":
			l.residentMiB = value / (1 << 20)
		case name == "go_goroutines":
			l.goroutines = value
		case name == "process_open_fds":
			l.files = value
		case name == `fivesix_store_duration_seconds_count{operation="ping"}`:
			l.pings = value
		case strings.HasPrefix(name, "fivesix_request_duration_seconds_count") && strings.Contains(name, `status="500"`):
			l.faults += value
		}
	}
	if l.residentMiB == 0 || l.goroutines == 0 || l.files == 0 {
		return l, errors.Join(errors.New("the metrics lack memory, goroutines or open files"), lines.Err())
	}
	return l, lines.Err()
}

// judge checks that use at the end of the run is back near its peak before the surge.
func judge(tenths [10]levels) error {
	var failures []error
	if faults := tenths[9].faults; faults > 0 {
		failures = append(failures, fmt.Errorf("the server counted %.0f replies of 500", faults))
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
