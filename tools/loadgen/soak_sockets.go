package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"os"
	"strconv"
	"strings"
	"time"
)

// The clients in this file misuse their connections in ways that net/http would not.

// The server's own timeouts.
const readTimeout, idleTimeout = 15 * time.Second, 2 * time.Minute

// hoardingScenarios each hold many connections from one loopback address.
func hoardingScenarios() []scenario {
	unfinished := []byte("GET /languages HTTP/1.1\r\nHost: soak\r\n")
	for name := int64(0); len(unfinished) < 15_000; name++ {
		unfinished = append(strconv.AppendInt(unfinished, name, 36), ":\r\n"...)
	}
	return []scenario{
		{name: "silent connections", clients: 2500, run: hoard(net.IPv4(127, 0, 0, 2), nil)},
		{name: "unfinished headers", clients: 1500, run: hoard(net.IPv4(127, 0, 0, 3), unfinished)},
	}
}

// hoard sends a text and holds the connection until the server closes it, as the server may.
func hoard(from net.IP, text []byte) func(*session) {
	return func(s *session) {
		if conn, err := s.soak.dial(s.ctx, from); err == nil {
			_, _ = conn.Write(text)
			_, _ = io.Copy(io.Discard, conn)
			_ = conn.Close()
		}
		sleep(s.ctx, 2*time.Second)
	}
}

// beSlow fails if the server keeps a slow client for much longer than its timeouts allow.
func beSlow(s *session) {
	s.step(func() error {
		conn, err := s.soak.dial(s.ctx, nil)
		if err != nil {
			return err
		}
		head := func(route string) string { return requestHead(route, s.client.forwardedFor) }
		switch rand.IntN(4) {
		case 0:
			return trickle(s.ctx, conn, "trickled its headers", head("POST /games")+"X-Slow: ", "x", readTimeout+replyTimeout)
		case 1:
			return trickle(s.ctx, conn, "trickled its body", head("POST /games")+"Content-Length: 1000\r\n\r\n", " ", readTimeout+replyTimeout)
		case 2: // The replies are more than the sockets' buffers hold.
			return trickle(s.ctx, conn, "never read", strings.Repeat(head("GET /openapi.yaml")+"\r\n", 150), "\r\n", idleTimeout+replyTimeout)
		default:
			_ = conn.SetDeadline(time.Now().Add(idleTimeout + replyTimeout))
			_, _ = io.WriteString(conn, head("GET /languages")+"\r\n")
			_, err := io.Copy(io.Discard, conn)
			return wantHangUp("fell silent", err)
		}
	})
}

// vanish sends all or part of a request, and leaves without the reply.
func vanish(s *session) {
	s.step(func() error {
		conn, err := s.soak.dial(s.ctx, nil)
		if err != nil {
			return err
		}
		defer closeOrReset(conn)
		request := requestHead("POST /games", s.client.forwardedFor) + "Content-Length: 18\r\n\r\n" + `{"secret":"crane"}`
		if rand.IntN(2) == 0 {
			request = request[:rand.IntN(len(request))]
		}
		_, err = io.WriteString(conn, request)
		return err
	})
}

// stallStream reads nothing of a stream, and fails unless the server hangs up.
func (s *soak) stallStream(ctx context.Context, race string, busyUntil time.Time) error {
	conn, err := s.dial(ctx, nil)
	if err != nil {
		return err
	}
	// Loopback would otherwise buffer megabytes before the server felt the stall.
	if err := conn.SetReadBuffer(4096); err != nil {
		return err
	}
	// The lobby takes a while to empty, and the last write to a reader may then wait as well.
	return trickle(ctx, conn, "stopped reading its stream", streamRequest(race), "\r\n", time.Until(busyUntil)+2*replyTimeout)
}

// dropStreams opens stream after stream, and drops each at once or a moment later.
func (s *soak) dropStreams(ctx context.Context, race string, until time.Time) error {
	for ; time.Now().Before(until); sleep(ctx, 100*time.Millisecond) {
		conn, err := s.dial(ctx, nil)
		if err != nil {
			return err
		}
		if _, err := io.WriteString(conn, streamRequest(race)); err != nil {
			return err
		}
		if rand.IntN(2) == 0 {
			sleep(ctx, rand.N(40*time.Millisecond))
		}
		closeOrReset(conn)
	}
	return nil
}

// trickle writes first, and then next every second, until a write shows that the server has hung up.
func trickle(ctx context.Context, conn net.Conn, behaviour, first, next string, timeout time.Duration) error {
	err := conn.SetDeadline(time.Now().Add(timeout))
	for text := first; err == nil; text = next {
		_, err = io.WriteString(conn, text)
		sleep(ctx, time.Second)
	}
	return wantHangUp(behaviour, err)
}

func wantHangUp(behaviour string, err error) error {
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return fmt.Errorf("the server never hung up on a client that %s", behaviour)
	}
	return nil
}

func requestHead(route, forwardedFor string) string {
	return route + " HTTP/1.1\r\nHost: soak\r\nX-Forwarded-For: " + forwardedFor + "\r\n"
}

func streamRequest(race string) string {
	return requestHead("GET "+race+"/events", "203.0.113.100") + "Connection: close\r\n\r\n"
}

// dialerFrom connects from a loopback address or, given nil, from the trusted proxy's.
func dialerFrom(ip net.IP) *net.Dialer {
	if ip == nil {
		return &net.Dialer{Timeout: replyTimeout}
	}
	return &net.Dialer{Timeout: replyTimeout, LocalAddr: &net.TCPAddr{IP: ip}}
}

// dial opens a connection that is closed when ctx ends.
func (s *soak) dial(ctx context.Context, from net.IP) (*net.TCPConn, error) {
	conn, err := dialerFrom(from).DialContext(ctx, "tcp", s.addr)
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { _ = conn.Close() })
	return conn.(*net.TCPConn), nil
}

func closeOrReset(conn *net.TCPConn) {
	if rand.IntN(2) == 0 {
		_ = conn.SetLinger(0) // so that closing sends a reset
	}
	_ = conn.Close()
}
