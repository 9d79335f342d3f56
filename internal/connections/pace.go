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
	linesPerSecond = 50_000
	linesAtOnce    = 16 << 10 // more than the longest headers have
	longestPause   = 2 * time.Second
	mostPaced      = 1024
)

// pacer slows down a client that sends headers by the thousand. They cost a hundred
// times as much as an ordinary request, before the rate limit can refuse them.
type pacer struct {
	buckets *lru.Cache[Client, *rate.Limiter]
	log     *slog.Logger
}

func newPacer(log *slog.Logger) pacer {
	buckets, _ := lru.New[Client, *rate.Limiter](mostPaced) // fails only on a size under 1
	return pacer{buckets: buckets, log: log}
}

// admit waits until c may have so many lines parsed. If that would take too long, it
// closes c and returns false.
func (p pacer) admit(c *conn, lines int) bool {
	bucket, known := p.buckets.Get(c.client)
	if !known {
		bucket = rate.NewLimiter(linesPerSecond, linesAtOnce)
		p.buckets.Add(c.client, bucket)
	}
	ctx, cancel := context.WithTimeout(c.lifetime, longestPause)
	defer cancel()
	if bucket.WaitN(ctx, min(lines, linesAtOnce)) != nil && !c.isClosed() {
		c.evict(p.log)
	}
	return !c.isClosed()
}
