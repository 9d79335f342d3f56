// Package http is the service's HTTP face, and the only package that knows Echo.
//
// Each feature has a file with its routes at the top, and this file lists them.
// What they share is in files named middleware*, request* and reply*.
package http

import (
	"cmp"
	"io/fs"
	"log/slog"
	"net/http"
	"net/netip"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"fivesix/internal/connections"
	"fivesix/internal/ratelimit"
	"fivesix/internal/services"
)

// Config is what the operator chooses.
type Config struct {
	RateLimit      float64            // requests a second per caller, or 0 for no limit
	Connections    connections.Limits // the listener's, of which streams may take a share
	TrustedProxies []netip.Prefix
	CORSOrigins    []string
	OperatorKeys   []string // with none, there is no operator
	Page           fs.FS    // the built front end, if there is one
	Site           Site
	// Observe, if set, is told of each request. The route is one of a fixed set.
	Observe func(route string, status int, took time.Duration)
	// Tests shorten these two. Zero means the default.
	WriteTimeout time.Duration
	Heartbeat    time.Duration // between the comments of a quiet stream
}

// NewServer makes a server that is ready to be given a listener.
func NewServer(s services.Set, log *slog.Logger, config Config) *http.Server {
	router := newRouter(s, log, config)
	server := NewBaseServer(router, log)
	server.WriteTimeout = cmp.Or(config.WriteTimeout, server.WriteTimeout)
	server.RegisterOnShutdown(router.streams.shutDown) // or Shutdown would wait for them
	return server
}

// writeTimeout is how long a reply may take to be worked out and sent.
const writeTimeout = 30 * time.Second

// NewBaseServer makes an http.Server with the timeouts and limits that the API and metrics listeners share.
func NewBaseServer(handler http.Handler, log *slog.Logger) *http.Server {
	return &http.Server{
		Handler:        handler,
		ReadTimeout:    15 * time.Second, // for the headers too
		WriteTimeout:   writeTimeout,
		IdleTimeout:    2 * time.Minute,
		MaxHeaderBytes: 16 << 10,
		ConnContext:    connections.ConnContext,
		ConnState:      connections.ConnState,
		ErrorLog:       slog.NewLogLogger(sampled(log, "server errors").Handler(), slog.LevelWarn),
	}
}

func newRouter(s services.Set, log *slog.Logger, config Config) *router {
	proxies, keys := trustedProxies(config.TrustedProxies), hashKeys(config.OperatorKeys)
	r := &router{
		Echo: echo.New(), players: s.Players, proxies: proxies, siteName: s.Catalog.SiteName(), publicURL: config.Site.URL,
		log: log, hasOperator: len(keys) > 0,
		streams:      newStreams(config.Connections, cmp.Or(config.Heartbeat, defaultHeartbeat)),
		files:        newFileCache(),
		pageThrottle: newByteThrottle(config.RateLimit, fileBytesPerRequest, pageBytesBurst, proxies),
		docsThrottle: newByteThrottle(config.RateLimit, fileBytesPerRequest, docsBytesBurst, proxies),
	}
	if config.RateLimit > 0 {
		r.limiter = ratelimit.New(config.RateLimit, s.Clock)
	}

	bindGames(r, s.Play, s.Puzzles)
	bindHints(r, s.Hints)
	bindDefinitions(r, s.Play)
	bindSimulations(r)
	bindLanguages(r, s.Catalog)
	bindPlayers(r, s.Players)
	bindDevices(r, s.Players)
	bindSignIn(r, s.Players)
	bindRecovery(r, s.Players)
	bindCookie(r, s.Players)
	bindStatistics(r, s.Statistics)
	bindPuzzles(r, s.Puzzles, s.Clock)
	bindChallenges(r, s.Puzzles)
	bindResults(r, s.Puzzles)
	bindGroups(r, s.Groups)
	bindRaces(r, s.Races)
	export := exportHandlers{players: s.Players, play: s.Play, puzzles: s.Puzzles, groups: s.Groups, lists: s.Lists}
	bindExport(r, export)
	bindModeration(r, s.Moderation, export.get)
	bindSchedule(r, s.Schedule)
	bindLists(r, s.Lists)
	bindOperatorLists(r, s.Lists)
	bindWords(r, s.Lists, s.WordReports)
	bindSite(r, s.Catalog)
	bindHealth(r, s.Health, s.Clock)
	bindDocs(r)
	config.Site.Name, config.Site.NoPlayerLists = s.Catalog.SiteName(), s.Catalog.NoPlayerLists
	bindPage(r, config.Page, config.Site, previewer{catalog: s.Catalog, clock: s.Clock})

	r.Pre(middleware.RemoveTrailingSlash())
	r.useChain(
		assignRequestID,
		recordRequests(r.Routes(), log, config.Observe, proxies, s.Clock),
		sendProblems(sampled(log, "causes of failures")),
		recoverPanics,
		warnUntrustedProxy(proxies, log),
		hideAdmin(keys),
		allowOrigins(config.CORSOrigins, r.hasOperator), // before the limit, or a browser could not read a 429
		recogniseOperator(keys, config.RateLimit > 0, proxies, s.Clock),
		r.limitRate,
		throttleLargeBodies(config.RateLimit, proxies),
	)
	return r
}
