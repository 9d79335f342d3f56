package main

import (
	"testing"
	"time"
)

func TestJudgeAllowsASurgeButNoLeakOrFault(t *testing.T) {
	run := func(end levels) error {
		usual, surge := levels{50, 60, 50, 0, 0}, levels{300, 4000, 2000, 0, 0}
		return judge([10]levels{usual, usual, usual, surge, surge, surge, surge, end, end, end})
	}
	if err := run(levels{80, 70, 55, 0, 0}); err != nil {
		t.Error(err)
	}
	wantError(t, run(levels{300, 60, 50, 0, 0}), "resident MiB")
	wantError(t, run(levels{50, 500, 50, 0, 0}), "goroutines")
	wantError(t, run(levels{50, 60, 500, 0, 0}), "open files")
	wantError(t, run(levels{50, 60, 50, 1, 0}), "replies of 500")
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
