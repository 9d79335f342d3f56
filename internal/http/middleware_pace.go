package http

import (
	"cmp"
	"context"
	"io"
	"time"

	"github.com/labstack/echo/v4"

	"fivesix/internal/ratelimit"
)

const (
	// smallBody is more than any request needs, and is not paced.
	smallBody = 4 << 10
	// bodyBytesPerRequest turns the rate limit into a pace, of about 1 MB a second by default.
	bodyBytesPerRequest = 10 << 10
	bodyBytesAtOnce     = 4 * largestBody
	longestPause        = 5 * time.Second
)

// pace makes a client wait for its turn to send or fetch many bytes.
type pace struct {
	buckets *ratelimit.Buckets // nil if the rate limit is off
	proxies trustedProxies
}

// newPace allows so many bytes for each request of the rate limit. A limit below the
// default of 100 does not slow it further.
func newPace(rateLimit, bytesPerRequest, bytesAtOnce float64, proxies trustedProxies) pace {
	if rateLimit == 0 {
		return pace{}
	}
	return pace{buckets: ratelimit.NewBuckets(max(rateLimit, 100)*bytesPerRequest, bytesAtOnce), proxies: proxies}
}

// wait refuses at once if it would have to wait for longer than longestPause.
func (p pace) wait(c echo.Context, bytes int) error {
	if p.buckets == nil || isOperator(c) {
		return nil
	}
	// The request's own context would also end for a client that has only finished
	// sending, and awaits the reply.
	ctx, cancel := context.WithTimeout(context.Background(), longestPause)
	defer cancel()
	if p.buckets.Of(subscriberOf(p.proxies.client(c.Request()))).WaitN(ctx, bytes) != nil {
		return ratelimit.Exceeded{Seconds: int(longestPause.Seconds())}
	}
	return nil
}

// paceLargeBodies makes a client's large bodies wait their turn. The rate limit counts
// each as one request, though 64 KiB of nested objects or of loose accents take
// milliseconds to read. It does nothing if the rate limit is off.
func paceLargeBodies(rateLimit float64, proxies trustedProxies) echo.MiddlewareFunc {
	pace := newPace(rateLimit, bodyBytesPerRequest, bodyBytesAtOnce, proxies)
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			request := c.Request()
			isChunked := request.ContentLength < 0
			if rateLimit == 0 || request.ContentLength <= smallBody && !isChunked {
				return next(c)
			}
			// net/http looks at the body of its own request afterwards, so this is a copy.
			paced := *request
			paced.Body = &pacedBody{ReadCloser: request.Body, c: c, pace: pace}
			c.SetRequest(&paced)
			return next(c)
		}
	}
}

// pacedBody waits at its end, when its size is known and nothing has been parsed.
type pacedBody struct {
	io.ReadCloser
	c    echo.Context
	pace pace
	size int
}

func (b *pacedBody) Read(buffer []byte) (int, error) {
	n, err := b.ReadCloser.Read(buffer)
	b.size += n
	if err != io.EOF || b.size <= smallBody || b.size > largestBody {
		return n, err
	}
	return n, cmp.Or(b.pace.wait(b.c, b.size), err)
}
