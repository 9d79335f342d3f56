package http

import (
	"context"
	"net"
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"fivesix/internal/store/teststore"
)

// pipeListener is a network in memory. A goroutine that waits for a real socket would stop synctest's clock.
type pipeListener struct {
	conns chan net.Conn
	open  context.Context
	close context.CancelFunc
}

func (l pipeListener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.conns:
		return conn, nil
	case <-l.open.Done():
		return nil, net.ErrClosed
	}
}

func (l pipeListener) Close() error   { l.close(); return nil }
func (l pipeListener) Addr() net.Addr { return &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 80} }

func (l pipeListener) dial(context.Context, string, string) (net.Conn, error) {
	client, server := net.Pipe()
	l.conns <- server
	return client, nil
}

// Other tests shorten these timers, so this one holds their defaults.
func TestAQuietStreamWithTheDefaultTimers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		t.Cleanup(func() { time.Sleep(time.Second) }) // for the poller to find that nothing is watched, and end
		network := pipeListener{conns: make(chan net.Conn)}
		network.open, network.close = context.WithCancel(context.Background())
		s := newSiteOn(t, network, &http.Transport{DialContext: network.dial}, teststore.New(t), Config{})
		ann := s.newPerson("Ann")
		stream := s.watch(ann.host(`{}`))
		stream.until(`"Ann"`)

		for opened := time.Now(); time.Since(opened) <= s.server.WriteTimeout; {
			quietSince := time.Now()
			for _, want := range []string{":\n", "\n"} {
				if line, err := stream.lines.ReadString('\n'); line != want {
					t.Fatalf("after %s, the stream sent %q, %v", time.Since(opened), line, err)
				}
			}
			if gap := time.Since(quietSince); gap > 15*time.Second {
				t.Fatalf("the stream was silent for %s", gap)
			}
		}

		// A new name raises no version, so only a reread finds it.
		ann.ask("PATCH /players/me", `{"name":"Anna"}`)
		renamed := time.Now()
		stream.until(`"Anna"`)
		if took := time.Since(renamed); took > 3*time.Second {
			t.Errorf("the new name took %s to arrive", took)
		}
	})
}
