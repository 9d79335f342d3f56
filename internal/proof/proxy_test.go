package proof

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"io"
	"net"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"
)

type condition int

const (
	up   condition = iota
	down           // connections are closed
	hung           // connections stay open, and nothing crosses them
)

// proxy is an unreliable network between the service and PostgreSQL.
type proxy struct {
	store    string // the database's URL by way of the proxy
	listener net.Listener
	// dropNextCommit cuts the next connection to commit an update, in place of
	// passing on the reply. It is cleared when that happens.
	dropNextCommit atomic.Bool

	mu        sync.Mutex
	changed   *sync.Cond
	condition condition
}

func startProxy(t *testing.T, database string) *proxy {
	t.Helper()
	config, err := pgconn.ParseConfig(database)
	must(t, err)
	p := listenAsProxy(t)
	go p.accept(pgconn.NetworkAddress(config.Host, config.Port))
	store := url.URL{
		Scheme: "postgres", User: url.UserPassword(config.User, config.Password), Host: p.listener.Addr().String(),
		Path: "/" + config.Database, RawQuery: "sslmode=disable", // the proxy reads the replies
	}
	p.store = store.String()
	return p
}

func listenAsProxy(t *testing.T) *proxy {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	p := &proxy{listener: listener}
	p.changed = sync.NewCond(&p.mu)
	t.Cleanup(func() {
		p.set(down)
		listener.Close()
	})
	return p
}

func (p *proxy) set(c condition) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.condition = c
	p.changed.Broadcast()
}

// passes waits out a hang, and reports whether traffic may cross.
func (p *proxy) passes() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	for p.condition == hung {
		p.changed.Wait()
	}
	return p.condition == up
}

func (p *proxy) accept(network, address string) {
	for {
		service, err := p.listener.Accept()
		if err != nil {
			return
		}
		go func() {
			defer service.Close()
			if !p.passes() {
				return
			}
			database, err := net.Dial(network, address)
			if err != nil {
				return
			}
			defer database.Close()
			go func() {
				defer database.Close()
				p.relayRequests(database, service)
			}()
			p.relayReplies(service, bufio.NewReader(database))
		}()
	}
}

func (p *proxy) relayRequests(to io.Writer, from io.Reader) {
	buffer := make([]byte, 32<<10)
	for {
		n, err := from.Read(buffer)
		if err != nil || !p.passes() {
			return
		}
		if _, err := to.Write(buffer[:n]); err != nil {
			return
		}
	}
}

// relayReplies reads PostgreSQL's messages, each a type, a length and a body.
// An update is committed once the server says that it is idle again.
func (p *proxy) relayReplies(to io.Writer, from io.Reader) {
	const commandComplete, readyForQuery, idle = 'C', 'Z', "I"
	withholding := false
	for {
		header := make([]byte, 5)
		if _, err := io.ReadFull(from, header); err != nil {
			return
		}
		body := make([]byte, binary.BigEndian.Uint32(header[1:])-4)
		if _, err := io.ReadFull(from, body); err != nil || !p.passes() {
			return
		}
		if header[0] == commandComplete && bytes.HasPrefix(body, []byte("UPDATE 1")) && p.dropNextCommit.Load() {
			withholding = true
		}
		if !withholding {
			if _, err := to.Write(append(header, body...)); err != nil {
				return
			}
		} else if header[0] == readyForQuery && string(body) == idle {
			p.dropNextCommit.Store(false)
			return
		}
	}
}
