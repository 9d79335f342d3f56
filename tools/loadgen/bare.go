package main

import (
	"context"
	"flag"
	"net"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"
)

const (
	// bareCommand makes loadgen the bare Echo server. It starts itself that way.
	bareCommand  = "serve-bare"
	bareBodySize = 500
)

// bareEcho is the baseline: the service's routes with no middleware and a
// constant reply. The reply starts as a game does, so that the client cannot
// tell the two servers apart.
func bareEcho() *echo.Echo {
	const start, end = `{"id":"0b9f7c1e-52d4-4f0a-9c55-3f6f1d2a8e10","status":"incomplete","padding":"`, `"}`
	body := []byte(start + strings.Repeat("x", bareBodySize-len(start)-len(end)) + end)

	e := echo.New()
	e.POST("/games", func(c echo.Context) error { return c.JSONBlob(http.StatusCreated, body) })
	e.POST("/games/:id/guesses", func(c echo.Context) error { return c.JSONBlob(http.StatusOK, body) })
	return e
}

// serveBare serves bareEcho until ctx ends. It takes the flags that startServer
// gives every server.
func serveBare(ctx context.Context, args []string) error {
	flags := flag.NewFlagSet(bareCommand, flag.ExitOnError)
	addr := flags.String("addr", "127.0.0.1:0", "where to listen")
	flags.String("metrics-addr", "", "ignored, as bare Echo has no metrics")
	if err := flags.Parse(args); err != nil {
		return err
	}
	listener, err := net.Listen("tcp", *addr)
	if err != nil {
		return err
	}
	context.AfterFunc(ctx, func() { _ = listener.Close() })

	err = http.Serve(listener, bareEcho())
	if ctx.Err() != nil {
		return nil
	}
	return err
}
