package main

import (
	"fmt"
	"runtime"
	"slices"
	"time"
)

// pair is one measurement of each server, taken back to back.
type pair struct{ service, bare result }

func (p pair) ratio() float64 { return p.service.perSecond / p.bare.perSecond }

// summarize returns the median of each figure. The ratio is the median of the
// pairs' own ratios, since only neighbours ran under like conditions.
func summarize(pairs []pair) (middle pair, ratio float64) {
	side := func(of func(pair) result) result {
		return result{
			perSecond: median(pairs, func(p pair) float64 { return of(p).perSecond }),
			p50:       median(pairs, func(p pair) time.Duration { return of(p).p50 }),
			p99:       median(pairs, func(p pair) time.Duration { return of(p).p99 }),
		}
	}
	middle.service = side(func(p pair) result { return p.service })
	middle.bare = side(func(p pair) result { return p.bare })
	return middle, median(pairs, pair.ratio)
}

func median[T float64 | time.Duration](pairs []pair, figure func(pair) T) T {
	values := make([]T, len(pairs))
	for i, p := range pairs {
		values[i] = figure(p)
	}
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}

func printMethod(l load) {
	fmt.Printf("%s on %d connections, for %s after a warm-up of %s; client and server share %d cores.\n",
		l.workload.title, l.connections, l.duration, l.warmup, runtime.NumCPU())
}

func printHeading(store string, stored filling, bytes int64) {
	fmt.Printf("\n%s", store)
	if stored.count > 0 {
		fmt.Printf(", starting with %d %ss stored at %d bytes each", stored.count, stored.workload.unit, bytes/int64(stored.count))
	}
	fmt.Println()
	fmt.Printf("%-6s %16s %7s %7s %16s %7s %7s %7s\n",
		"pair", "service req/s", "p50 ms", "p99 ms", "bare req/s", "p50 ms", "p99 ms", "ratio")
}

func printRow(label string, p pair, ratio float64) {
	fmt.Printf("%-6s %s %s %7.3f\n", label, columns(p.service), columns(p.bare), ratio)
}

func columns(r result) string {
	return fmt.Sprintf("%16.0f %7.2f %7.2f", r.perSecond, r.p50.Seconds()*1000, r.p99.Seconds()*1000)
}

func printRaces(r raceResult, target time.Duration) {
	ms := func(h *histogram, percent int) float64 { return h.percentile(percent).Seconds() * 1000 }
	verdict := "met"
	if r.delays.percentile(99) >= target {
		verdict = "MISSED"
	}
	fmt.Printf("  from a reply to an event  p50 %.1f ms, p99 %.1f ms, worst %.1f ms, of %d; the target for p99, %s, is %s\n",
		ms(r.delays, 50), ms(r.delays, 99), ms(r.delays, 100), r.delays.count(), target, verdict)
	fmt.Printf("  a guess                   p50 %.1f ms, p99 %.1f ms, of %d\n", ms(r.guesses, 50), ms(r.guesses, 99), r.guesses.count())
	kiBEach := func(few, many float64) float64 { return (many - few) / float64(r.many.streams-r.few.streams) / 1024 }
	fmt.Printf("  an idle stream            %.0f KiB of heap and stacks, %.0f KiB resident\n",
		kiBEach(r.few.liveBytes, r.many.liveBytes), kiBEach(r.few.resident, r.many.resident))
	fmt.Printf("  store calls a second      %.0f with %d idle streams, %.0f with %d\n",
		r.few.callsPerSecond, r.few.streams, r.many.callsPerSecond, r.many.streams)
}
