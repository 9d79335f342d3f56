package http

import (
	"cmp"
	jsonv1 "encoding/json"
	"net/http"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/labstack/echo/v4"

	"fivesix/api"
	"fivesix/internal/auth"
	"fivesix/internal/players"
	"fivesix/internal/store"
)

func bindRecovery(r *router, players *players.Service) {
	h := recoveryHandlers{router: r, players: players}
	r.POST("/players/me/recovery-code", r.needsToken(h.createCode))
	r.DELETE("/players/me/recovery-code", r.needsToken(h.deleteCode))
	r.POST("/players/me/passkeys/options", r.needsToken(h.creationOptions))
	r.POST("/players/me/passkeys", r.needsToken(h.addPasskey))
	r.GET("/players/me/passkeys", r.needsToken(h.listPasskeys))
	r.DELETE("/players/me/passkeys/:id", r.needsToken(h.deletePasskey))
	r.POST("/sign-in/passkey-options", h.requestOptions)
}

type recoveryHandlers struct {
	router  *router
	players *players.Service
}

type passkeyRequest struct {
	Passkey *jsontext.Value `json:"passkey" validate:"required"`
}

func (h recoveryHandlers) createCode(c echo.Context, caller auth.Caller) error {
	code, err := h.router.newRecoveryCode(c, caller)
	if err != nil {
		return err
	}
	return sendJSON(c, http.StatusCreated, code)
}

func (r *router) newRecoveryCode(c echo.Context, player auth.Caller) (api.RecoveryCode, error) {
	if err := readBody(c, &struct{}{}); err != nil {
		return api.RecoveryCode{}, err
	}
	key, err := idempotencyKey(c.Request().Header)
	if err != nil {
		return api.RecoveryCode{}, err
	}
	if err := player.SpendCreation(); err != nil {
		return api.RecoveryCode{}, err
	}
	code, err := r.players.NewRecoveryCode(c.Request().Context(), player, key)
	return api.RecoveryCode{Code: code}, err
}

func (h recoveryHandlers) deleteCode(c echo.Context, caller auth.Caller) error {
	if err := h.players.DeleteRecoveryCode(c.Request().Context(), caller); err != nil {
		return err
	}
	return sendNoContent(c)
}

// relyingParty is the page that made the request. A client that is not a page gets the site's own.
func (r *router) relyingParty(c echo.Context) (players.RelyingParty, error) {
	return players.NewRelyingParty(r.siteName, cmp.Or(c.Request().Header.Get(echo.HeaderOrigin), originOf(r.publicURL), requestOrigin(c)))
}

func (h recoveryHandlers) creationOptions(c echo.Context, caller auth.Caller) error {
	return h.sendOptions(c, func(party players.RelyingParty) (any, error) {
		return h.players.PasskeyCreationOptions(c.Request().Context(), party, caller)
	})
}

func (h recoveryHandlers) requestOptions(c echo.Context) error {
	return h.sendOptions(c, func(party players.RelyingParty) (any, error) {
		return h.players.PasskeyRequestOptions(c.Request().Context(), party)
	})
}

func (h recoveryHandlers) sendOptions(c echo.Context, begin func(players.RelyingParty) (any, error)) error {
	if err := readBody(c, &struct{}{}); err != nil {
		return err
	}
	party, err := h.router.relyingParty(c)
	if err != nil {
		return err
	}
	options, err := begin(party)
	if err != nil {
		return err
	}
	body, err := jsonv1.Marshal(options) // whose rules go-webauthn's tags are written for
	if err != nil {
		return err
	}
	return sendJSON(c, http.StatusOK, jsontext.Value(body))
}

func (h recoveryHandlers) addPasskey(c echo.Context, caller auth.Caller) error {
	var request passkeyRequest
	if err := readBody(c, &request); err != nil {
		return err
	}
	party, err := h.router.relyingParty(c)
	if err != nil {
		return err
	}
	if err := caller.SpendCreation(); err != nil {
		return err
	}
	passkey, err := h.players.AddPasskey(c.Request().Context(), party, caller, *request.Passkey, c.Request().UserAgent())
	if err != nil {
		return err
	}
	return sendJSON(c, http.StatusCreated, passkeyReplyOf(passkey))
}

func passkeyReplyOf(passkey store.Passkey) api.Passkey {
	return api.Passkey{ID: passkey.ID, Label: nullIfZero(passkey.Label), CreatedAt: formatTime(passkey.CreatedAt)}
}

func (h recoveryHandlers) listPasskeys(c echo.Context, caller auth.Caller) error {
	passkeys, err := h.players.Passkeys(c.Request().Context(), caller)
	if err != nil {
		return err
	}
	return sendJSON(c, http.StatusOK, api.PasskeyList{Passkeys: repliesOf(passkeys, passkeyReplyOf)})
}

func (h recoveryHandlers) deletePasskey(c echo.Context, caller auth.Caller) error {
	if err := h.players.DeletePasskey(c.Request().Context(), caller, pathID(c)); err != nil {
		return err
	}
	return sendNoContent(c)
}
