package main

import (
	"context"
	"flag"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"
)

// bareCommand makes loadgen serve bareEcho. It starts itself that way.
const bareCommand = "serve-bare"

// bareEcho is the baseline: the two routes of an anonymous game, with no middleware and a
// constant reply of 500 bytes.
func bareEcho() *echo.Echo {
	const start, end = `{"id":"0b9f7c1e-52d4-4f0a-9c55-3f6f1d2a8e10","status":"incomplete","padding":"`, `"}`
	body := []byte(start + strings.Repeat("x", 500-len(start)-len(end)) + end)

	e := echo.New()
	e.POST("/games", func(c echo.Context) error { return c.JSONBlob(http.StatusCreated, body) })
	e.POST("/games/:id/guesses", func(c echo.Context) error { return c.JSONBlob(http.StatusOK, body) })
	return e
}

// serveBare takes the flags that withServer gives every server, and serves until ctx ends.
func serveBare(ctx context.Context, args []string) error {
	server := &http.Server{Handler: bareEcho()}
	flags := flag.NewFlagSet(bareCommand, flag.ExitOnError)
	flags.StringVar(&server.Addr, "addr", "127.0.0.1:0", "where to listen")
	flags.String("metrics-addr", "", "ignored")
	if err := flags.Parse(args); err != nil {
		return err
	}
	context.AfterFunc(ctx, func() { _ = server.Close() })
	if err := server.ListenAndServe(); ctx.Err() == nil {
		return err
	}
	return nil
}
