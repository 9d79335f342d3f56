package http

import (
	"log/slog"
	"net"
	"net/netip"

	"fivesix/internal/connections"
)

// Listen opens a listener whose connections are bounded. A client is the same as for
// the rate limit, except that a trusted proxy's connections all count as its own.
func Listen(addr string, limits connections.Limits, proxies []netip.Prefix, log *slog.Logger) (net.Listener, error) {
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return nil, err
	}
	clientOf := func(remote netip.Addr) connections.Client {
		if trustedProxies(proxies).contain(remote) {
			return connections.Client{Address: remote, IsProxy: true}
		}
		return connections.Client{Address: rateLimitAddr(remote)}
	}
	return connections.Limit(listener.(*net.TCPListener), limits, clientOf, sampled(log, "closed connections")), nil
}
