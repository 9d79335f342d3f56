package terminal

import (
	"net/http"
	"sync"
	"time"
)

// serverClock tells the server's time, whatever this machine's clock is set to. A reply's Date
// is rounded down and takes time to arrive, so the estimate is never ahead, and the Date that
// puts it latest is the best.
type serverClock struct {
	mu       sync.Mutex
	date     time.Time
	received time.Time // used only for its monotonic reading
}

func (c *serverClock) observe(header http.Header) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if date, err := http.ParseTime(header.Get("Date")); err == nil && (c.date.IsZero() || date.After(c.estimate())) {
		c.date, c.received = date, time.Now()
	}
}

func (c *serverClock) estimate() time.Time {
	if c.date.IsZero() {
		return time.Now()
	}
	return c.date.Add(time.Since(c.received))
}

// secondsUntil rounds up, so it is 0 only once the moment has come.
func (c *serverClock) secondsUntil(moment time.Time) int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return max(0, int((moment.Sub(c.estimate())+time.Second-1)/time.Second))
}
