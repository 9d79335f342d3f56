package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"fivesix/internal/terminal"
)

var quiet = environment{stdout: io.Discard, stderr: io.Discard}

// A developer's own settings, such as FIVESIX_STORE, must not reach a test.
func init() {
	for _, s := range slices.Concat(new(config).flagSpecs(), playFlagSpecs(new(terminal.Options))) {
		_ = os.Unsetenv(s.envVar())
	}
}

// start runs the whole program on a free port, and in memory unless a flag says otherwise. Its stop returns the log.
func start(t *testing.T, args ...string) (addr string, stop func() string) {
	t.Helper()
	return startWith(t, timing{}, args...)
}

func startWith(t *testing.T, timing timing, args ...string) (addr string, stop func() string) {
	t.Helper()
	ctx, cancel := context.WithCancel(context.Background())
	banner, stdout := io.Pipe()
	var logs bytes.Buffer
	env, done := environment{stdout: stdout, stderr: &logs, timing: timing}, make(chan error, 1)
	go func() {
		done <- run(ctx, append([]string{"--addr", "127.0.0.1:0", "--store", "memory"}, args...), env)
		stdout.Close()
	}()
	stop = sync.OnceValue(func() string {
		cancel()
		if err := <-done; err != nil {
			t.Error(err)
		}
		return logs.String()
	})
	t.Cleanup(func() { stop() })
	if _, err := fmt.Fscanf(bufio.NewReader(banner), "Fivesix is listening on http://%s", &addr); err != nil {
		t.Fatalf("no address was printed: %v", err)
	}
	return addr, stop
}

func TestShutdownFinishesRequestsInFlight(t *testing.T) {
	addr, stop := start(t)
	conn, err := net.Dial("tcp", addr)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	replies := bufio.NewReader(conn)
	wantStatus := func(want int) {
		t.Helper()
		reply, err := http.ReadResponse(replies, nil)
		if err != nil || reply.StatusCode != want {
			t.Fatalf("got %v, %v; want %d", reply, err, want)
		}
		reply.Body.Close()
	}
	fmt.Fprint(conn, "POST /games HTTP/1.1\r\nHost: test\r\nExpect: 100-continue\r\nContent-Length: 2\r\n\r\n")
	wantStatus(http.StatusContinue) // the handler is now waiting for the body

	go stop()
	for run(t.Context(), []string{"healthcheck", "--addr", addr}, quiet) == nil {
		time.Sleep(time.Millisecond)
	}
	fmt.Fprint(conn, "{}")
	wantStatus(http.StatusCreated)
	if logs := stop(); !strings.Contains(logs, `"status":201`) {
		t.Errorf("the last request is not in the log: %s", logs)
	}
}

func TestARunningServer(t *testing.T) {
	addr, _ := start(t)
	if err := run(t.Context(), []string{"healthcheck", "--addr", addr}, quiet); err != nil {
		t.Errorf("healthcheck: %v", err)
	}
	unopened := filepath.Join(t.TempDir(), "games.db")
	if err := run(t.Context(), []string{"--addr", addr, "--store", "sqlite:" + unopened}, quiet); err == nil || !strings.HasPrefix(err.Error(), "--addr: ") {
		t.Errorf("a second server on the address gave %v", err)
	}
	if _, err := os.Stat(unopened); err == nil {
		t.Error("a server that could not listen opened its database")
	}
}

func TestAStrayURLIsNotQuoted(t *testing.T) {
	const url = "postgres://me:hunter2@127.0.0.1/db"
	for _, args := range [][]string{{url}, {"--store " + url}, {"--addr", "--store=" + url}, {"--words", "--store=" + url}, {"postgres://h/db?password=hunter2"}, {"healthcheck", url}, {"--store", "x" + url}, {"backup", "--store", url, "copy.db"}} {
		if err := run(t.Context(), args, quiet); err == nil || strings.Contains(redactSecrets(err), "hunter2") {
			t.Errorf("%q gave %v", args, err)
		}
	}
}

// fewEnglishWords is a --words folder for tests that ask for hints. Under the
// race detector, planning the whole English list can outlast a hint's time limit.
func fewEnglishWords(t *testing.T) string {
	t.Helper()
	folder := t.TempDir()
	lists := fstest.MapFS{"en/answers.txt": {Data: []byte("crane, crank, candy, moist")}, "en/allowed.txt": {Data: []byte("salet")}}
	if err := os.CopyFS(folder, lists); err != nil {
		t.Fatal(err)
	}
	return folder
}
