package http

import (
	"net/http"

	"fivesix/api"
	"fivesix/internal/apperr"
	"fivesix/internal/auth"
	"fivesix/internal/players"

	"github.com/labstack/echo/v4"
)

func bindPlayers(r *router, players *players.Service) {
	h := playerHandlers{router: r, players: players}
	r.POST("/players", h.create)
	r.GET("/players/me", r.needsToken(sendPlayer))
	r.PATCH("/players/me", r.needsToken(h.rename))
	r.DELETE("/players/me", r.needsTokenEvenIfBanned(h.delete))
	r.POST("/players/me/token", r.ifImpersonating(grantToken(players.GrantOnlyToken), h.replaceToken))
}

type playerHandlers struct {
	router  *router
	players *players.Service
}

type (
	newPlayerRequest struct {
		Name string `json:"name"`
	}
	renameRequest struct {
		Name *string `json:"name" validate:"required"`
	}
)

func (h playerHandlers) create(c echo.Context) error {
	if hasPlayerHeader(c.Request()) && !isOperator(c) {
		return errKeyNeededToAct
	} else if hasPlayerHeader(c.Request()) {
		return apperr.InvalidField(headerPlayer, "makes its player at first use, so leave this request out; PATCH /players/me names them")
	}
	var request newPlayerRequest
	if err := readBody(c, &request); err != nil {
		return err
	}
	key, err := anonymousKey(c.Request().Header)
	if err != nil {
		return err
	}
	device := players.TokenRequest{Key: key, UserAgent: c.Request().UserAgent()}
	player, token, err := h.players.Create(c.Request().Context(), request.Name, device, func() error { return h.router.spendSignUp(c) })
	if err != nil {
		return err
	}
	player = h.router.withPlayerQuota(c, player, token) // so that even their first request is not anonymous
	return sendJSON(c, http.StatusCreated, playerWithToken(player, token))
}

func playerWithToken(player auth.Caller, token string) api.PlayerWithToken {
	return api.PlayerWithToken{ID: player.ID, Name: player.Name, Token: token}
}

func sendPlayer(c echo.Context, caller auth.Caller) error {
	return sendJSON(c, http.StatusOK, api.Player{ID: caller.ID, Name: caller.Name})
}

func (h playerHandlers) rename(c echo.Context, caller auth.Caller) error {
	var request renameRequest
	if err := readBody(c, &request); err != nil {
		return err
	}
	player, err := h.players.Rename(c.Request().Context(), caller, *request.Name)
	if err != nil {
		return err
	}
	return sendPlayer(c, player)
}

func (h playerHandlers) delete(c echo.Context, caller auth.Caller) error {
	if err := h.players.Delete(c.Request().Context(), caller); err != nil {
		return err
	}
	if isOperator(c) {
		h.router.logChange(c, "deleted a player", "player", caller.ID.String(), "external_id", c.Request().Header.Get(headerPlayer))
	}
	return sendNoContent(c)
}

// replaceToken does not go through needsToken, because a retry comes with a token
// that has already been replaced.
func (h playerHandlers) replaceToken(c echo.Context) error {
	old, err := playersToken(c)
	if err != nil {
		return err
	}
	if err := readBody(c, &struct{}{}); err != nil {
		return err
	}
	device, err := tokenRequestOf(c)
	if err != nil {
		return err
	}
	admit := func(player auth.Caller) error { return h.router.withPlayerQuota(c, player, old).SpendCreation() }
	player, token, err := h.players.ReplaceToken(c.Request().Context(), old, device, admit)
	if err != nil {
		return err
	}
	h.router.revokeQuota(c, old)
	return sendJSON(c, http.StatusOK, playerWithToken(player, token))
}
