package http

import (
	"strings"

	"github.com/labstack/echo/v4"

	"fivesix/internal/play"
)

// playerHandler is a route that knows who is calling.
type playerHandler func(echo.Context, play.Player) error

// anyone lets a caller with no token through, as the zero player.
func (h *handlers) anyone(route playerHandler) echo.HandlerFunc {
	withToken := h.player(route)
	return func(c echo.Context) error {
		if _, sent := bearerToken(c); sent {
			return withToken(c)
		}
		return route(c, play.Player{})
	}
}

// player demands a token.
func (h *handlers) player(route playerHandler) echo.HandlerFunc {
	return func(c echo.Context) error {
		token, sent := bearerToken(c)
		if !sent {
			return errTokenNeeded
		}
		player, err := h.play.Authenticate(c.Request().Context(), token)
		if err != nil {
			return err
		}
		return route(c, player)
	}
}

// bearerToken overlooks Basic credentials, which are a proxy's. Anything else
// counts as a wrong token, so that a slip cannot make a game that has no owner.
func bearerToken(c echo.Context) (token string, sent bool) {
	values := c.Request().Header[echo.HeaderAuthorization]
	if len(values) == 0 {
		return "", false
	}
	scheme, token, _ := strings.Cut(values[0], " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return "", !strings.EqualFold(scheme, "Basic")
	}
	return strings.TrimSpace(token), true
}
