package http

import (
	"context"
	"io"
	"time"

	"github.com/labstack/echo/v4"

	"fivesix/internal/ratelimit"
)

const (
	// smallBody is more than any request needs, and is not throttled.
	smallBody = 4 << 10
	// bodyBytesPerRequest converts the rate limit to a byte rate: about 1 MB a second by default.
	bodyBytesPerRequest = 10 << 10
	bodyBytesBurst      = 4 * maxBodyBytes
	maxThrottleWait     = 5 * time.Second
)

// byteThrottle limits each client's bytes per second by delaying its requests.
type byteThrottle struct {
	buckets *ratelimit.Buckets // nil if the rate limit is off
	proxies trustedProxies
}

// newByteThrottle allows bytesPerRequest times rateLimit bytes a second. A rateLimit below the default
// of 100 counts as 100.
func newByteThrottle(rateLimit, bytesPerRequest, burstBytes float64, proxies trustedProxies) byteThrottle {
	if rateLimit == 0 {
		return byteThrottle{}
	}
	return byteThrottle{buckets: ratelimit.NewBuckets(max(rateLimit, 100)*bytesPerRequest, burstBytes), proxies: proxies}
}

// wait refuses at once if it would have to wait for longer than maxThrottleWait.
func (p byteThrottle) wait(c echo.Context, bytes int) error {
	if p.buckets == nil || isOperator(c) {
		return nil
	}
	// Not the request's context, which is also cancelled when a client half-closes and waits for the response.
	ctx, cancel := context.WithTimeout(context.Background(), maxThrottleWait)
	defer cancel()
	if p.buckets.Of(rateLimitAddr(p.proxies.client(c.Request()))).WaitN(ctx, bytes) != nil {
		return ratelimit.Exceeded{Seconds: int(maxThrottleWait.Seconds())}
	}
	return nil
}

// throttleLargeBodies delays a client's large bodies. The rate limit counts each as one request, though 64 KiB of
// nested objects or combining marks take milliseconds to parse. It does nothing if the rate limit is off.
func throttleLargeBodies(rateLimit float64, proxies trustedProxies) echo.MiddlewareFunc {
	pace := newByteThrottle(rateLimit, bodyBytesPerRequest, bodyBytesBurst, proxies)
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			request := c.Request()
			isChunked := request.ContentLength < 0
			if rateLimit == 0 || request.ContentLength <= smallBody && !isChunked {
				return next(c)
			}
			// net/http looks at the body of its own request afterwards, so this is a copy.
			paced := *request
			paced.Body = &throttledBody{ReadCloser: request.Body, c: c, throttle: pace}
			c.SetRequest(&paced)
			return next(c)
		}
	}
}

// throttledBody waits at EOF, when the size is known and parsing has not begun.
type throttledBody struct {
	io.ReadCloser
	c        echo.Context
	throttle byteThrottle
	size     int
}

func (b *throttledBody) Read(buffer []byte) (int, error) {
	n, err := b.ReadCloser.Read(buffer)
	b.size += n
	if err != io.EOF || b.size <= smallBody {
		return n, err
	}
	// A list may be larger than the burst.
	for left := b.size; left > 0; left -= maxBodyBytes {
		if err := b.throttle.wait(b.c, min(left, maxBodyBytes)); err != nil {
			return n, err
		}
	}
	return n, err
}
