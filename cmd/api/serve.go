package main

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"os"
	"sync"
	"time"

	"fivesix/internal/http"
	"fivesix/internal/play"
	"fivesix/internal/store/memory"
	"fivesix/internal/words"
	"fivesix/web"
)

// shutdownGrace outlasts the time that a client has to send its request.
const shutdownGrace = 20 * time.Second

// serve answers requests until the context ends, and then finishes those
// that are in flight.
func serve(ctx context.Context, config config, env environment) error {
	logs := newLogBuffer(env.stderr)
	defer logs.close()
	log := slog.New(slog.NewJSONHandler(logs, &slog.HandlerOptions{Level: config.logLevel}))

	service := &play.Service{Store: memory.New(config.maxGames), AllowVariants: config.allowVariants, GameTTL: config.gameTTL, Clock: time.Now}
	if err := loadLanguages(service, config.words, log); err != nil {
		return err
	}

	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", config.addr)
	if err != nil {
		return fmt.Errorf("--addr: %w", err)
	}
	url := localURL(listener.Addr().String())
	fmt.Fprintf(env.stdout, "Fivesix is listening on http://%s\n  Try:  curl -X POST %s/games\n  Docs: %[2]s/docs\n", listener.Addr(), url)

	var background sync.WaitGroup
	defer background.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	background.Go(func() { service.SweepExpired(ctx, log) })

	config.http.App = web.App()
	server := http.NewServer(service, log, config.http)
	failed := make(chan error, 1)
	background.Go(func() { failed <- server.Serve(listener) })
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}

	log.Info("shutting down")
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if err := server.Shutdown(grace); err != nil {
		return fmt.Errorf("requests were still in flight after %s: %w", shutdownGrace, err)
	}
	return nil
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
