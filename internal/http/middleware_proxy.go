package http

import (
	"log/slog"
	"sync"

	"github.com/labstack/echo/v4"
)

// noticeUnnamedProxy warns of the first X-Forwarded-For that is ignored. Anyone can send that
// header, so a public address does not use up the warning for a private one, as a proxy's usually is.
func noticeUnnamedProxy(proxies trustedProxies, log *slog.Logger) echo.MiddlewareFunc {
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
