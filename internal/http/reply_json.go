package http

import (
	"github.com/go-json-experiment/json"
	"github.com/labstack/echo/v4"
)

func nullIfZero[T comparable](value T) *T {
	if value == *new(T) {
		return nil
	}
	return &value
}

func sendJSON(c echo.Context, status int, reply any) error {
	return sendAs(c, status, echo.MIMEApplicationJSON, reply)
}

func sendAs(c echo.Context, status int, contentType string, reply any) error {
	body, err := json.Marshal(reply, json.Deterministic(true))
	if err != nil {
		return err
	}
	c.Response().Header().Set(echo.HeaderCacheControl, "no-store")
	// The newline keeps a shell's prompt off the end of the reply.
	return c.Blob(status, contentType, append(body, '\n'))
}
