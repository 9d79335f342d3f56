package http

import (
	"crypto/sha256"
	"crypto/subtle"
	"fmt"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"fivesix/internal/apperr"
	"fivesix/internal/calendar"
	"fivesix/internal/ratelimit"
)

const (
	// MinOperatorKeyLen is longer than a player's token, so that a token is not mistaken for a guess at the key.
	MinOperatorKeyLen = 32

	wrongKeysBurst     = 20
	wrongKeysPerSecond = 1

	// operatorContextKey is set in the context of a request that has the right key.
	operatorContextKey = "operator"
)

var errWrongKeys = apperr.RateLimited(fmt.Sprintf("this client has sent too many wrong operator keys, as any bearer token of %d characters or more is taken to be", MinOperatorKeyLen))

// operatorKeys holds hashes, so that a comparison takes the same time whatever the lengths.
type operatorKeys [][sha256.Size]byte

func hashKeys(keys []string) (hashes operatorKeys) {
	for _, key := range keys {
		hashes = append(hashes, sha256.Sum256([]byte(key)))
	}
	return hashes
}

func (k operatorKeys) include(token string) bool {
	sent, matches := sha256.Sum256([]byte(token)), 0
	for _, key := range k {
		matches |= subtle.ConstantTimeCompare(sent[:], key[:])
	}
	return matches == 1
}

func isOperator(c echo.Context) bool { return c.Get(operatorContextKey) != nil }

// recogniseOperator marks a request that has the key, and limits each client's wrong keys.
// It covers every route, because the key's exemption from the rate limit shows on all of
// them. A client that has reached the limit is refused the right key too, or it could go
// on guessing until the reply changed.
func recogniseOperator(keys operatorKeys, limited bool, proxies trustedProxies, clock calendar.Clock) echo.MiddlewareFunc {
	wrongKeys := ratelimit.NewBuckets(wrongKeysPerSecond, wrongKeysBurst)
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		if len(keys) == 0 {
			return next
		}
		return func(c echo.Context) error {
			token, sent := bearerToken(c.Request().Header)
			if !sent || !isMeantAsKey(c.Request(), token) || isHealthCheck(c) {
				return next(c)
			}
			if keys.include(token) {
				c.Set(operatorContextKey, true)
			}
			if !limited {
				return next(c)
			}
			tries := wrongKeys.Of(rateLimitAddr(proxies.client(c.Request())))
			wait := tries.SecondsUntil(clock(), 1)
			if !isOperator(c) {
				wait = tries.Take(clock())
			}
			if wait > 0 {
				return withRetryAfter(c, wait, errWrongKeys)
			}
			return next(c)
		}
	}
}

func isMeantAsKey(request *http.Request, token string) bool {
	return len(token) >= MinOperatorKeyLen || hasPlayerHeader(request) || isAdminPath(request)
}

func isAdminPath(request *http.Request) bool {
	return request.URL.Path == "/admin" || strings.HasPrefix(request.URL.Path, "/admin/")
}

// hideAdmin makes /admin, and all below it, unknown to a server that has no key.
func hideAdmin(keys operatorKeys) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		if len(keys) > 0 {
			return next
		}
		return func(c echo.Context) error {
			if !isAdminPath(c.Request()) {
				return next(c)
			}
			if c.Request().Method == http.MethodOptions {
				return echo.ErrNotFound // at once, or a preflight would be answered
			}
			c.SetHandler(echo.NotFoundHandler) // which comes after the rate limit
			return next(c)
		}
	}
}
