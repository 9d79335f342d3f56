package main

import (
	"log/slog"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

// goMemoryShare leaves the rest for what Go does not count: the program's code, and SQLite's
// cache. They also have the ballast's 32 MiB, which Go counts but never touches.
const goMemoryShare = 0.85

// limitMemory has the garbage collector keep within the container's memory, or else the machine's.
// Go reads neither, and would let the heap grow to twice what is live. GOMEMLIMIT outranks this.
func limitMemory(log *slog.Logger) {
	available := memlimit.ApplyFallback(memlimit.FromCgroup, memlimit.FromSystem)
	if _, err := memlimit.Set(memlimit.WithProvider(available), memlimit.WithRatio(goMemoryShare)); err != nil {
		log.Warn("cannot set a memory limit", "error", err)
	}
}
