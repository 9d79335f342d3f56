package main

import (
	"sync/atomic"
	"time"
)

const bucketWidth = 10 * time.Microsecond

// histogram counts latencies without allocating, from many goroutines at
// once. Its last bucket also takes everything longer.
type histogram [patience / bucketWidth]atomic.Uint32

func (h *histogram) add(latency time.Duration) {
	h[min(int(latency/bucketWidth), len(h)-1)].Add(1)
}

func (h *histogram) count() int {
	total := 0
	for i := range h {
		total += int(h[i].Load())
	}
	return total
}

// percentile returns the latency that percent of the requests stayed under,
// rounded up to a whole bucket.
func (h *histogram) percentile(percent int) time.Duration {
	rank := (h.count()*percent + 99) / 100
	buckets := 0
	for seen := 0; seen < rank; buckets++ {
		seen += int(h[buckets].Load())
	}
	return time.Duration(buckets) * bucketWidth
}
