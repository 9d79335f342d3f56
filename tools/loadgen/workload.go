package main

import (
	"context"
	"net"
	"time"

	"fivesix/internal/store"
)

// workload is what the connections of a measurement do.
type workload struct {
	title string
	unit  string // what one pass of a client leaves in the store
	// prepare learns what it must from a running server.
	prepare func(addr string) (connector, error)
	// fillStore returns a way to write the records of this load straight to the store.
	fillStore func(context.Context, store.Backend) (filler, error)
}

var workloads = map[string]workload{"day": signedInDay, "games": anonymousGames}

// connector makes the client of one connection.
type connector func(wire) client

// client sends its next request and reads the reply. It is done at the end of each
// game or visit, and starts another at its next step.
type client interface {
	step() (done bool, _ error)
}

// filler stores one game or play.
type filler func(context.Context, store.Backend) error

// dial opens a connection that fails after the deadline.
func dial(addr string, deadline time.Time) (net.Conn, error) {
	conn, err := net.DialTimeout("tcp", addr, patience)
	if err != nil {
		return nil, err
	}
	return conn, conn.SetDeadline(deadline)
}
