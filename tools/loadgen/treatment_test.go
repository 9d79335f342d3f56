package main

import (
	"testing"
	"time"
)

func TestWellBehavedClientsMustBeServed(t *testing.T) {
	judgeAfter := func(count int, needsSolver, refused bool, took time.Duration) error {
		var fared treatment
		for range 100 {
			fared.record(false, false, time.Millisecond)
			fared.record(true, false, time.Second)
		}
		for range count {
			fared.record(needsSolver, refused, took)
		}
		return fared.judge()
	}
	for _, err := range []error{judgeAfter(1, false, false, time.Second), judgeAfter(1, true, true, 0)} {
		if err != nil {
			t.Error(err)
		}
	}
	wantError(t, judgeAfter(1, false, true, 0), "spoilt")
	wantError(t, judgeAfter(5, false, false, time.Second), "spoilt")
	wantError(t, judgeAfter(5, true, true, 0), "spoilt")
	wantError(t, new(treatment).judge(), "too few")
}
