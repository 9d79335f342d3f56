package connections

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// fixture is a listener whose connections belong to whichever client the test names.
type fixture struct {
	*testing.T
	*listener
	next Client
}

var (
	ann   = Client{Address: netip.MustParseAddr("192.0.2.1")}
	bob   = Client{Address: netip.MustParseAddr("192.0.2.2")}
	cat   = Client{Address: netip.MustParseAddr("192.0.2.3")}
	proxy = Client{Address: netip.MustParseAddr("192.0.2.4"), IsProxy: true}
)

func newFixture(t *testing.T, limits Limits) *fixture {
	inner, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { inner.Close() })
	f := &fixture{T: t, next: ann}
	f.listener = Limit(inner, limits, func(netip.Addr) Client { return f.next }, slog.New(slog.DiscardHandler)).(*listener)
	return f
}

func (f *fixture) dial() net.Conn {
	socket, err := net.Dial("tcp", f.Addr().String())
	if err != nil {
		f.Fatal(err)
	}
	f.Cleanup(func() { socket.Close() })
	return socket
}

// admit opens connections that are expected to be let in, and puts them in a state.
func (f *fixture) admit(client Client, count int, state http.ConnState) (conns []*conn) {
	f.next = client
	for range count {
		f.dial()
		_ = f.SetDeadline(time.Now().Add(time.Minute))
		c, err := f.Accept()
		if err != nil {
			f.Fatal(err)
		}
		f.Cleanup(func() { c.Close() })
		ConnState(c, state)
		conns = append(conns, c.(*conn))
	}
	return conns
}

// want takes an x for each connection that should be closed, and an o for each other.
func (f *fixture) want(conns []*conn, want string) {
	f.Helper()
	got := ""
	for _, c := range conns {
		got += map[bool]string{true: "o", false: "x"}[c.SetDeadline(time.Time{}) == nil]
	}
	if got != want {
		f.Errorf("got %s, want %s", got, want)
	}
}

func TestAClientGivesUpItsLongestIdleConnection(t *testing.T) {
	f := newFixture(t, Limits{PerClient: 4})
	others, own := f.admit(bob, 4, http.StateIdle), f.admit(ann, 4, http.StateNew)
	ConnState(own[0], http.StateActive)
	ConnState(own[1], http.StateIdle)
	own = append(own, f.admit(ann, 2, http.StateNew)...)
	f.want(own, "ooxxoo")
	f.want(others, "oooo")
}

func TestAClientWithNothingIdleIsRefused(t *testing.T) {
	f := newFixture(t, Limits{PerClient: 2})
	own := f.admit(ann, 2, http.StateActive)
	go func() { _, _ = f.Accept() }()
	if _, err := f.dial().Read(make([]byte, 1)); err == nil {
		t.Error("the third connection was kept")
	}
	f.want(own, "oo")
}

func TestTheHeaviestClientGivesWay(t *testing.T) {
	f := newFixture(t, Limits{Total: 5})
	light, heavy := f.admit(bob, 1, http.StateIdle), f.admit(ann, 4, http.StateIdle)
	f.want(f.admit(cat, 2, http.StateNew), "oo")
	f.want(heavy, "xxoo")
	f.want(light, "o")
}

func TestBusyConnectionsGiveWayOnlyIfTheyAreMany(t *testing.T) {
	for count, want := range map[int][2]string{5: {"x", "ooooo"}, 12: {"o", "ooooooooooox"}} {
		f := newFixture(t, Limits{Total: count + 1})
		idle, busy := f.admit(bob, 1, http.StateIdle), f.admit(ann, count, http.StateActive)
		f.want(f.admit(cat, 1, http.StateNew), "o")
		f.want(idle, want[0])
		f.want(busy, want[1])
	}
}

func TestAProxyIsBoundOnlyInAll(t *testing.T) {
	f := newFixture(t, Limits{Total: 5, PerClient: 2})
	f.want(f.admit(proxy, 6, http.StateIdle), "xooooo")
}

func TestAClosedConnectionHoldsNothing(t *testing.T) {
	f := newFixture(t, Limits{})
	c := f.admit(ann, 1, http.StateNew)[0]
	c.setRequestMemory(1 << 20)
	c.Close()
	c.setRequestMemory(2 << 20)
	for _, p := range []*budget{f.open, f.memory} {
		if p.held != 0 || len(p.accounts) != 0 {
			t.Errorf("%d is still held, by %d clients", p.held, len(p.accounts))
		}
	}
}

func (f *fixture) awaitMemory(what string, isRight func(held int) bool) {
	f.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(time.Millisecond) {
		f.memory.mu.Lock()
		held := f.memory.held
		f.memory.mu.Unlock()
		if isRight(held) {
			return
		} else if time.Now().After(deadline) {
			f.Fatalf("%s: %d bytes are counted", what, held)
		}
	}
}

func (f *fixture) serve() {
	server := &http.Server{ConnState: ConnState, Handler: http.HandlerFunc(func(_ http.ResponseWriter, request *http.Request) {
		_, _ = io.Copy(io.Discard, request.Body)
	})}
	go func() { _ = server.Serve(f.listener) }()
	f.Cleanup(func() { server.Close() })
}

