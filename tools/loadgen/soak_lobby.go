package main

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"net"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	fullLobby, stalledReaders = 50, 10
	// busyLobby outlasts the time that the server gives a stalled reader.
	busyLobby     = 15 * time.Second
	readerAddress = "203.0.113.100" // only ever text in X-Forwarded-For
)

// crowdLobby fills a lobby, and has its players leave and join in turn without a rest, so that large
// events pour out. Some readers stall and others vanish. One keeps up, and must see each change.
func (v *visitor) crowdLobby(ctx context.Context) error {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	pause := v.pause
	v.pause = 0 // or the lobby of a short soak would expire before it was full
	crowd := make([]person, fullLobby)
	for i := range crowd {
		crowd[i] = v.signUp(ctx, strings.Repeat("🦉", 32))
	}
	race := "/races/" + v.call(ctx, "POST /races", "", 201).ID
	for _, each := range crowd {
		v.as(each).call(ctx, "POST "+race+"/join", "", 200)
	}
	reader := v.openFeed(ctx, race)
	v.step(ctx, "awaiting a full lobby", func() error { return v.await(reader, crowd[0].id, true) })
	if v.err != nil {
		return v.err
	}

	busyUntil := time.Now().Add(min(busyLobby, v.soak.gameTTL/2))
	var unruly errgroup.Group
	for range stalledReaders {
		unruly.Go(func() error { return v.soak.stall(ctx, race, busyUntil) })
	}
	unruly.Go(func() error { return v.soak.vanish(ctx, race, busyUntil) })
	for turn := 0; v.err == nil && time.Now().Before(busyUntil); turn++ {
		restless := crowd[turn%fullLobby] // one alone would be over the rate for creating
		for _, move := range []struct {
			path   string
			status int
		}{{"/leave", 204}, {"/join", 200}} {
			sleep(ctx, pause)
			v.as(restless).call(ctx, "POST "+race+move.path, "", move.status)
			v.step(ctx, "awaiting a change in a lobby", func() error {
				defer v.record(false, false, time.Now())
				return v.await(reader, restless.id, move.path == "/join")
			})
		}
	}

	if v.emptyLobby(ctx, race, crowd); v.err != nil {
		hangUp()
	}
	if err := unruly.Wait(); isFault(ctx, err) {
		return err
	}
	if v.err == nil {
		v.err = ctx.Err() // a soak that ends first has not seen the stalled readers let go
	}
	return v.countIn(&v.soak.lobbies)
}

// emptyLobby leaves the server no reason to keep any reader. A lobby that expires meanwhile does as well.
func (v *visitor) emptyLobby(ctx context.Context, race string, crowd []person) {
	if v.err != nil {
		return
	}
	for _, each := range crowd {
		v.as(each).call(ctx, "POST "+race+"/leave", "", 204)
	}
	if errors.Is(v.err, errTurnedAway) && v.mayHaveExpired() {
		v.err = nil
	}
}

// stall reads nothing of a stream, and waits for the server to hang up.
func (s *soak) stall(ctx context.Context, race string, busyUntil time.Time) error {
	conn, err := s.askForStream(ctx, race)
	if err != nil {
		return err
	}
	defer conn.Close()
	// The lobby takes a while to empty, and the last write to a reader may then wait as well.
	err = conn.SetDeadline(busyUntil.Add(2 * replyLimit))
	for err == nil && ctx.Err() == nil {
		sleep(ctx, time.Second)
		_, err = io.WriteString(conn, "\r\n") // which only finds out when the server has gone
	}
	return keptTooLong("stopped reading its stream", err)
}

// vanish opens stream after stream, and drops each at once or a moment later.
func (s *soak) vanish(ctx context.Context, race string, until time.Time) error {
	for ; time.Now().Before(until); sleep(ctx, 5*usualPause) {
		conn, err := s.askForStream(ctx, race)
		if err != nil {
			return err
		}
		if rand.IntN(2) == 0 {
			sleep(ctx, rand.N(2*usualPause))
		}
		if tcp, ok := conn.(*net.TCPConn); ok && rand.IntN(2) == 0 {
			_ = tcp.SetLinger(0) // so that closing sends a reset
		}
		_ = conn.Close()
	}
	return nil
}

func (s *soak) askForStream(ctx context.Context, race string) (net.Conn, error) {
	conn, err := (&net.Dialer{Timeout: replyLimit, Control: narrowWindow}).DialContext(ctx, "tcp", s.addr)
	if err != nil {
		return nil, err
	}
	request := "GET " + race + "/events HTTP/1.1\r\nHost: " + s.addr + "\r\nConnection: close\r\nX-Forwarded-For: " + readerAddress + "\r\n\r\n"
	if _, err := io.WriteString(conn, request); err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return conn, nil
}

// narrowWindow makes a stall reach the server at once. Loopback would buffer megabytes first.
func narrowWindow(_, _ string, socket syscall.RawConn) error {
	var refusal error
	err := socket.Control(func(fd uintptr) {
		refusal = syscall.SetsockoptInt(int(fd), syscall.SOL_SOCKET, syscall.SO_RCVBUF, 4096)
	})
	return errors.Join(err, refusal)
}
