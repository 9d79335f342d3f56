package http

import (
	"context"
	"net/http"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/labstack/echo/v4"

	"fivesix/internal/apperr"
	"fivesix/internal/auth"
	"fivesix/internal/players"
)

func bindSignIn(r *router, players *players.Service) {
	h := signInHandlers{router: r, players: players}
	r.POST("/sign-in", r.ifImpersonating(grantToken(players.GrantToken), h.signIn))
	r.POST("/sign-in/check", h.check)
}

type signInHandlers struct {
	router  *router
	players *players.Service
}

type (
	guestCredentials struct {
		PairingCode  *string         `json:"pairing_code"`
		RecoveryCode *string         `json:"recovery_code"`
		Passkey      *jsontext.Value `json:"passkey"`
	}
	signInRequest struct {
		guestCredentials
		IDToken *string `json:"id_token"`
	}
)

func (g guestCredentials) given() (fields []string) {
	if g.PairingCode != nil {
		fields = append(fields, "pairing_code")
	}
	if g.RecoveryCode != nil {
		fields = append(fields, "recovery_code")
	}
	if g.Passkey != nil {
		fields = append(fields, "passkey")
	}
	return fields
}

// signIn does not reject an invalid bearer token, because a signed-out device may still send its old one.
func (h signInHandlers) signIn(c echo.Context) error {
	var request signInRequest
	if err := readBody(c, &request); err != nil {
		return err
	}
	device, err := tokenRequestOf(c)
	if err != nil {
		return err
	}
	player, token, err := h.exchange(c, request, device)
	if err != nil {
		return err
	}
	return sendJSON(c, http.StatusOK, playerWithToken(player, token))
}

func (h signInHandlers) exchange(c echo.Context, request signInRequest, device players.TokenRequest) (_ auth.Caller, token string, _ error) {
	ctx := c.Request().Context()
	if request.IDToken == nil {
		credential, err := h.credentialOf(c, request.guestCredentials)
		if err != nil {
			return auth.Caller{}, "", err
		}
		return h.players.SignIn(ctx, credential, device)
	}
	if others := request.given(); others != nil {
		return auth.Caller{}, "", apperr.InvalidField("id_token", "cannot come with %s", others[0])
	}
	held, _ := bearerToken(c.Request().Header)
	return h.players.SignInWithIDToken(ctx, *request.IDToken, held, device, func() error { return h.router.spendSignUp(c) })
}

func (h signInHandlers) check(c echo.Context) error {
	var request guestCredentials
	if err := readBody(c, &request); err != nil {
		return err
	}
	credential, err := h.credentialOf(c, request)
	if err != nil {
		return err
	}
	player, err := h.players.Check(c.Request().Context(), credential)
	if err != nil {
		return err
	}
	return sendPlayer(c, player)
}

func (h signInHandlers) credentialOf(c echo.Context, request guestCredentials) (players.Credential, error) {
	switch given := request.given(); {
	case given == nil:
		return players.Credential{}, apperr.InvalidField("pairing_code", "is required, unless there is a recovery_code, a passkey or an id_token")
	case len(given) > 1:
		return players.Credential{}, apperr.InvalidField(given[1], "cannot come with %s", given[0])
	}
	// Every try counts, because a pairing code is short enough to guess.
	if err := h.router.anonymousCaller(c).SpendCreation(); err != nil {
		return players.Credential{}, err
	}
	switch {
	case request.PairingCode != nil:
		return h.players.PairingCredential(*request.PairingCode), nil
	case request.RecoveryCode != nil:
		return h.players.RecoveryCredential(*request.RecoveryCode), nil
	}
	party, err := h.router.relyingParty(c)
	return h.players.PasskeyCredential(party, *request.Passkey), err
}

func tokenRequestOf(c echo.Context) (players.TokenRequest, error) {
	key, err := idempotencyKey(c.Request().Header)
	return players.TokenRequest{Key: key, UserAgent: c.Request().UserAgent()}, err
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
