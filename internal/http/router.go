package http

import (
	"errors"
	"log/slog"
	"net/http"
	"net/netip"
	"slices"

	"github.com/labstack/echo/v4"

	"fivesix/internal/apperr"
	"fivesix/internal/auth"
	"fivesix/internal/players"
	"fivesix/internal/ratelimit"
)

var (
	errTokenNeeded    = apperr.Unauthorized("this needs a token from POST /players, sent as Authorization: Bearer TOKEN")
	errKeyNeeded      = apperr.Unauthorized("this needs the operator's key, sent as Authorization: Bearer KEY")
	errKeyNeededToAct = apperr.Unauthorized("the header Fivesix-Player needs the operator's key, sent as Authorization: Bearer KEY")
	errPlayerNeeded   = apperr.Unauthorized("with the operator's key, this needs the header Fivesix-Player to say whom it is for")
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
	hasOperator                bool
	limiter                    *ratelimit.Limiter // nil if the rate limit is off
	pageThrottle, docsThrottle byteThrottle
	files                      *fileCache
	streams                    *streams
}

// GET binds a route for HEAD as well.
func (r *router) GET(path string, handler echo.HandlerFunc) {
	r.Match([]string{http.MethodGet, http.MethodHead}, path, handler)
}

// useChain puts middleware before every route, the first outermost.
// It chains them once; Echo's Use would chain them again for each request.
func (r *router) useChain(steps ...echo.MiddlewareFunc) {
	chain := func(c echo.Context) error { return c.Handler()(c) }
	for _, step := range slices.Backward(steps) {
		chain = step(chain)
	}
	r.Use(func(echo.HandlerFunc) echo.HandlerFunc { return chain })
}

// needsOperatorKey refuses a request that does not have the operator's key.
func (r *router) needsOperatorKey(handler echo.HandlerFunc) echo.HandlerFunc {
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

// needsToken rejects anonymous and banned callers. Here and below, the operator's key with
// Fivesix-Player counts as that player's token.
func (r *router) needsToken(handler callerHandler) echo.HandlerFunc {
	return r.needsTokenEvenIfBanned(func(c echo.Context, caller auth.Caller) error {
		if caller.Banned {
			return auth.ErrBanned
		}
		return handler(c, caller)
	})
}

// needsTokenEvenIfBanned is for export and deletion, which banned players may still use.
func (r *router) needsTokenEvenIfBanned(handler callerHandler) echo.HandlerFunc {
	return func(c echo.Context) error {
		caller, err := r.authenticate(c)
		if err != nil {
			return err
		}
		return handler(c, caller)
	}
}

// allowsToken takes a request with no token, or with only the operator's key, as anonymous.
// It still refuses a wrong token.
func (r *router) allowsToken(handler callerHandler) echo.HandlerFunc {
	withToken := r.needsToken(handler)
	return func(c echo.Context) error {
		if _, sent := bearerToken(c.Request().Header); sent && !isOperator(c) || hasPlayerHeader(c.Request()) {
			return withToken(c)
		}
		return handler(c, r.anonymousCaller(c))
	}
}

// ifImpersonating chooses a handler by whether the request has the Fivesix-Player header.
func (r *router) ifImpersonating(acting callerHandler, otherwise echo.HandlerFunc) echo.HandlerFunc {
	forPlayer := r.needsToken(acting)
	return func(c echo.Context) error {
		if hasPlayerHeader(c.Request()) {
			return forPlayer(c)
		}
		return otherwise(c)
	}
}

func (r *router) authenticate(c echo.Context) (auth.Caller, error) {
	if hasPlayerHeader(c.Request()) {
		return r.impersonate(c)
	}
	token, err := playersToken(c)
	if err != nil {
		return auth.Caller{}, err
	}
	caller, err := r.players.Authenticate(c.Request().Context(), token)
	if errors.Is(err, auth.ErrUnauthorized) {
		r.revokeQuota(c, token)
	}
	if err != nil {
		return auth.Caller{}, err
	}
	return r.withPlayerQuota(c, caller, token), nil
}

func playersToken(c echo.Context) (string, error) {
	token, sent := bearerToken(c.Request().Header)
	if !sent {
		return "", errTokenNeeded
	}
	if isOperator(c) {
		return "", errPlayerNeeded
	}
	return token, nil
}

func (r *router) impersonate(c echo.Context) (auth.Caller, error) {
	if !isOperator(c) {
		return auth.Caller{}, errKeyNeededToAct
	}
	id, err := externalID(c.Request().Header)
	if err != nil {
		return auth.Caller{}, err
	}
	caller, err := r.players.Impersonate(c.Request().Context(), id)
	caller.ClientAddr = auth.SyntheticAddr(caller.ID)
	return caller, err
}

func (r *router) clientOf(c echo.Context) netip.Addr {
	return rateLimitAddr(r.proxies.client(c.Request()))
}
