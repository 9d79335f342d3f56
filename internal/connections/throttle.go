package connections

import (
	"context"
	"log/slog"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"
)

const (
	// linesPerSecond take about a twentieth of a core to parse.
	linesPerSecond      = 50_000
	linesBurst          = 16 << 10 // more than the longest headers have
	maxThrottleWait     = 2 * time.Second
	maxThrottledClients = 1024
)

// headerThrottle slows a client that sends thousands of header lines. Parsing them costs a hundred
// times an ordinary request, and happens before the rate limiter runs.
type headerThrottle struct {
	buckets *lru.Cache[Client, *rate.Limiter]
	log     *slog.Logger
}

func newHeaderThrottle(log *slog.Logger) headerThrottle {
	buckets, _ := lru.New[Client, *rate.Limiter](maxThrottledClients) // fails only on a size under 1
	return headerThrottle{buckets: buckets, log: log}
}

// admit waits until c may have so many lines parsed. If that would take too long, it
// closes c and returns false.
func (p headerThrottle) admit(c *conn, lines int) bool {
	bucket, known := p.buckets.Get(c.client)
	if !known {
		bucket = rate.NewLimiter(linesPerSecond, linesBurst)
		p.buckets.Add(c.client, bucket)
	}
	ctx, cancel := context.WithTimeout(c.ctx, maxThrottleWait)
	defer cancel()
	if bucket.WaitN(ctx, min(lines, linesBurst)) != nil && !c.isClosed() {
		c.evict(p.log)
	}
	return !c.isClosed()
}
