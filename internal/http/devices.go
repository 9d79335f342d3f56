package http

import (
	"context"
	"net/http"

	"github.com/labstack/echo/v4"

	"fivesix/api"
	"fivesix/internal/apperr"
	"fivesix/internal/auth"
	"fivesix/internal/players"
)

func bindDevices(r *router, players *players.Service) {
	h := deviceHandlers{router: r, players: players}
	r.POST("/players/me/pairing-codes", r.needsToken(h.createCode))
	r.POST("/sign-in", r.ifImpersonating(grantToken(players.GrantToken), h.signIn))
	r.GET("/players/me/devices", r.needsToken(h.list))
	r.DELETE("/players/me/devices/:id", r.needsToken(h.signOut))
}

type deviceHandlers struct {
	router  *router
	players *players.Service
}

type signInRequest struct {
	PairingCode *string `json:"pairing_code"`
	IDToken     *string `json:"id_token"`
}

func (h deviceHandlers) createCode(c echo.Context, caller auth.Caller) error {
	if err := readBody(c, &struct{}{}); err != nil {
		return err
	}
	if err := caller.SpendCreation(); err != nil {
		return err
	}
	code, err := h.players.NewPairingCode(c.Request().Context(), caller)
	if err != nil {
		return err
	}
	return sendJSON(c, http.StatusCreated, api.PairingCode{Code: code.Text, ExpiresAt: formatTime(code.ExpiresAt)})
}

// signIn does not reject an invalid bearer token, because a signed-out device may still send its old one.
func (h deviceHandlers) signIn(c echo.Context) error {
	var request signInRequest
	if err := readBody(c, &request); err != nil {
		return err
	}
	key, err := idempotencyKey(c.Request().Header)
	if err != nil {
		return err
	}
	var player auth.Caller
	var token string
	switch ctx := c.Request().Context(); {
	case request.PairingCode != nil && request.IDToken != nil:
		err = apperr.InvalidField("id_token", "cannot come with pairing_code")
	case request.PairingCode != nil:
		// Every try counts, because a code is short enough to guess.
		if err := h.router.anonymousCaller(c).SpendCreation(); err != nil {
			return err
		}
		player, token, err = h.players.SignIn(ctx, *request.PairingCode, key)
	case request.IDToken != nil:
		held, _ := bearerToken(c.Request().Header)
		admit := func() error { return h.router.spendSignUp(c) }
		player, token, err = h.players.SignInWithIDToken(ctx, *request.IDToken, held, key, admit)
	default:
		err = apperr.InvalidField("pairing_code", "is required, unless there is an id_token")
	}
	if err != nil {
		return err
	}
	return sendJSON(c, http.StatusOK, playerWithToken(player, token))
}

// grantToken handles the operator's request for a token for the player being impersonated.
func grantToken(grant func(ctx context.Context, player auth.Caller, operatorKey, key string) (auth.Caller, string, error)) callerHandler {
	return func(c echo.Context, caller auth.Caller) error {
		if err := readBody(c, &struct{}{}); err != nil {
			return err
		}
		key, err := idempotencyKey(c.Request().Header)
		if err != nil {
			return err
		}
		operatorKey, _ := bearerToken(c.Request().Header)
		player, token, err := grant(c.Request().Context(), caller, operatorKey, key)
		if err != nil {
			return err
		}
		return sendJSON(c, http.StatusOK, playerWithToken(player, token))
	}
}

func (h deviceHandlers) list(c echo.Context, caller auth.Caller) error {
	devices, err := h.players.Devices(c.Request().Context(), caller)
	if err != nil {
		return err
	}
	return sendJSON(c, http.StatusOK, api.DeviceList{Devices: deviceRepliesOf(devices)})
}

func deviceRepliesOf(devices []players.Device) []api.Device {
	replies := make([]api.Device, len(devices))
	for i, device := range devices {
		replies[i] = api.Device{ID: device.ID, CreatedAt: formatTime(device.SignedInAt), Current: device.Current}
	}
	return replies
}

func (h deviceHandlers) signOut(c echo.Context, caller auth.Caller) error {
	if err := h.players.SignOut(c.Request().Context(), caller, pathID(c)); err != nil {
		return err
	}
	return sendNoContent(c)
}
