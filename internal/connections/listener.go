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
	memoryInAll     = 64 << 20
	memoryPerClient = 32 << 20
)

// Limits are the most that may be held at once. Zero is no limit.
type Limits struct{ InAll, PerClient int }

// ForStreams is how many of the connections may be replies that do not end. A quarter, in all
// and of each client's, are kept for ordinary requests. No one client may take more than half of the rest.
func (l Limits) ForStreams() Limits {
	streams := Limits{InAll: l.InAll - l.InAll/4, PerClient: l.PerClient - l.PerClient/4}
	if streams.InAll > 0 {
		streams.PerClient = min(streams.PerClient, max(1, streams.InAll/2))
	}
	return streams
}

// Client is whom a connection is counted against.
type Client struct {
	Address netip.Addr
	// IsProxy marks one that speaks for many, and is bound only by the limits in all.
	IsProxy bool
}

type listener struct {
	*net.TCPListener
	clientOf     func(netip.Addr) Client
	open, memory *pool
	headers      pacer
}

// Limit bounds a listener's connections, and logs each one that it closes. The
// server that is given the listener must have Track as its ConnState.
func Limit(inner *net.TCPListener, limits Limits, clientOf func(netip.Addr) Client, log *slog.Logger) net.Listener {
	return &listener{
		TCPListener: inner,
		clientOf:    clientOf,
		open:        newPool(limits, log.With("limit", "connections")),
		memory:      newPool(Limits{InAll: memoryInAll, PerClient: memoryPerClient}, log.With("limit", "request memory")),
		headers:     newPacer(log.With("limit", "headers a second")),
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
		c.lifetime, c.end = context.WithCancel(context.Background())
		c.touch()
		if l.open.hold(c, 1) {
			return c, nil
		}
	}
}
