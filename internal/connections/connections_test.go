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

// rig is a listener whose connections belong to whichever client the test names.
type rig struct {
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

func newRig(t *testing.T, limits Limits) *rig {
	inner, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { inner.Close() })
	r := &rig{T: t, next: ann}
	r.listener = Limit(inner, limits, func(netip.Addr) Client { return r.next }, slog.New(slog.DiscardHandler)).(*listener)
	return r
}

func (r *rig) dial() net.Conn {
	socket, err := net.Dial("tcp", r.Addr().String())
	if err != nil {
		r.Fatal(err)
	}
	r.Cleanup(func() { socket.Close() })
	return socket
}

// admit opens connections that are expected to be let in, and puts them in a state.
func (r *rig) admit(client Client, count int, state http.ConnState) (conns []*conn) {
	r.next = client
	for range count {
		r.dial()
		_ = r.SetDeadline(time.Now().Add(time.Minute))
		c, err := r.Accept()
		if err != nil {
			r.Fatal(err)
		}
		r.Cleanup(func() { c.Close() })
		ConnState(c, state)
		conns = append(conns, c.(*conn))
	}
	return conns
}

// want takes an x for each connection that should be closed, and an o for each other.
func (r *rig) want(conns []*conn, want string) {
	r.Helper()
	got := ""
	for _, c := range conns {
		got += map[bool]string{true: "o", false: "x"}[c.SetDeadline(time.Time{}) == nil]
	}
	if got != want {
		r.Errorf("got %s, want %s", got, want)
	}
}

func TestAClientGivesUpItsLongestIdleConnection(t *testing.T) {
	r := newRig(t, Limits{PerClient: 4})
	others, own := r.admit(bob, 4, http.StateIdle), r.admit(ann, 4, http.StateNew)
	ConnState(own[0], http.StateActive)
	ConnState(own[1], http.StateIdle)
	own = append(own, r.admit(ann, 2, http.StateNew)...)
	r.want(own, "ooxxoo")
	r.want(others, "oooo")
}

func TestAClientWithNothingIdleIsRefused(t *testing.T) {
	r := newRig(t, Limits{PerClient: 2})
	own := r.admit(ann, 2, http.StateActive)
	go func() { _, _ = r.Accept() }()
	if _, err := r.dial().Read(make([]byte, 1)); err == nil {
		t.Error("the third connection was kept")
	}
	r.want(own, "oo")
}

func TestTheHeaviestClientGivesWay(t *testing.T) {
	r := newRig(t, Limits{Total: 5})
	light, heavy := r.admit(bob, 1, http.StateIdle), r.admit(ann, 4, http.StateIdle)
	r.want(r.admit(cat, 2, http.StateNew), "oo")
	r.want(heavy, "xxoo")
	r.want(light, "o")
}

func TestBusyConnectionsGiveWayOnlyIfTheyAreMany(t *testing.T) {
	for count, want := range map[int][2]string{5: {"x", "ooooo"}, 12: {"o", "ooooooooooox"}} {
		r := newRig(t, Limits{Total: count + 1})
		idle, busy := r.admit(bob, 1, http.StateIdle), r.admit(ann, count, http.StateActive)
		r.want(r.admit(cat, 1, http.StateNew), "o")
		r.want(idle, want[0])
		r.want(busy, want[1])
	}
}

func TestAProxyIsBoundOnlyInAll(t *testing.T) {
	r := newRig(t, Limits{Total: 5, PerClient: 2})
	r.want(r.admit(proxy, 6, http.StateIdle), "xooooo")
}

func TestAClosedConnectionHoldsNothing(t *testing.T) {
	r := newRig(t, Limits{})
	c := r.admit(ann, 1, http.StateNew)[0]
	c.setRequestMemory(1 << 20)
	c.Close()
	c.setRequestMemory(2 << 20)
	for _, p := range []*budget{r.open, r.memory} {
		if p.held != 0 || len(p.accounts) != 0 {
			t.Errorf("%d is still held, by %d clients", p.held, len(p.accounts))
		}
	}
}

func (r *rig) awaitMemory(what string, isRight func(held int) bool) {
	r.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(time.Millisecond) {
		r.memory.mu.Lock()
		held := r.memory.held
		r.memory.mu.Unlock()
		if isRight(held) {
			return
		} else if time.Now().After(deadline) {
			r.Fatalf("%s: %d bytes are counted", what, held)
		}
	}
}

func (r *rig) serve() {
	server := &http.Server{ConnState: ConnState, Handler: http.HandlerFunc(func(_ http.ResponseWriter, request *http.Request) {
		_, _ = io.Copy(io.Discard, request.Body)
	})}
	go func() { _ = server.Serve(r.listener) }()
	r.Cleanup(func() { server.Close() })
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
		r := newRig(t, Limits{PerClient: 1})
		r.serve()
		socket := r.dial()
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
		r.awaitMemory(name, func(held int) bool { return held > 100_000 })
		fmt.Fprint(socket, request.end)
		wantReply()
		fmt.Fprint(socket, head+"\r\n") // until another read, the last one is counted
		wantReply()
		r.awaitMemory(name+", once ended", func(held int) bool { return held == 0 })
	}
}

func TestUnfinishedHeadersGiveWayToEachOther(t *testing.T) {
	r := newRig(t, Limits{})
	r.serve()
	small := r.dial()
	fmt.Fprint(small, head)

	const headers = 3000
	const fit = memoryPerClient / (headers * memoryPerLine)
	closed := make(chan struct{}, 2*fit)
	for range 2 * fit {
		socket := r.dial()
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
	r := newRig(t, Limits{})
	flood, other := r.admit(ann, 20, http.StateNew), r.admit(bob, 1, http.StateNew)[0]
	synctest.Test(t, func(t *testing.T) {
		const lines, fit = 10_000, 11 // in a burst and two seconds
		began := time.Now()
		for _, c := range flood {
			c.ctx, c.cancel = context.WithCancel(t.Context())
			go r.headers.admit(c, lines)
			synctest.Wait()
		}
		other.ctx = t.Context()
		if !r.headers.admit(other, lines) || time.Since(began) > 0 {
			t.Error("another client had to wait")
		}
		time.Sleep(maxThrottleWait)
		for i, c := range flood {
			if c.isClosed() != (i >= fit) {
				t.Errorf("connection %d: closed is %v", i, c.isClosed())
			}
			c.cancel = func() {} // the rig closes it from outside the bubble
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
	r := newRig(t, Limits{})
	socket := r.admit(ann, 1, http.StateActive)[0]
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
