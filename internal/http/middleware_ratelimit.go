package http

import (
	"math"
	"net/netip"
	"strconv"
	"sync"
	"time"

	"fivesix/internal/calendar"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"github.com/labstack/echo/v4"
	"golang.org/x/time/rate"
)

// limitRate refuses a client's requests beyond so many a second, or none for 0.
// Bursts may be twice as many. Health checks and the operator are exempt.
func limitRate(perSecond float64, proxies trustedProxies, clock calendar.Clock) echo.MiddlewareFunc {
	limiter := newLimiter(perSecond, max(1, int(2*perSecond)))
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if perSecond == 0 || isHealthCheck(c) || isOperator(c) {
				return next(c)
			}
			if wait := limiter.take(subscriberOf(proxies.client(c.Request())), clock()); wait > 0 {
				return refuseFor(c, wait, errRateLimited)
			}
			return next(c)
		}
	}
}

func refuseFor(c echo.Context, seconds int, refusal error) error {
	c.Response().Header().Set(echo.HeaderRetryAfter, strconv.Itoa(seconds))
	return refusal
}

// mostClients bounds a limiter's memory. Past it, the client that has been
// quiet for longest is forgotten, and comes back to a full bucket.
const mostClients = 1 << 16

// limiter keeps a token bucket for each client.
type limiter struct {
	perSecond float64
	burst     int
	mu        sync.Mutex
	buckets   *simplelru.LRU[netip.Addr, *rate.Limiter]
}

func newLimiter(perSecond float64, burst int) *limiter {
	buckets, _ := simplelru.NewLRU[netip.Addr, *rate.Limiter](mostClients, nil) // fails only on a size under 1
	return &limiter{perSecond: perSecond, burst: burst, buckets: buckets}
}

func (l *limiter) bucketOf(client netip.Addr) *rate.Limiter {
	l.mu.Lock()
	defer l.mu.Unlock()
	bucket, known := l.buckets.Get(client)
	if !known {
		bucket = rate.NewLimiter(rate.Limit(l.perSecond), l.burst)
		l.buckets.Add(client, bucket)
	}
	return bucket
}

// take spends one of the client's tokens and returns 0, or else returns the
// seconds until there is one.
func (l *limiter) take(client netip.Addr, now time.Time) (wait int) {
	bucket := l.bucketOf(client)
	if bucket.AllowN(now, 1) {
		return 0
	}
	return max(1, l.secondsUntilOne(bucket, now))
}

// peek is take, but spends nothing.
func (l *limiter) peek(client netip.Addr, now time.Time) (wait int) {
	return max(0, l.secondsUntilOne(l.bucketOf(client), now))
}

func (l *limiter) secondsUntilOne(bucket *rate.Limiter, now time.Time) int {
	return int(math.Ceil((1 - bucket.TokensAt(now)) / l.perSecond))
}
