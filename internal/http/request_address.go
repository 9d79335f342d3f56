package http

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"
)

// trustedProxies are the networks whose X-Forwarded-For is believed.
type trustedProxies []netip.Prefix

func (t trustedProxies) contain(addr netip.Addr) bool {
	return slices.ContainsFunc(t, func(network netip.Prefix) bool { return network.Contains(addr) })
}

// client is the address of the nearest sender that is not a trusted proxy. Whatever
// stands further left in X-Forwarded-For is that sender's own claim, and is ignored.
func (t trustedProxies) client(request *http.Request) netip.Addr {
	client := parseAddr(request.RemoteAddr)
	if !t.contain(client) {
		return client
	}
	hops := strings.Split(strings.Join(request.Header[echo.HeaderXForwardedFor], ","), ",")
	for _, hop := range slices.Backward(hops) {
		sender := parseAddr(strings.TrimSpace(hop))
		if !sender.IsValid() || !t.contain(client) {
			break
		}
		client = sender
	}
	return client
}

// rateLimitAddr masks an IPv6 address to its /64, because one subscriber can use any address in that range.
func rateLimitAddr(addr netip.Addr) netip.Addr {
	if addr.Is6() {
		return netip.PrefixFrom(addr, 64).Masked().Addr()
	}
	return addr
}

// parseAddr takes an address with or without a port, as proxies send both.
func parseAddr(text string) netip.Addr {
	withPort, err := netip.ParseAddrPort(text)
	addr := withPort.Addr()
	if err != nil {
		addr, _ = netip.ParseAddr(strings.Trim(text, "[]"))
	}
	return addr.Unmap().WithZone("")
}
