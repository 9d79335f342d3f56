package http

import (
	"errors"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"fivesix/internal/apperr"
	"fivesix/internal/auth"
	"fivesix/internal/players"
)

// The cookie names no path, so a browser sends it only to the folder of this route, under
// whatever prefix a proxy gives that.
const cookieRoute = "/browser/cookies/:name"

// cookieLifetime is the most that browsers allow. The page renews the cookie at each visit.
const cookieLifetime = 400 * 24 * time.Hour

// Safari gives a frame on a sibling host its own storage, but the same cookies as a direct visit. So
// the two can be different players, and each needs a cookie that the other leaves alone.
var cookieNames = []string{"player", "framed-player"}

var errNotOwnPage = apperr.Forbidden("forbidden", "the cookie is only for a page on the API's own origin")

func bindCookie(r *router, players *players.Service) {
	h := cookieHandlers{router: r, players: players, origins: http.NewCrossOriginProtection()}
	if r.publicURL != "" {
		_ = h.origins.AddTrustedOrigin(originOf(r.publicURL)) // the flag has been checked
	}
	r.PUT(cookieRoute, h.ownPageOnly(r.needsTokenEvenIfBanned(h.set)))
	r.POST(cookieRoute, h.ownPageOnly(h.redeem))
	r.DELETE(cookieRoute, h.ownPageOnly(h.remove))
}

type cookieHandlers struct {
	router  *router
	players *players.Service
	origins *http.CrossOriginProtection
}

// ownPageOnly also refuses a request with no Origin, which is not a browser's.
func (h cookieHandlers) ownPageOnly(handler echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		request := c.Request()
		if request.Header.Get(echo.HeaderOrigin) == "" || h.origins.Check(request) != nil || hasPlayerHeader(request) {
			return errNotOwnPage
		}
		if !slices.Contains(cookieNames, c.Param("name")) {
			return apperr.InvalidField("name", "must be one of %s", listed(cookieNames))
		}
		return handler(c)
	}
}

func (h cookieHandlers) set(c echo.Context, caller auth.Caller) error {
	ctx := c.Request().Context()
	// A device that got its token from a link, or before there were labels, has none yet.
	if err := h.players.LabelDevice(ctx, caller, c.Request().UserAgent()); err != nil {
		return err
	}
	token, _ := bearerToken(c.Request().Header)
	value, err := h.players.CookieFor(ctx, token)
	if err != nil {
		return err
	}
	setCookie(c, value, int(cookieLifetime.Seconds()))
	return sendNoContent(c)
}

func (h cookieHandlers) redeem(c echo.Context) error {
	// A frame and a direct visit begin as the same player, if either has one.
	for _, cookie := range slices.Concat(c.Request().CookiesNamed(c.Param("name")), c.Request().Cookies()) {
		player, token, err := h.players.RedeemCookie(c.Request().Context(), cookie.Value)
		if errors.Is(err, auth.ErrUnauthorized) {
			continue
		}
		if err != nil {
			return err
		}
		return sendJSON(c, http.StatusOK, playerWithToken(player, token))
	}
	return sendNoContent(c)
}

func (h cookieHandlers) remove(c echo.Context) error {
	setCookie(c, "", -1)
	return sendNoContent(c)
}

func setCookie(c echo.Context, value string, maxAge int) {
	// A browser drops a Secure cookie that comes over plain HTTP.
	isSecure := strings.HasPrefix(c.Request().Header.Get(echo.HeaderOrigin), "https:")
	c.SetCookie(&http.Cookie{Name: c.Param("name"), Value: value, MaxAge: maxAge, HttpOnly: true, SameSite: http.SameSiteStrictMode, Secure: isSecure})
}
