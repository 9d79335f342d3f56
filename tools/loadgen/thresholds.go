package main

import (
	"fmt"
	"sync/atomic"
)

func atMost(name string, got, limit float64) error {
	if got > limit {
		return fmt.Errorf("%s: got %.0f, want at most %.0f", name, got, limit)
	}
	return nil
}

func atLeast(name string, got, limit float64) error {
	if got < limit {
		return fmt.Errorf("%s: got %.0f, want at least %.0f", name, got, limit)
	}
	return nil
}

func count(counter *atomic.Int64) float64 { return float64(counter.Load()) }

func countIf(condition bool, counter *atomic.Int64) {
	if condition {
		counter.Add(1)
	}
}
