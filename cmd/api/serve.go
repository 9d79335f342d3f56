package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	nethttp "net/http"
	"time"

	"golang.org/x/sync/errgroup"

	"fivesix/internal/connections"
	"fivesix/internal/http"
	"fivesix/internal/idtoken"
	"fivesix/internal/metrics"
	"fivesix/internal/races"
	"fivesix/internal/services"
	"fivesix/internal/store/sqlstore"
	"fivesix/web"
)

// A shutdown takes less than 20 s, even if the store or a reader of the output stalls.
const (
	// defaultShutdownGrace outlasts the time that a client has to send its request.
	defaultShutdownGrace = 18 * time.Second
	logFlushTimeout      = time.Second
	closeTimeout         = logFlushTimeout + 250*time.Millisecond // after the grace, for the log and for closing the store
	printTimeout         = 500 * time.Millisecond
)

// metricsConnLimits is small because these connections use the file descriptors reserved from the API's limit.
var metricsConnLimits = connections.Limits{Total: 32}

// serve is the command that runs the server.
func serve(ctx context.Context, config config, env environment) error {
	return runServer(ctx, config, env.timing, env.stderr, func(at addresses) {
		banner := fmt.Sprintf("Fivesix is listening on http://%s\n  Try:  curl -X POST %s/games\n  Docs: %[2]s/docs\n", at.api, localURL(at.api))
		banner += fmt.Sprintf("  Data: %s\n", config.store)
		if at.metrics != "" {
			banner += fmt.Sprintf("  Metrics: %s/metrics\n", localURL(at.metrics))
		}
		printWithTimeout(env.stdout, banner)
	})
}

// addresses are where a server listens, with the ports that it was given if it
// asked for port 0.
type addresses struct{ api, metrics string }

// runServer answers requests until the context ends, and then finishes those that
// are in flight. It calls listening as soon as it can be reached.
func runServer(ctx context.Context, config config, timing timing, logOutput io.Writer, listening func(addresses)) (err error) {
	logs := newLogBuffer(logOutput)
	defer logs.close()
	log := slog.New(slog.NewJSONHandler(logs, &slog.HandlerOptions{Level: config.logLevel}))
	limitMemory(log)

	offered, reports, err := loadCatalog(config)
	if err != nil {
		return err
	}
	logFindings(log, reports)

	limits := config.connections.WithinFileLimit()
	if limits.Total < config.connections.Total {
		log.Warn("the limit on open files allows fewer connections than --max-connections", "connections", limits.Total, "for_each_client", limits.PerClient)
	}
	listener, err := http.Listen(config.addr, limits, config.http.TrustedProxies, log)
	if err != nil {
		return fmt.Errorf("--addr: %w", err)
	}
	defer listener.Close()
	at := addresses{api: listener.Addr().String()}

	// The address is taken first, so that a start beside an older server does not migrate its database and then fail.
	database, err := config.store.open(ctx, log, sqlstore.WithTimeout(timing.storeTimeout))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, database.Close()) }()
	backend, saveGames := config.store.withMemoryTier(database, config.maxGames)

	meters := metrics.New()
	if config.metricsAddr != "" {
		backend, config.http.Observe = meters.InstrumentStore(backend), meters.ObserveRequest
	}
	var provider *idtoken.Provider
	if config.oidc.Issuer != "" {
		provider = idtoken.New(config.oidc, time.Now)
		go provider.KeepKeysFresh(ctx, log) // a shutdown has no need to wait for it
	}
	features := services.New(services.Config{
		Store: backend, Catalog: offered, Lifetimes: config.lifetimes, Provider: provider, Clock: time.Now,
		Races: races.Config{Countdown: timing.countdown},
	})
	if err := features.Library.Refresh(ctx); err != nil {
		return fmt.Errorf("reading the stored word lists: %w", err)
	}
	meters.RegisterGames(features.Play.Counts)
	meters.RegisterRaces(features.Races.Watching)

	tasks, ctx := errgroup.WithContext(ctx)
	if config.metricsAddr != "" {
		scrapes, err := http.Listen(config.metricsAddr, metricsConnLimits, nil, log)
		if err != nil {
			return fmt.Errorf("--metrics-addr: %w", err)
		}
		at.metrics = scrapes.Addr().String()
		serveUntilDone(ctx, tasks, http.NewBaseServer(meters.Handler(), log), scrapes, timing.grace())
	}
	config.http.Site.Ephemeral = config.store.isEphemeral()
	config.http.Page, config.http.Connections = web.Page(), limits
	config.http.WriteTimeout, config.http.Heartbeat = timing.writeTimeout, timing.heartbeat
	serveUntilDone(ctx, tasks, http.NewServer(features, log, config.http), listener, timing.grace())
	context.AfterFunc(ctx, features.Hints.StopBuilding)
	tasks.Go(func() error { features.Expiry.Sweep(ctx, log); return nil })
	tasks.Go(func() error { features.Library.Watch(ctx, log); return nil })
	tasks.Go(func() error { features.WordReports.KeepFlushing(ctx); return nil })
	tasks.Go(func() error {
		// Flush without waiting for in-flight requests, which could use up the whole grace period.
		<-ctx.Done()
		grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), timing.grace())
		defer cancel()
		saved, err := saveGames(grace)
		if saved > 0 {
			log.Info("saved the games that were in memory", "games", saved)
		}
		return err
	})
	listening(at)

	<-ctx.Done()
	log.Info("shutting down")
	return tasks.Wait()
}

func serveUntilDone(ctx context.Context, tasks *errgroup.Group, server *nethttp.Server, listener net.Listener, shutdownGrace time.Duration) {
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

// localURL is where this machine reaches a server that listens on addr.
func localURL(addr string) string {
	host, port, _ := net.SplitHostPort(addr)
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	return "http://" + net.JoinHostPort(host, port)
}
