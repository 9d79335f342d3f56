package http

import (
	"context"
	"net/http"
	"net/netip"
	"strconv"
	"sync"
	"time"

	"github.com/labstack/echo/v4"

	"fivesix/internal/apperr"
	"fivesix/internal/connections"
)

const (
	// defaultHeartbeat keeps a quiet stream from a proxy's timeout, which in nginx is 60 s.
	defaultHeartbeat = 15 * time.Second
	// streamWriteTimeout is how long one write may wait for a reader that has stopped.
	streamWriteTimeout = 10 * time.Second
)

var (
	errClientStreams = apperr.RateLimited("this client has as many streams open as it may; poll instead")
	errAllStreams    = apperr.Busy("the server has as many streams open as it may; poll instead")
)

// streams counts the replies that are server-sent events, and ends them at shutdown.
//
// The listener counts their connections too, but never finds one idle, and cannot tell apart
// the clients of a proxy.
type streams struct {
	limits    connections.Limits
	heartbeat time.Duration
	serving   context.Context
	shutDown  context.CancelFunc

	mu       sync.Mutex
	total    int
	byClient map[netip.Addr]int
}

func newStreams(limits connections.Limits, heartbeat time.Duration) *streams {
	s := &streams{limits: limits.ForStreams(), heartbeat: heartbeat, byClient: map[netip.Addr]int{}}
	s.serving, s.shutDown = context.WithCancel(context.Background())
	return s
}

// stream is one reply.
type stream struct {
	parent    *streams
	client    netip.Addr
	c         echo.Context
	keepAlive *time.Ticker
}

// open counts a stream against the limits, and writes nothing. The caller must close the stream.
func (s *streams) open(c echo.Context, client netip.Addr) (*stream, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.limits.PerClient > 0 && s.byClient[client] >= s.limits.PerClient {
		c.Response().Header().Set(echo.HeaderRetryAfter, strconv.Itoa(unavailableForSeconds))
		return nil, errClientStreams
	}
	if s.limits.Total > 0 && s.total >= s.limits.Total {
		return nil, errAllStreams
	}
	s.total++
	s.byClient[client]++
	return &stream{parent: s, client: client, c: c, keepAlive: time.NewTicker(s.heartbeat)}, nil
}

func (s *stream) close() {
	s.keepAlive.Stop()
	s.parent.mu.Lock()
	defer s.parent.mu.Unlock()
	s.parent.total--
	if s.parent.byClient[s.client]--; s.parent.byClient[s.client] == 0 {
		delete(s.parent.byClient, s.client)
	}
}

// begin writes the headers, and reports whether events may follow.
func (s *stream) begin() bool {
	connections.ShrinkSendBuffer(s.c.Request().Context())
	header := s.c.Response().Header()
	header.Set(echo.HeaderContentType, "text/event-stream")
	header.Set(echo.HeaderCacheControl, "no-store")
	header.Set("X-Accel-Buffering", "no") // or nginx would hold events back
	s.c.Response().WriteHeader(http.StatusOK)
	return s.c.Request().Method != http.MethodHead
}

// send reports whether the reader is still there.
func (s *stream) send(parts ...[]byte) bool {
	// Echo's own Flush hides a failure.
	control := http.NewResponseController(s.c.Response().Writer)
	if control.SetWriteDeadline(time.Now().Add(streamWriteTimeout)) != nil {
		return false
	}
	for _, part := range parts {
		if _, err := s.c.Response().Write(part); err != nil {
			return false
		}
	}
	// The later deadline is for the last chunk, should the stream end before the next write.
	return control.Flush() == nil && control.SetWriteDeadline(time.Now().Add(s.parent.heartbeat+streamWriteTimeout)) == nil
}

// awaitNext keeps a stream alive until there is an update. It returns false if the reader
// has gone, or the server is shutting down.
func awaitNext[T any](s *stream, updates <-chan T) (none T, open bool) {
	for {
		select {
		case update := <-updates:
			return update, true
		case <-s.keepAlive.C:
			if !s.send([]byte(":\n\n")) {
				return none, false
			}
		case <-s.c.Request().Context().Done():
			return none, false
		case <-s.parent.serving.Done():
			return none, false
		}
	}
}
