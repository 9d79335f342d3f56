package main

import (
	"context"
	"errors"
	"slices"
)

// subject is a server that is ready to be measured any number of times.
type subject interface {
	measure(ctx context.Context, l load) (result, error)
	// size is the bytes that the games stored in advance take up.
	size() int64
	close() error
}

// subjects make the service ready on each store, with some games stored.
var subjects = map[string]func(ctx context.Context, command []string, stored filling) (subject, error){
	"default":  onDefault,
	"memory":   onMemory,
	"sqlite":   onSQLite,
	"postgres": onPostgres,
}

var errSkipped = errors.New("skipped")

// fresh is a command that is started anew for each measurement, so that the
// games of earlier ones cannot fill its store.
type fresh []string

func (f fresh) with(args ...string) fresh { return slices.Concat(f, args) }

func (f fresh) measure(ctx context.Context, l load) (result, error) {
	s, err := startServer(f)
	if err != nil {
		return result{}, err
	}
	if l.instead != nil {
		return result{}, errors.Join(l.instead(ctx, s), s.stop())
	}
	r, err := l.measure(ctx, s.addr)
	return r, errors.Join(err, s.stop())
}

func (fresh) size() int64  { return 0 }
func (fresh) close() error { return nil }
