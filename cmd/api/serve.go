package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	nethttp "net/http"
	"os"
	"time"

	"golang.org/x/sync/errgroup"

	"fivesix/internal/http"
	"fivesix/internal/metrics"
	"fivesix/internal/play"
	"fivesix/internal/words"
	"fivesix/web"
)

// shutdownGrace outlasts the time that a client has to send its request.
const shutdownGrace = 20 * time.Second

// serve answers requests until the context ends, and then finishes those
// that are in flight.
func serve(ctx context.Context, config config, env environment) (err error) {
	logs := newLogBuffer(env.stderr)
	defer logs.close()
	log := slog.New(slog.NewJSONHandler(logs, &slog.HandlerOptions{Level: config.logLevel}))

	service := &play.Service{AllowVariants: config.allowVariants, GameTTL: config.gameTTL, PlayerTTL: config.playerTTL, Clock: time.Now}
	if err := loadLanguages(service, config.words, log); err != nil {
		return err
	}
	var closeStore func() error
	if service.Store, closeStore, err = openStore(ctx, config); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, closeStore()) }()

	listener, err := net.Listen("tcp", config.addr)
	if err != nil {
		return fmt.Errorf("--addr: %w", err)
	}
	defer listener.Close()
	banner := fmt.Sprintf("Fivesix is listening on http://%s\n  Try:  curl -X POST %s/games\n  Docs: %[2]s/docs\n", listener.Addr(), localURL(listener.Addr().String()))

	tasks, ctx := errgroup.WithContext(ctx)
	if config.metricsAddr != "" {
		scrapes, err := net.Listen("tcp", config.metricsAddr)
		if err != nil {
			return fmt.Errorf("--metrics-addr: %w", err)
		}
		meters := metrics.New()
		service.Store, config.http.Observe = meters.Watch(service.Store), meters.Request
		banner += fmt.Sprintf("  Metrics: %s/metrics\n", localURL(scrapes.Addr().String()))
		serveUntilDone(ctx, tasks, &nethttp.Server{Handler: meters.Handler(), ReadTimeout: 15 * time.Second, WriteTimeout: 30 * time.Second}, scrapes)
	}
	config.http.App, config.http.LogOutput, config.http.LogLevel = web.App(), logs, config.logLevel
	serveUntilDone(ctx, tasks, http.NewServer(service, log, config.http), listener)
	tasks.Go(func() error { service.SweepExpired(ctx, log); return nil })
	fmt.Fprint(env.stdout, banner)

	<-ctx.Done()
	log.Info("shutting down")
	return tasks.Wait()
}

func serveUntilDone(ctx context.Context, tasks *errgroup.Group, server *nethttp.Server, listener net.Listener) {
	tasks.Go(func() error {
		if err := server.Serve(listener); !errors.Is(err, nethttp.ErrServerClosed) {
			return err
		}
		return nil
	})
	tasks.Go(func() error {
		<-ctx.Done()
		grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
		defer cancel()
		if err := server.Shutdown(grace); err != nil {
			return fmt.Errorf("requests were still in flight after %s: %w", shutdownGrace, err)
		}
		return nil
	})
}

func loadLanguages(service *play.Service, folder string, log *slog.Logger) (err error) {
	if service.Languages, err = words.Shipped(); err != nil || folder == "" {
		return err
	}
	var warnings []string
	if service.Languages, warnings, err = service.Languages.With(os.DirFS(folder), service.OffersLength); err != nil {
		return fmt.Errorf("--words %s: %w", folder, err)
	}
	for _, warning := range warnings {
		log.Warn(warning)
	}
	return nil
}

// localURL is where this machine reaches a server that listens on addr.
func localURL(addr string) string {
	host, port, _ := net.SplitHostPort(addr)
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	return "http://" + net.JoinHostPort(host, port)
}
