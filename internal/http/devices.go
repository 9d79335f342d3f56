package http

import (
	"context"
	"net/http"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"fivesix/internal/auth"
	"fivesix/internal/invalid"
	"fivesix/internal/players"
)

func bindDevices(r *router, players *players.Service) {
	h := deviceHandlers{router: r, players: players}
	r.POST("/players/me/pairing-codes", r.needsToken(h.createCode))
	r.POST("/sign-in", r.ifActing(grantToken(players.GrantToken), h.signIn))
	r.GET("/players/me/devices", r.needsToken(h.list))
	r.DELETE("/players/me/devices/:id", r.needsToken(h.signOut))
}

type deviceHandlers struct {
	router  *router
	players *players.Service
}

type (
	pairingCodeReply struct {
		Code      string `json:"code"`
		ExpiresAt string `json:"expires_at"`
	}
	signInRequest struct {
		PairingCode *string `json:"pairing_code"`
		IDToken     *string `json:"id_token"`
	}
	devicesReply struct {
		Devices []deviceReply `json:"devices"`
	}
	deviceReply struct {
		ID        uuid.UUID `json:"id"`
		CreatedAt string    `json:"created_at"`
		Current   bool      `json:"current"`
	}
)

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
	return sendJSON(c, http.StatusCreated, pairingCodeReply{code.Text, timeOf(code.ExpiresAt)})
}

// signIn refuses no token that is sent along, because a device that was signed out may still send its old one.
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
		err = invalid.Field("id_token", "cannot come with pairing_code")
	case request.PairingCode != nil:
		// Every try counts, because a code is short enough to guess.
		if err := h.router.anonymousCaller(c).SpendCreation(); err != nil {
			return err
		}
		player, token, err = h.players.SignIn(ctx, *request.PairingCode, key)
	case request.IDToken != nil:
		held, _ := bearerToken(c.Request().Header)
		admit := func() error { return h.router.spendArrival(c) }
		player, token, err = h.players.SignInWithIDToken(ctx, *request.IDToken, held, key, admit)
	default:
		err = invalid.Field("pairing_code", "is required, unless there is an id_token")
	}
	if err != nil {
		return err
	}
	return sendJSON(c, http.StatusOK, playerReply{player.ID, player.Name, token})
}

// grantToken answers the operator, who asks for a token of the player that they act for.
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
		return sendJSON(c, http.StatusOK, playerReply{player.ID, player.Name, token})
	}
}

func (h deviceHandlers) list(c echo.Context, caller auth.Caller) error {
	devices, err := h.players.Devices(c.Request().Context(), caller)
	if err != nil {
		return err
	}
	return sendJSON(c, http.StatusOK, devicesReply{deviceRepliesOf(devices)})
}

func deviceRepliesOf(devices []players.Device) []deviceReply {
	replies := make([]deviceReply, len(devices))
	for i, device := range devices {
		replies[i] = deviceReply{device.ID, timeOf(device.SignedInAt), device.Current}
	}
	return replies
}

func (h deviceHandlers) signOut(c echo.Context, caller auth.Caller) error {
	if err := h.players.SignOut(c.Request().Context(), caller, pathID(c)); err != nil {
		return err
	}
	return sendNothing(c)
}
