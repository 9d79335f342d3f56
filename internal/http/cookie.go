package http

import (
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"fivesix/internal/apperr"
	"fivesix/internal/auth"
	"fivesix/internal/players"
)

// The cookie names no path, so a browser sends it only to the folder of this route, under
// whatever prefix a proxy gives that.
const (
	cookieRoute = "/browser/cookie"
	cookieName  = "player"
	// cookieLifetime is the most that browsers allow. The page renews the cookie at each visit.
	cookieLifetime = 400 * 24 * time.Hour
)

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
	// Another application on this host may have a cookie of the same name.
	for _, cookie := range c.Request().CookiesNamed(cookieName) {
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
	c.SetCookie(&http.Cookie{Name: cookieName, Value: value, MaxAge: maxAge, HttpOnly: true, SameSite: http.SameSiteStrictMode, Secure: isSecure})
}
