// Package http is the service's HTTP face: routes, decoding, errors and
// limits. It is the only package that knows Echo.
package http

import (
	"context"
	"io"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"fivesix/internal/play"
)

// Config is what the operator chooses.
type Config struct {
	LogOutput      io.Writer // required; takes whole JSON lines, from many goroutines
	LogLevel       slog.Level
	RateLimit      float64 // requests a second per client, or 0 for no limit
	TrustedProxies []netip.Prefix
	CORSOrigins    []string
	App            fs.FS // the built front end
	// Observe, if set, is told of each request. The route is one of a fixed set.
	Observe func(route string, status int, took time.Duration)
}

type handlers struct {
	play    *play.Service
	log     *slog.Logger
	observe func(route string, status int, took time.Duration)
	proxies trustedProxies
	cors    echo.HandlerFunc

	requests, creations *limiter

	logOutput  io.Writer
	logLevel   slog.Level
	routeNames map[route]string
	date       dateHeader
}

// NewServer makes a server that is ready to be given a listener.
func NewServer(service *play.Service, log *slog.Logger, config Config) *http.Server {
	router := newRouter(service, log, config)
	return &http.Server{
		Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if len(r.URL.Path) > 1 { // /games/ is /games
				r.URL.Path = strings.TrimSuffix(r.URL.Path, "/")
			}
			router.ServeHTTP(w, r)
		}),
		ConnContext: func(ctx context.Context, conn net.Conn) context.Context {
			return withPeer(ctx, conn.RemoteAddr().String())
		},
		ReadTimeout:    15 * time.Second, // for the headers too
		WriteTimeout:   30 * time.Second,
		IdleTimeout:    2 * time.Minute,
		MaxHeaderBytes: 16 << 10,
		ErrorLog:       slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
}

func newRouter(service *play.Service, log *slog.Logger, config Config) *echo.Echo {
	h := &handlers{
		logOutput: config.LogOutput, logLevel: config.LogLevel, routeNames: map[route]string{},
		play: service, log: log, observe: config.Observe, proxies: config.TrustedProxies, cors: allowOrigins(config.CORSOrigins),
		requests: newLimiter(config.RateLimit), creations: newLimiter(config.RateLimit / 10),
	}
	e := echo.New()
	e.Use(h.front)
	get := func(path string, handler echo.HandlerFunc) {
		e.Match([]string{http.MethodGet, http.MethodHead}, path, handler)
	}

	e.POST("/games", h.anyone(h.createGame), h.limitCreation)
	get("/games/:id", h.anyone(h.getGame))
	e.POST("/games/:id/guesses", h.anyone(h.guess))
	e.POST("/games/:id/resign", h.anyone(h.resign))
	e.POST("/games/:id/hints", h.anyone(h.hint))
	get("/games/:id/analysis", h.anyone(h.analysis))
	e.POST("/simulations", simulate)
	get("/languages", h.languages)

	e.POST("/players", h.createPlayer, h.limitCreation)
	get("/players/me", h.player(getPlayer))
	e.PATCH("/players/me", h.player(h.renamePlayer))
	e.DELETE("/players/me", h.player(h.deletePlayer))
	e.POST("/players/me/token", h.replaceToken)
	get("/players/me/games", h.player(h.pastGames))
	get("/players/me/stats", h.player(h.statistics))

	e.POST("/puzzles", h.player(h.createPuzzle), h.limitCreation)
	get("/puzzles/daily", h.anyone(h.daily))
	get("/puzzles/:id", h.anyone(h.getPuzzle))
	get("/puzzles/:id/results", h.anyone(h.results))

	get(healthPath, health)
	get(readyPath, h.ready)
	get(specPath, spec)
	get(docsPath, docsPage)
	get(docsPath+"/:file", docsFile)

	app := &app{files: config.App}
	get("/", app.page)
	get("/assets/:file", app.asset)

	for _, served := range e.Routes() {
		h.routeNames[route{served.Method, served.Path}] = served.Method + " " + served.Path
	}
	return e
}
