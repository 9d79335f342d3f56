package http

import (
	"strconv"

	"github.com/labstack/echo/v4"

	"fivesix/internal/auth"
)

// limitRate counts a request before anything is read from the store. The page's files
// have a pace in place of the rate limit.
func (r *router) limitRate(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if r.isUnlimited(c) || isHealthCheck(c) {
			return next(c)
		}
		admit := r.admitRequest
		if isOfThePage(c) {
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
		return r.limiter.Claim(r.clientOf(c), token).SpendRequest()
	}
	return r.limiter.Anonymous(r.clientOf(c)).SpendRequest()
}

// anonymousCaller is the caller of a request that is no player's.
func (r *router) anonymousCaller(c echo.Context) auth.Caller {
	caller := auth.Caller{Client: r.clientOf(c)}
	if !r.isUnlimited(c) {
		caller.Allowance = r.limiter.Anonymous(caller.Client)
	}
	return caller
}

// withOwnAllowance is for a player whose token the store has just made or found.
func (r *router) withOwnAllowance(c echo.Context, player auth.Caller, token string) auth.Caller {
	player.Client = r.clientOf(c)
	if !r.isUnlimited(c) {
		player.Allowance = r.limiter.Grant(player.Client, token)
	}
	return player
}

func (r *router) revokeAllowance(c echo.Context, token string) {
	if !r.isUnlimited(c) {
		r.limiter.Revoke(r.clientOf(c), token)
	}
}

// spendArrival counts a new player, or a sign-in that may make one.
func (r *router) spendArrival(c echo.Context) error {
	if r.isUnlimited(c) {
		return nil
	}
	return r.limiter.Anonymous(r.clientOf(c)).SpendArrival()
}

func refuseFor(c echo.Context, seconds int, refusal error) error {
	c.Response().Header().Set(echo.HeaderRetryAfter, strconv.Itoa(seconds))
	return refusal
}
