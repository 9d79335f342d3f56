package http

import (
	"strconv"

	"github.com/labstack/echo/v4"

	"fivesix/internal/auth"
)

// limitRate counts a request before anything is read from the store. Front-end files are throttled by bytes instead.
func (r *router) limitRate(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if r.isUnlimited(c) || isHealthCheck(c) {
			return next(c)
		}
		admit := r.admitRequest
		if isFrontendRoute(c) {
			admit = r.admitFile
		}
		if err := admit(c); err != nil {
			return err
		}
		return next(c)
	}
}

func (r *router) isUnlimited(c echo.Context) bool { return r.limiter == nil || isOperator(c) }

func (r *router) admitRequest(c echo.Context) error {
	if token, sent := bearerToken(c.Request().Header); sent {
		return r.limiter.Lookup(r.clientOf(c), token).SpendRequest()
	}
	return r.limiter.Anonymous(r.clientOf(c)).SpendRequest()
}

// anonymousCaller is the caller of an unauthenticated request.
func (r *router) anonymousCaller(c echo.Context) auth.Caller {
	caller := auth.Caller{ClientAddr: r.clientOf(c)}
	if !r.isUnlimited(c) {
		caller.Quota = r.limiter.Anonymous(caller.ClientAddr)
	}
	return caller
}

// withPlayerQuota gives a player their own quota. The token must have just been created or verified.
func (r *router) withPlayerQuota(c echo.Context, player auth.Caller, token string) auth.Caller {
	player.ClientAddr = r.clientOf(c)
	if !r.isUnlimited(c) {
		player.Quota = r.limiter.Grant(player.ClientAddr, token)
	}
	return player
}

func (r *router) revokeQuota(c echo.Context, token string) {
	if !r.isUnlimited(c) {
		r.limiter.Revoke(r.clientOf(c), token)
	}
}

// spendSignUp rate-limits a new player, or a sign-in that may create one.
func (r *router) spendSignUp(c echo.Context) error {
	if r.isUnlimited(c) {
		return nil
	}
	return r.limiter.Anonymous(r.clientOf(c)).SpendSignUp()
}

func withRetryAfter(c echo.Context, seconds int, refusal error) error {
	c.Response().Header().Set(echo.HeaderRetryAfter, strconv.Itoa(seconds))
	return refusal
}
