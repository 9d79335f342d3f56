// Package http is the service's HTTP face: routes, decoding, errors and
// limits. It is the only package that knows Echo.
package http

import (
	"log/slog"
	"net/http"
	"net/netip"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"fivesix/internal/play"
)

// Config is what the operator chooses.
type Config struct {
	RateLimit      float64 // requests a second per client, or 0 for no limit
	TrustedProxies []netip.Prefix
	CORSOrigins    []string
}

type handlers struct {
	play    *play.Service
	log     *slog.Logger
	proxies trustedProxies
}

// NewServer makes a server that is ready to be given a listener.
func NewServer(service *play.Service, log *slog.Logger, config Config) *http.Server {
	return &http.Server{
		Handler:           newRouter(service, log, config),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       15 * time.Second,
		WriteTimeout:      30 * time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    16 << 10,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
}

func newRouter(service *play.Service, log *slog.Logger, config Config) *echo.Echo {
	h := &handlers{play: service, log: log, proxies: config.TrustedProxies}
	e := echo.New()
	e.HTTPErrorHandler = h.sendError
	e.Pre(middleware.RemoveTrailingSlash())
	// CORS comes before the limit, or a browser could not read a 429.
	e.Use(h.observe, allowOrigins(config.CORSOrigins), h.limit(config.RateLimit))
	creation := h.limit(config.RateLimit / 10)
	get := func(path string, handler echo.HandlerFunc) {
		e.Match([]string{http.MethodGet, http.MethodHead}, path, handler)
	}

	e.POST("/games", h.createGame, creation)
	get("/games/:id", h.getGame)
	e.POST("/games/:id/guesses", h.guess)
	e.POST("/games/:id/resign", h.resign)
	e.POST("/simulations", simulate)

	get(healthPath, health)
	get(readyPath, h.ready)
	get(specPath, spec)
	get(docsPath, docsPage)
	get(docsPath+"/:file", docsFile)
	return e
}

func allowOrigins(origins []string) echo.MiddlewareFunc {
	if len(origins) == 0 {
		return passThrough // Echo would take no origins to mean all
	}
	return middleware.CORSWithConfig(middleware.CORSConfig{
		AllowOrigins:  origins,
		AllowHeaders:  []string{echo.HeaderAuthorization, echo.HeaderContentType, headerIdempotencyKey, headerIfNoneMatch},
		ExposeHeaders: []string{"ETag", echo.HeaderLocation, echo.HeaderRetryAfter, echo.HeaderXRequestID},
		MaxAge:        7200, // the longest that Chromium honours
	})
}

func passThrough(next echo.HandlerFunc) echo.HandlerFunc { return next }
