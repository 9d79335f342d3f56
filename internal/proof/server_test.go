package proof

import (
	"bufio"
	"bytes"
	"context"
	"net/http"
	"net/url"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"fivesix/internal/testbin"
)

// testTimeout only ends a test that is stuck. It does not measure speed.
const testTimeout = time.Minute

// server is a process of the service. Every test fails if a server answers 500,
// leaves Retry-After off a 503, or shows the database password.
type server struct {
	t        *testing.T
	cmd      *exec.Cmd
	stdout   *bufio.Reader
	log      bytes.Buffer // safe to read once the process has ended
	password string
	url      string
	client   *http.Client
}

func sqliteStore(t *testing.T) string { return "sqlite:" + filepath.Join(t.TempDir(), "games.db") }

// These variables shorten the binary's timers.
const (
	noCountdown = "FIVESIX_TEST_COUNTDOWN=1ms"
	// shortStoreTimeout is for a test in which requests wait for a database that never answers.
	shortStoreTimeout = "FIVESIX_TEST_STORE_TIMEOUT=1s"
)

// start runs the real binary and waits until it listens.
func start(t *testing.T, store string, variables ...string) *server {
	t.Helper()
	return startIn(t, t.TempDir(), store, variables...)
}

// startIn is start in a working folder. An empty store is the default one.
func startIn(t *testing.T, folder, store string, variables ...string) *server {
	t.Helper()
	s := launchIn(t, folder, testbin.Path(t), store, variables...)
	s.awaitAddress()
	return s
}

func launch(t *testing.T, binary, store string) *server {
	t.Helper()
	return launchIn(t, t.TempDir(), binary, store)
}

func launchIn(t *testing.T, folder, binary, store string, variables ...string) *server {
	t.Helper()
	s := &server{t: t, client: &http.Client{Timeout: testTimeout, Transport: &http.Transport{MaxIdleConnsPerHost: players}}}
	if address, err := url.Parse(store); err == nil {
		// A short password, such as "postgres", may appear by chance.
		if password, _ := address.User.Password(); len(password) >= 16 {
			s.password = password
		}
	}
	s.cmd = testbin.Command(context.Background(), binary, "--addr", "127.0.0.1:0", "--store", store, "--rate-limit", "0", "--log-level", "debug")
	s.cmd.Env = append(append(s.cmd.Env, noCountdown), variables...)
	s.cmd.Dir, s.cmd.Stderr = folder, &s.log
	stdout, err := s.cmd.StdoutPipe()
	must(t, err)
	s.stdout = bufio.NewReader(stdout)
	must(t, s.cmd.Start())
	t.Cleanup(func() {
		s.stop()
		s.checkForPassword("the log", s.log.String())
		if t.Failed() {
			t.Logf("the end of a server's log:\n%s", s.log.Bytes()[max(0, s.log.Len()-1500):])
		}
	})
	return s
}

func (s *server) awaitAddress() {
	s.t.Helper()
	defer s.killIfStuck().Stop()
	line, err := s.stdout.ReadString('\n')
	_, port, found := strings.Cut(strings.TrimSpace(line), " is listening on http://127.0.0.1:")
	if !found {
		s.t.Fatalf("the server did not start: it printed %q (%v)", line, err)
	}
	s.url = "http://127.0.0.1:" + port
}

// stop ends the server as an operator would, unless it has ended already.
func (s *server) stop() {
	if s.cmd.ProcessState != nil {
		return
	}
	s.client.CloseIdleConnections()
	defer s.killIfStuck().Stop()
	_ = s.cmd.Process.Signal(syscall.SIGTERM) // if it has gone, Wait says how
	if err := s.cmd.Wait(); err != nil {
		s.t.Errorf("the server ended with %v", err)
	}
}

// kill is kill -9.
func (s *server) kill() {
	must(s.t, s.cmd.Process.Kill())
	_ = s.cmd.Wait() // it reports the signal
}

func (s *server) killIfStuck() *time.Timer {
	return time.AfterFunc(testTimeout, func() { _ = s.cmd.Process.Kill() })
}

func (s *server) checkForPassword(where, text string) {
	if s.password != "" && strings.Contains(text, s.password) {
		s.t.Errorf("%s shows the database password", where)
	}
}

func waitFor(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(testTimeout); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}
