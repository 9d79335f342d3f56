package http

import (
	"log/slog"
	"sync"

	"github.com/labstack/echo/v4"
)

// warnUntrustedProxy logs the first X-Forwarded-For from an untrusted peer. It warns once for public peers and once for
// private ones, so that a stranger's header cannot suppress the warning about a real proxy.
func warnUntrustedProxy(proxies trustedProxies, log *slog.Logger) echo.MiddlewareFunc {
	var private, public sync.Once
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if c.Request().Header[echo.HeaderXForwardedFor] == nil {
				return next(c)
			}
			peer := parseAddr(c.Request().RemoteAddr)
			if proxies.contain(peer) {
				return next(c)
			}
			once := &public
			if peer.IsPrivate() || peer.IsLoopback() {
				once = &private
			}
			once.Do(func() {
				log.Warn("X-Forwarded-For came from an address that is not a trusted proxy, so all its clients share one address's limits; "+
					"if the proxy is yours, add this address to --trusted-proxies (FIVESIX_TRUSTED_PROXIES)", "address", peer.String())
			})
			return next(c)
		}
	}
}
