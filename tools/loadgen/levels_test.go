package main

import "testing"

func TestJudgeAllowsASurgeButNoLeakOrFault(t *testing.T) {
	run := func(end levels) error {
		usual, surge := levels{50, 60, 50, 0}, levels{300, 4000, 2000, 0}
		return judge([10]levels{usual, usual, usual, surge, surge, surge, surge, end, end, end})
	}
	if err := run(levels{80, 70, 55, 0}); err != nil {
		t.Error(err)
	}
	wantError(t, run(levels{300, 60, 50, 0}), "resident MiB")
	wantError(t, run(levels{50, 500, 50, 0}), "goroutines")
	wantError(t, run(levels{50, 60, 500, 0}), "open files")
	wantError(t, run(levels{50, 60, 50, 1}), "replies of 500")
}
