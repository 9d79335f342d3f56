package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"strings"

	"github.com/jackc/pgx/v5"

	"fivesix/internal/store/pgtest"
	"fivesix/internal/store/sqlstore"
)

// postgresDatabase is filled once, and each measurement runs on a copy of it.
type postgresDatabase struct {
	command  fresh
	cluster  *pgtest.Cluster
	original *url.URL
	bytes    int64
}

func onPostgres(ctx context.Context, command []string, stored filling) (subject, error) {
	cluster, err := pgtest.Start()
	if errors.Is(err, pgtest.ErrUnavailable) {
		return nil, fmt.Errorf("%w: %w", errSkipped, err)
	} else if err != nil {
		return nil, err
	}
	p := &postgresDatabase{command: command, cluster: cluster}
	if err := p.fill(ctx, stored); err != nil {
		return nil, errors.Join(err, p.close())
	}
	return p, nil
}

func (p *postgresDatabase) fill(ctx context.Context, stored filling) error {
	address, err := p.cluster.NewDatabase()
	if err != nil {
		return err
	}
	if p.original, err = url.Parse(address); err != nil {
		return errors.New("the database's address is not a URL") // the cause would quote the password
	}
	var fsync string
	if err := p.query(ctx, "SHOW fsync", &fsync); err != nil {
		return err
	} else if fsync != "on" {
		return errors.New("the cluster has fsync off, which would flatter the figures")
	}
	games, err := sqlstore.OpenPostgres(ctx, address, slog.New(slog.DiscardHandler))
	if err != nil {
		return err
	}
	if err := errors.Join(stored.into(ctx, games), games.Close()); err != nil || stored.count == 0 {
		return err
	}
	// Autovacuum would have gathered statistics by now. It is not counted on to have
	// vacuumed, which would spare the indexes their visits to the table.
	if err := p.query(ctx, "ANALYZE"); err != nil {
		return err
	}
	return p.query(ctx, "SELECT sum(pg_total_relation_size(relid))::bigint FROM pg_stat_user_tables", &p.bytes)
}

func (p *postgresDatabase) measure(ctx context.Context, l load) (result, error) {
	name, copied := strings.TrimPrefix(p.original.Path, "/"), *p.original
	copied.Path += "_copy"
	from, to := pgx.Identifier{name}.Sanitize(), pgx.Identifier{name + "_copy"}.Sanitize()
	// FILE_COPY ends in a checkpoint, and so leaves no writing for the measurement.
	if err := p.query(ctx, "CREATE DATABASE "+to+" TEMPLATE "+from+" STRATEGY FILE_COPY"); err != nil {
		return result{}, err
	}
	r, err := p.command.with("--store", copied.String()).measure(ctx, l)
	return r, errors.Join(err, p.query(context.WithoutCancel(ctx), "DROP DATABASE "+to+" WITH (FORCE)"))
}

// query runs one statement in the original database, and reads its row if
// given somewhere to put it.
func (p *postgresDatabase) query(ctx context.Context, statement string, into ...any) error {
	conn, err := pgx.Connect(ctx, p.original.String())
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	if len(into) > 0 {
		return conn.QueryRow(ctx, statement).Scan(into...)
	}
	_, err = conn.Exec(ctx, statement)
	return err
}

func (p *postgresDatabase) size() int64  { return p.bytes }
func (p *postgresDatabase) close() error { return p.cluster.Close() }
