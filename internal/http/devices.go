package http

import (
	"context"
	"net/http"

	"github.com/labstack/echo/v4"

	"fivesix/api"
	"fivesix/internal/auth"
	"fivesix/internal/players"
)

func bindDevices(r *router, players *players.Service) {
	h := deviceHandlers{players: players}
	r.POST("/players/me/pairing-codes", r.needsToken(h.createCode))
	r.GET("/players/me/devices", r.needsToken(h.list))
	r.DELETE("/players/me/devices/:id", r.needsToken(h.signOut))
}

type deviceHandlers struct {
	players *players.Service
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

func (h deviceHandlers) list(c echo.Context, caller auth.Caller) error {
	list, err := deviceListOf(c.Request().Context(), h.players, caller)
	if err != nil {
		return err
	}
	return sendJSON(c, http.StatusOK, list)
}

// deviceListOf lists the caller's devices, and all else that can sign in as them.
func deviceListOf(ctx context.Context, service *players.Service, caller auth.Caller) (list api.DeviceList, _ error) {
	devices, err := service.Devices(ctx, caller)
	if err != nil {
		return list, err
	}
	passkeys, err := service.Passkeys(ctx, caller)
	if err != nil {
		return list, err
	}
	codeMadeAt, err := service.RecoveryCodeTime(ctx, caller)
	return api.DeviceList{
		Devices: repliesOf(devices, deviceReplyOf), Passkeys: repliesOf(passkeys, passkeyReplyOf),
		RecoveryCodeCreatedAt: nullIfZero(formatTime(codeMadeAt)),
	}, err
}

func deviceReplyOf(device players.Device) api.Device {
	return api.Device{ID: device.ID, Label: nullIfZero(device.Label), CreatedAt: formatTime(device.SignedInAt), Current: device.Current}
}

func (h deviceHandlers) signOut(c echo.Context, caller auth.Caller) error {
	if err := h.players.SignOut(c.Request().Context(), caller, pathID(c)); err != nil {
		return err
	}
	return sendNoContent(c)
}