const (
	head    = "POST / HTTP/1.1\r\nHost: test\r\n"
	aHeader = "a:\r\n"
)

func TestALargeRequestIsCountedUntilItEnds(t *testing.T) {
	for name, request := range map[string]struct{ start, end string }{
		"headers":           {head + strings.Repeat(aHeader, 3000), "\r\n"},
		"body":              {head + "Content-Length: 60001\r\n\r\n" + strings.Repeat(" ", 60000), " "},
		"pipelined headers": {head + "\r\n" + head + "\r\n" + head + strings.Repeat(aHeader, 900), "\r\n"},
	} {
		f := newFixture(t, Limits{PerClient: 1})
		f.serve()
		socket := f.dial()
		replies := bufio.NewReader(socket)
		wantReply := func() {
			reply, err := http.ReadResponse(replies, nil)
			if err != nil || reply.StatusCode != http.StatusOK {
				t.Fatalf("%s: got %v, %v", name, reply, err)
			}
			reply.Body.Close()
		}
		fmt.Fprint(socket, request.start)
		for range strings.Count(request.start, head) - 1 {
			wantReply()
		}
		f.awaitMemory(name, func(held int) bool { return held > 100_000 })
		fmt.Fprint(socket, request.end)
		wantReply()
		fmt.Fprint(socket, head+"\r\n") // until another read, the last one is counted
		wantReply()
		f.awaitMemory(name+", once ended", func(held int) bool { return held == 0 })
	}
}

func TestUnfinishedHeadersGiveWayToEachOther(t *testing.T) {
	f := newFixture(t, Limits{})
	f.serve()
	small := f.dial()
	fmt.Fprint(small, head)

	const headers = 3000
	const fit = memoryPerClient / (headers * memoryPerLine)
	closed := make(chan struct{}, 2*fit)
	for range 2 * fit {
		socket := f.dial()
		fmt.Fprint(socket, head+strings.Repeat(aHeader, headers))
		go func() { _, _ = socket.Read(make([]byte, 1)); closed <- struct{}{} }()
	}
	for range fit {
		<-closed
	}

	fmt.Fprint(small, "\r\n")
	if status, err := bufio.NewReader(small).ReadString('\n'); !strings.Contains(status, "200") {
		t.Errorf("the client's small request got %q, %v", status, err)
	}
}

func TestHeadersByTheThousandArePaced(t *testing.T) {
	f := newFixture(t, Limits{})
	flood, other := f.admit(ann, 20, http.StateNew), f.admit(bob, 1, http.StateNew)[0]
	synctest.Test(t, func(t *testing.T) {
		const lines, fit = 10_000, 11 // in a burst and two seconds
		began := time.Now()
		for _, c := range flood {
			c.ctx, c.cancel = context.WithCancel(t.Context())
			go f.headers.admit(c, lines)
			synctest.Wait()
		}
		other.ctx = t.Context()
		if !f.headers.admit(other, lines) || time.Since(began) > 0 {
			t.Error("another client had to wait")
		}
		time.Sleep(maxThrottleWait)
		for i, c := range flood {
			if c.isClosed() != (i >= fit) {
				t.Errorf("connection %d: closed is %v", i, c.isClosed())
			}
			c.cancel = func() {} // the fixture closes it from outside the bubble
		}
	})
}

func TestLimitsLeaveFilesToSpare(t *testing.T) {
	for _, c := range []struct {
		files       int
		given, want Limits
	}{
		{1 << 20, Limits{8192, 2048}, Limits{8192, 2048}},
		{1024, Limits{8192, 2048}, Limits{896, 448}},
		{1024, Limits{8192, 100}, Limits{896, 100}},
		{1024, Limits{}, Limits{896, 0}},
		{100, Limits{8192, 2048}, Limits{50, 25}},
	} {
		if got := c.given.within(c.files); got != c.want {
			t.Errorf("%v within %d files is %v, want %v", c.given, c.files, got, c.want)
		}
	}
}

func TestAShrunkSendBufferHoldsLittleForAReaderWhoHasStopped(t *testing.T) {
	f := newFixture(t, Limits{})
	socket := f.admit(ann, 1, http.StateActive)[0]
	ShrinkSendBuffer(ConnContext(t.Context(), socket))
	_ = socket.SetWriteDeadline(time.Now().Add(100 * time.Millisecond))
	if held, _ := socket.Write(make([]byte, 8<<20)); held > 1<<20 {
		t.Errorf("the two ends hold %d bytes", held)
	}
}

func TestStreamsLeaveAClientConnectionsForRequests(t *testing.T) {
	for given, want := range map[Limits]Limits{{8192, 2048}: {6144, 1536}, {0, 2048}: {0, 1536}, {8, 8}: {6, 3}, {8, 0}: {6, 0}, {1, 1}: {1, 1}} {
		if got := given.ForStreams(); got != want {
			t.Errorf("%v allows the streams %v, want %v", given, got, want)
		}
	}
}
