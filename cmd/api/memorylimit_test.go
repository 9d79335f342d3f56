package main

import (
	"log/slog"
	"math"
	"runtime/debug"
	"testing"
)

func TestMemoryIsLimitedUnlessTheOperatorHasChosen(t *testing.T) {
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(math.MaxInt64))
	for setting, wantLimit := range map[string]bool{"": true, "off": false} {
		t.Setenv("GOMEMLIMIT", setting)
		limitMemory(slog.New(slog.DiscardHandler))
		if limit := debug.SetMemoryLimit(math.MaxInt64); (limit < math.MaxInt64) != wantLimit {
			t.Errorf("with GOMEMLIMIT=%q the limit is %d", setting, limit)
		}
	}
}
