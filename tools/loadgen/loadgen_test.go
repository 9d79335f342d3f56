package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"
)

// TestMain lets the test binary be re-executed as bare Echo, as loadgen is.
func TestMain(m *testing.M) {
	if slices.Contains(os.Args, bareCommand) {
		main()
		return
	}
	m.Run()
}

// script is a connection that gives each request the same reply.
type script struct {
	reply []byte
	io.Writer
}

func (s script) Read(b []byte) (int, error) { return copy(b, s.reply), nil }

func reply(status int, body string) []byte {
	return fmt.Appendf(nil, "HTTP/1.1 %d X\r\nContent-Length: %d\r\n\r\n%s", status, len(body), body)
}

func TestPlayerPlaysFourGuessesUnlessItWins(t *testing.T) {
	var sent bytes.Buffer
	conn := &script{Writer: &sent}
	p := &player{wire: newWire(conn, "test")}
	playing, won := reply(200, `{"status":"incomplete"}`), reply(200, `{"status":"win"}`)
	keys := map[string]bool{}
	for i, step := range []struct {
		path  string
		reply []byte
	}{
		{"/games", reply(201, `{"id":"a"}`)},
		{"/games/a/guesses", playing},
		{"/games/a/guesses", playing},
		{"/games/a/guesses", playing},
		{"/games/a/guesses", playing},
		{"/games", reply(201, `{"id":"b"}`)},
		{"/games/b/guesses", won},
		{"/games", reply(201, `{"id":"c"}`)},
	} {
		conn.reply = step.reply
		if _, err := p.step(); err != nil {
			t.Fatal(err)
		}
		request, err := http.ReadRequest(bufio.NewReader(&sent))
		if err != nil || request.URL.Path != step.path {
			t.Fatalf("request %d = %v, %v; want %s", i, request, err, step.path)
		}
		if step.path == "/games" {
			continue
		}
		var body struct{ Guess string }
		if err := json.NewDecoder(request.Body).Decode(&body); err != nil || !slices.Contains(words, body.Guess) {
			t.Errorf("request %d guesses %q: %v", i, body.Guess, err)
		}
		key := request.Header.Get("Idempotency-Key")
		if key == "" || keys[key] {
			t.Errorf("request %d has the key %q, want a new one", i, key)
		}
		keys[key] = true
	}
}

func TestPlayerAllocatesNothing(t *testing.T) {
	conn := &script{Writer: io.Discard}
	p := &player{wire: newWire(conn, "test")}
	created, playing := reply(201, `{"id":"a"}`), reply(200, `{"status":"incomplete"}`)
	allocations := testing.AllocsPerRun(100, func() {
		conn.reply = created
		for range 1 + guessesPerGame {
			if _, err := p.step(); err != nil {
				t.Fatal(err)
			}
			conn.reply = playing
		}
	})
	if allocations != 0 {
		t.Errorf("a game allocates %v times", allocations)
	}
}

func TestReadReply(t *testing.T) {
	const chunked = "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n3\r\nchu\r\n3\r\nnks\r\n0\r\n\r\n"
	r := bufio.NewReader(iotest.OneByteReader(bytes.NewReader(slices.Concat(reply(201, "one"), []byte(chunked), reply(200, "")))))
	for _, want := range []string{"201 one", "200 chunks", "200 "} {
		status, body, err := readReply(r)
		if got := fmt.Sprintf("%d %s", status, body); got != want || err != nil {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	}
	for text, want := range map[string]string{
		"200 OK\r\n\r\n":                                  "bad status line",
		"HTTP/1.1 200 OK\r\n\r\n":                         "no Content-Length",
		"HTTP/1.1 200 OK\r\nContent-Length: many\r\n\r\n": "bad header",
		"HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\ncut": "EOF",
	} {
		_, _, err := readReply(bufio.NewReader(strings.NewReader(text)))
		wantError(t, err, want)
	}
}

func TestBareEchoSends500BytesOfJSON(t *testing.T) {
	for _, path := range []string{"/games", "/games/a/guesses"} {
		w := httptest.NewRecorder()
		bareEcho().ServeHTTP(w, httptest.NewRequest(http.MethodPost, path, nil))
		if w.Body.Len() != 500 || !json.Valid(w.Body.Bytes()) {
			t.Errorf("%s sends %d bytes: %s", path, w.Body.Len(), w.Body)
		}
	}
}

func TestUnexpectedStatusFailsTheRun(t *testing.T) {
	full := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, "full", http.StatusServiceUnavailable)
	}))
	defer full.Close()
	_, err := load{workload: anonymousGames, connections: 4, duration: time.Minute}.measure(t.Context(), full.Listener.Addr().String())
	wantError(t, err, "got status 503, want 201: full")
}

func TestChildIsMeasuredAndLeavesNoLog(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("TMPDIR", dir)
	l := load{workload: anonymousGames, connections: 2, duration: 300 * time.Millisecond}

	// An address among the given flags is overridden, so load stays on loopback.
	r, err := fresh{os.Args[0], bareCommand, "--addr", "not an address"}.measure(t.Context(), l)
	if err != nil || r.perSecond <= 0 || r.p50 <= 0 || r.p99 < r.p50 {
		t.Errorf("got %+v, %v", r, err)
	}
	_, err = fresh{os.Args[0], bareCommand, "--misspelt"}.measure(t.Context(), l)
	wantError(t, err, "not defined: -misspelt")

	if left, err := os.ReadDir(dir); len(left) > 0 || err != nil {
		t.Errorf("left behind: %v, %v", left, err)
	}
}

func TestPercentiles(t *testing.T) {
	h := new(histogram)
	for ms := range 100 {
		h.add(time.Duration(ms+1)*time.Millisecond - time.Microsecond)
	}
	if p50, p99 := h.percentile(50), h.percentile(99); p50 != 50*time.Millisecond || p99 != 99*time.Millisecond {
		t.Errorf("p50 = %s, p99 = %s; want 50ms and 99ms", p50, p99)
	}
	h.add(time.Hour)
	if slowest := h.percentile(100); slowest != patience {
		t.Errorf("the slowest = %s, want %s", slowest, patience)
	}
}

func TestRatioIsTheMedianOfThePairs(t *testing.T) {
	rates := func(service, bare float64) pair { return pair{result{perSecond: service}, result{perSecond: bare}} }
	pairs := []pair{rates(30, 40), rates(10, 20), rates(25, 100)}
	if middle, ratio := summarize(pairs); middle != rates(25, 40) || ratio != 0.5 {
		t.Errorf("three pairs give %+v and %v", middle, ratio)
	}
	if _, ratio := summarize(pairs[:2]); ratio != 0.625 {
		t.Errorf("two pairs give %v, want 0.625", ratio)
	}
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got the error %v, want one with %q", err, text)
	}
}
