package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"os"
	"strings"
	"time"
)

// misbehave is one connection of a slow or vanishing client. It is an error
// for the server to keep a slow one for much longer than its stated limit.
func (s *soak) misbehave(ctx context.Context, number int) error {
	conn, err := (&net.Dialer{Timeout: replyLimit}).DialContext(ctx, "tcp", s.addr)
	if err != nil {
		return err
	}
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()

	head := func(route string) string {
		return route + " HTTP/1.1\r\nHost: " + s.addr + "\r\nX-Forwarded-For: " + anyAddress() + "\r\n"
	}
	// endure sends first, and then next at each interval, until the server hangs up.
	endure := func(what string, limit time.Duration, first, next string, interval time.Duration) error {
		err := conn.SetDeadline(time.Now().Add(limit + replyLimit))
		for text := first; err == nil; text = next {
			_, err = io.WriteString(conn, text)
			sleep(ctx, interval)
		}
		return keptTooLong(what, err)
	}

	// Odd numbers vanish; even ones are slow.
	if number%2 == 1 {
		request := head("POST /games") + "Content-Length: 18\r\n\r\n" + `{"secret":"crane"}`
		if rand.IntN(2) == 0 {
			request = request[:rand.IntN(len(request))]
		}
		if tcp, ok := conn.(*net.TCPConn); ok && rand.IntN(2) == 0 {
			_ = tcp.SetLinger(0) // so that closing sends a reset
		}
		_, err := io.WriteString(conn, request)
		return err
	}
	switch rand.IntN(4) {
	case 0:
		return endure("trickled its headers", 15*time.Second, head("POST /games")+"X-Slow: ", "x", time.Second)
	case 1:
		return endure("trickled its body", 15*time.Second, head("POST /games")+"Content-Length: 1000\r\n\r\n", " ", time.Second)
	case 2:
		// The replies are more than the sockets' buffers hold. The blank lines only find out when the server has gone.
		return endure("never read", 2*time.Minute, strings.Repeat(head("GET /openapi.yaml")+"\r\n", 150), "\r\n", time.Second)
	default:
		err := conn.SetDeadline(time.Now().Add(2*time.Minute + replyLimit))
		if err == nil {
			_, err = io.WriteString(conn, head("GET /languages")+"\r\n")
		}
		if err == nil {
			_, err = io.Copy(io.Discard, conn)
		}
		return keptTooLong("fell silent", err)
	}
}

func keptTooLong(what string, err error) error {
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return fmt.Errorf("the server never hung up on a client that %s", what)
	}
	return nil
}
