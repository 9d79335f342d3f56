// Package connections bounds what clients hold before the rate limit can see them:
// open connections, and the memory of requests that have not ended.
//
// A listener that only counted, as netutil.LimitListener does, would let whoever
// came first lock everyone else out. This one makes room, by closing a connection
// of the client that holds the most.
package connections

import (
	"context"
	"log/slog"
	"net"
	"net/netip"
)

// The memory that large requests may hold, in all and for each client.
const (
	memoryTotal     = 64 << 20
	memoryPerClient = 32 << 20
)

// Limits are the most that may be held at once. Zero is no limit.
type Limits struct{ Total, PerClient int }

// ForStreams derives the limits for event streams. A quarter of each limit is reserved for ordinary
// requests, and one client may take at most half of the remaining total.
func (l Limits) ForStreams() Limits {
	streams := Limits{Total: l.Total - l.Total/4, PerClient: l.PerClient - l.PerClient/4}
	if streams.Total > 0 {
		streams.PerClient = min(streams.PerClient, max(1, streams.Total/2))
	}
	return streams
}

// Client is whom a connection is counted against.
type Client struct {
	Address netip.Addr
	// IsProxy marks a trusted proxy, to which only the total limits apply.
	IsProxy bool
}

type listener struct {
	*net.TCPListener
	clientOf     func(netip.Addr) Client
	open, memory *budget
	headers      headerThrottle
}

// Limit bounds a listener's connections, and logs each one that it closes. The http.Server that uses
// the listener must set its ConnState hook to this package's ConnState.
func Limit(inner *net.TCPListener, limits Limits, clientOf func(netip.Addr) Client, log *slog.Logger) net.Listener {
	return &listener{
		TCPListener: inner,
		clientOf:    clientOf,
		open:        newBudget(limits, log.With("limit", "connections")),
		memory:      newBudget(Limits{Total: memoryTotal, PerClient: memoryPerClient}, log.With("limit", "request memory")),
		headers:     newHeaderThrottle(log.With("limit", "headers a second")),
	}
}

func (l *listener) Accept() (net.Conn, error) {
	for {
		socket, err := l.AcceptTCP()
		if err != nil {
			return nil, err
		}
		remote, _ := socket.RemoteAddr().(*net.TCPAddr)
		c := &conn{TCPConn: socket, listener: l, client: l.clientOf(remote.AddrPort().Addr().Unmap().WithZone(""))}
		c.ctx, c.cancel = context.WithCancel(context.Background())
		c.touch()
		if l.open.reserve(c, 1) {
			return c, nil
		}
	}
}
