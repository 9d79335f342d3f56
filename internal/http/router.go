package http

import (
	"log/slog"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"fivesix/internal/auth"
	"fivesix/internal/players"
)

// router is what a feature binds its routes to.
type router struct {
	*echo.Echo
	players   *players.Service
	proxies   trustedProxies
	siteName  string
	publicURL string // with no final slash, or empty
	log       *slog.Logger
	// hasOperator is whether a key is set. If not, hideAdmin answers for all of /admin.
	hasOperator bool
	// limitCreation is the lower rate limit, for routes that add to the store.
	limitCreation echo.MiddlewareFunc
	filePace      pace
}

// GET binds a route for HEAD as well.
func (r *router) GET(path string, handler echo.HandlerFunc) {
	r.Match([]string{http.MethodGet, http.MethodHead}, path, handler)
}

// sendEveryRequestThrough puts middleware before every route, the first outermost.
// It chains them once; Echo's Use would chain them again for each request.
func (r *router) sendEveryRequestThrough(steps ...echo.MiddlewareFunc) {
	chain := func(c echo.Context) error { return c.Handler()(c) }
	for _, step := range slices.Backward(steps) {
		chain = step(chain)
	}
	r.Use(func(echo.HandlerFunc) echo.HandlerFunc { return chain })
}

// needsKey refuses a request that does not have the operator's key.
func (r *router) needsKey(handler echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if !isOperator(c) {
			return errKeyNeeded
		}
		return handler(c)
	}
}

// logChange records what the operator has done. The details are pairs of a name and a
// value, and must hold no secret word.
func (r *router) logChange(c echo.Context, action string, details ...any) {
	line := []any{"action", action, "client", r.proxies.client(c.Request()).String(), "request_id", requestID(c)}
	r.log.Info("operator", append(line, details...)...)
}

// callerHandler is a handler that is told who is calling.
type callerHandler func(echo.Context, auth.Caller) error

// needsToken refuses a request that has no valid token.
func (r *router) needsToken(handler callerHandler) echo.HandlerFunc {
	return func(c echo.Context) error {
		token, sent := bearerToken(c.Request().Header)
		if !sent {
			return errTokenNeeded
		}
		caller, err := r.players.Authenticate(c.Request().Context(), token)
		if err != nil {
			return err
		}
		caller.Client = subscriberOf(r.proxies.client(c.Request()))
		return handler(c, caller)
	}
}

// allowsToken takes a request with no token as anonymous. It still refuses a wrong one.
func (r *router) allowsToken(handler callerHandler) echo.HandlerFunc {
	withToken := r.needsToken(handler)
	return func(c echo.Context) error {
		if _, sent := bearerToken(c.Request().Header); sent {
			return withToken(c)
		}
		return handler(c, auth.Caller{Client: subscriberOf(r.proxies.client(c.Request()))})
	}
}
