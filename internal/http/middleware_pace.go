package http

import (
	"context"
	"io"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"
	"golang.org/x/time/rate"
)

const (
	// smallBody is more than any request needs, and is not paced.
	smallBody = 4 << 10
	// bodyBytesPerRequest turns the rate limit into a pace, of about 1 MB a second by default.
	bodyBytesPerRequest = 10 << 10
	slowestPace         = 100 * bodyBytesPerRequest
	bodyBytesAtOnce     = 4 * largestBody
	longestPause        = 5 * time.Second
)

// paceLargeBodies makes a client's large bodies wait their turn. The rate limit counts
// each as one request, though 64 KiB of nested objects or of loose accents take
// milliseconds to read. It does nothing if the rate limit is off.
func paceLargeBodies(rateLimit float64, proxies trustedProxies) echo.MiddlewareFunc {
	limiter := newLimiter(max(rateLimit*bodyBytesPerRequest, slowestPace), bodyBytesAtOnce)
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			request := c.Request()
			isChunked := request.ContentLength < 0
			if rateLimit == 0 || request.ContentLength <= smallBody && !isChunked {
				return next(c)
			}
			// net/http looks at the body of its own request afterwards, so this is a copy.
			paced := *request
			paced.Body = &pacedBody{ReadCloser: request.Body, c: c, allowance: limiter.bucketOf(subscriberOf(proxies.client(request)))}
			c.SetRequest(&paced)
			return next(c)
		}
	}
}

// pacedBody waits at its end, when its size is known and nothing has been parsed.
type pacedBody struct {
	io.ReadCloser
	c         echo.Context
	allowance *rate.Limiter
	size      int
}

func (b *pacedBody) Read(buffer []byte) (int, error) {
	n, err := b.ReadCloser.Read(buffer)
	b.size += n
	if err != io.EOF || b.size <= smallBody || b.size > largestBody {
		return n, err
	}
	// The request's own context would also end for a client that has only finished
	// sending, and awaits the reply. WaitN fails at once if it would miss the deadline.
	ctx, cancel := context.WithTimeout(context.Background(), longestPause)
	defer cancel()
	if b.allowance.WaitN(ctx, b.size) != nil {
		b.c.Response().Header().Set(echo.HeaderRetryAfter, strconv.Itoa(int(longestPause.Seconds())))
		return n, errRateLimited
	}
	return n, err
}
