package main

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"math"
	"net/url"
	"os"
	"path/filepath"
	"strconv"

	"github.com/jackc/pgx/v5"

	"fivesix/internal/store/pgtest"
	"fivesix/internal/store/sqlstore"
)

// fixture is a store that has been seeded.
type fixture struct {
	seedBytes int64 // on disk, or resident
	// serve calls use with a server on that store, and can be called any number of times.
	serve func(use func(*server) error) error
}

// fixtures each seed one kind of store, call use, and clean up.
var fixtures = map[string]func(ctx context.Context, service command, s seed, use func(fixture) error) error{
	"default":  withDefaultStore,
	"sqlite":   withSQLite,
	"postgres": withPostgres,
	"memory": func(ctx context.Context, service command, s seed, use func(fixture) error) error {
		return withDefaultStore(ctx, service.with("--store", "memory"), s, use)
	},
}

// withEmptyStore calls use with a server on an empty store of the named kind.
func withEmptyStore(ctx context.Context, store string, service command, use func(*server) error) error {
	return fixtures[store](ctx, service, seed{}, func(f fixture) error { return f.serve(use) })
}

// withDefaultStore seeds through the API. Games in memory cannot be copied, so a seeded server
// is kept for all measurements, and each adds to what the next one finds.
func withDefaultStore(ctx context.Context, service command, s seed, use func(fixture) error) error {
	if s.count == 0 {
		return use(fixture{0, func(use func(*server) error) error { return withServer(ctx, service, use) }})
	}
	return withServer(ctx, service.with("--max-games", strconv.Itoa(math.MaxInt32)), func(seeded *server) error {
		before, err := scrape(ctx, seeded)
		if err != nil {
			return err
		}
		if err := s.throughAPI(ctx, seeded.addr); err != nil {
			return err
		}
		after, err := scrape(ctx, seeded)
		if err != nil {
			return err
		}
		// Or else the log of the seeding would be written out during the measurements.
		if err := seeded.log.Sync(); err != nil {
			return err
		}
		grown := int64(after.residentBytes - before.residentBytes)
		return use(fixture{grown, func(use func(*server) error) error { return use(seeded) }})
	})
}

// withSQLite seeds one file, and gives each server a copy of it.
func withSQLite(ctx context.Context, service command, s seed, use func(fixture) error) error {
	dir, err := service.tempDir()
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	template := filepath.Join(dir, "template.db")
	database, err := sqlstore.OpenSQLite(ctx, template, slog.Default())
	if err != nil {
		return err
	}
	// Closing moves the write-ahead log into the file, which is then safe to copy.
	if err := errors.Join(s.into(ctx, database), database.Close()); err != nil {
		return err
	}
	info, err := os.Stat(template)
	if err != nil {
		return err
	}
	return use(fixture{info.Size(), func(use func(*server) error) error {
		dir, err := service.tempDir()
		if err != nil {
			return err
		}
		defer os.RemoveAll(dir)
		path := filepath.Join(dir, "games.db")
		if err := copyAndSync(template, path); err != nil {
			return err
		}
		return withServer(ctx, service.with("--store", "sqlite:"+path), use)
	}})
}

// copyAndSync syncs the copy, or else the server's first commit would pay for that.
func copyAndSync(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := os.Create(to)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Sync(), target.Close())
}

// withPostgres seeds one database, and gives each server a copy of it.
func withPostgres(ctx context.Context, service command, s seed, use func(fixture) error) (err error) {
	cluster, err := pgtest.Start()
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, cluster.Close()) }()
	template, err := cluster.NewDatabase()
	if err != nil {
		return err
	}
	conn, err := pgx.Connect(ctx, template)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	size, err := seedPostgres(ctx, conn, s)
	if err != nil {
		return err
	}
	copyURL, err := url.Parse(template)
	if err != nil {
		return errors.New("the database's address is not a URL") // the cause would quote the password
	}
	copyURL.Path += "_copy"
	name := conn.Config().Database
	from, to := pgx.Identifier{name}.Sanitize(), pgx.Identifier{name + "_copy"}.Sanitize()

	return use(fixture{size, func(use func(*server) error) error {
		// FILE_COPY ends in a checkpoint, and so leaves no writing for the measurement.
		if _, err := conn.Exec(ctx, "CREATE DATABASE "+to+" TEMPLATE "+from+" STRATEGY FILE_COPY"); err != nil {
			return err
		}
		err := withServer(ctx, service.with("--store", copyURL.String()), use)
		_, dropErr := conn.Exec(context.WithoutCancel(ctx), "DROP DATABASE "+to+" WITH (FORCE)")
		return errors.Join(err, dropErr)
	}})
}

func seedPostgres(ctx context.Context, conn *pgx.Conn, s seed) (size int64, _ error) {
	var fsync string
	if err := conn.QueryRow(ctx, "SHOW fsync").Scan(&fsync); err != nil {
		return 0, err
	} else if fsync != "on" {
		return 0, errors.New("the cluster has fsync off, which would flatter the figures")
	}
	database, err := sqlstore.OpenPostgres(ctx, conn.Config().ConnString(), slog.New(slog.DiscardHandler))
	if err != nil {
		return 0, err
	}
	if err := errors.Join(s.into(ctx, database), database.Close()); err != nil || s.count == 0 {
		return 0, err
	}
	// Autovacuum would have gathered statistics by now. There is no VACUUM, which would allow
	// index-only scans that a busy table cannot count on.
	if _, err := conn.Exec(ctx, "ANALYZE"); err != nil {
		return 0, err
	}
	err = conn.QueryRow(ctx, "SELECT sum(pg_total_relation_size(relid))::bigint FROM pg_stat_user_tables").Scan(&size)
	return size, err
}
