package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"
)

func TestJudgeAllowsASurgeButNoLeakOrFault(t *testing.T) {
	run := func(end levels) error {
		usual, surge := levels{residentMiB: 50, goroutines: 60, files: 50}, levels{residentMiB: 300, goroutines: 4000, files: 2000, streams: 150}
		return judge([10]levels{usual, usual, usual, surge, surge, surge, surge, end, end, end})
	}
	if err := run(levels{residentMiB: 80, goroutines: 70, files: 55}); err != nil {
		t.Error(err)
	}
	wantError(t, run(levels{residentMiB: 300, goroutines: 60, files: 50}), "resident MiB")
	wantError(t, run(levels{residentMiB: 50, goroutines: 500, files: 50}), "goroutines")
	wantError(t, run(levels{residentMiB: 50, goroutines: 60, files: 500}), "open files")
	wantError(t, run(levels{faults: 1}), "replies of 500")
	wantError(t, judge([10]levels{}), "never showed an open stream")
}

func TestUnrulyClientsMustBeBounded(t *testing.T) {
	run := func(hoarded levels) error {
		var tenths [10]levels
		tenths[2], tenths[6] = levels{files: 50}, levels{residentMiB: 200}
		tenths[7], tenths[9] = hoarded, hoarded
		return judgeBounds(tenths, time.Minute)
	}
	if err := run(levels{residentMiB: 300, files: 2400, pings: 610}); err != nil {
		t.Error(err)
	}
	wantError(t, run(levels{residentMiB: 700}), "MiB")
	wantError(t, run(levels{files: 4000}), "files")
	wantError(t, run(levels{pings: 5000}), "pings")
}

func TestNoStreamMayOutlastItsClient(t *testing.T) {
	run := func(streams, races int) error {
		metrics := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			fmt.Fprint(w, "process_resident_memory_bytes 1\ngo_goroutines 1\nprocess_open_fds 1\n")
			fmt.Fprintf(w, "fivesix_open_streams %d\nfivesix_watched_races %d\n", streams, races)
		}))
		defer metrics.Close()
		return awaitNoStreams(t.Context(), metrics.Listener.Addr().String(), 0)
	}
	if err := run(0, 0); err != nil {
		t.Error(err)
	}
	wantError(t, run(1, 0), "1 streams are open")
	wantError(t, run(0, 1), "1 races are watched")
}
