package proof

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"fivesix/internal/testbin"
)

// startWithFiles runs the real binary, allowed so many open files.
func startWithFiles(t *testing.T, files int, store string) *server {
	t.Helper()
	script := filepath.Join(t.TempDir(), "limited")
	must(t, os.WriteFile(script, fmt.Appendf(nil, "#!/bin/sh\nulimit -n %d && exec '%s' \"$@\"\n", files, testbin.Path(t)), 0o700))
	s := launch(t, script, store)
	s.awaitAddress()
	return s
}

// dialFromOtherIP connects from another loopback address than the server's client does.
func (s *server) dialFromOtherIP() net.Conn {
	s.t.Helper()
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, 2)}}
	conn, err := dialer.Dial("tcp", strings.TrimPrefix(s.url, "http://"))
	must(s.t, err)
	must(s.t, conn.SetDeadline(time.Now().Add(testTimeout)))
	s.t.Cleanup(func() { conn.Close() })
	return conn
}

func wantHealthy(t *testing.T, conn net.Conn, headers string) {
	t.Helper()
	fmt.Fprint(conn, "GET /healthz HTTP/1.1\r\nHost: test\r\n"+headers+"\r\n")
	reply, err := http.ReadResponse(bufio.NewReader(conn), nil)
	must(t, err)
	defer reply.Body.Close()
	if reply.StatusCode != http.StatusOK {
		t.Fatalf("got %s", reply.Status)
	}
}

// shortHeaders are 15 KB of headers that all have different names.
func shortHeaders() string {
	var headers strings.Builder
	for i := int64(0); headers.Len() < 15_000; i++ {
		headers.WriteString(strconv.FormatInt(i, 36) + ":\r\n")
	}
	return headers.String()
}

func TestSilentConnectionsLockNobodyOut(t *testing.T) {
	s := startWithFiles(t, 1024, sqliteStore(t))
	for range 1100 {
		s.dialFromOtherIP()
	}
	if r := s.guess(s.mustCreate(), word(0), ""); !r.shows(word(0)) {
		t.Errorf("another client's guess got %v", r)
	}
	wantHealthy(t, s.dialFromOtherIP(), "")
	s.kill()
	if log := s.log.String(); strings.Contains(log, "too many open files") || !strings.Contains(log, `"for_each_client":448`) {
		t.Error("the server did not keep within its files")
	}
}

func TestASchoolMayHaveMoreBrowsersThanConnections(t *testing.T) {
	s := startWithFiles(t, 1024, "memory")
	for range 300 * 6 {
		wantHealthy(t, s.dialFromOtherIP(), "")
	}
}

func TestUnfinishedHeadersCannotFillMemory(t *testing.T) {
	s := start(t, "memory")
	headers := shortHeaders()
	wantHealthy(t, s.dialFromOtherIP(), headers)

	const connections, mayStay = 2000, 300
	hungUp := make(chan struct{}, connections)
	for range connections {
		conn := s.dialFromOtherIP()
		go func() {
			fmt.Fprint(conn, "GET /healthz HTTP/1.1\r\nHost: test\r\n"+headers)
			_, _ = io.Copy(io.Discard, conn)
			hungUp <- struct{}{}
		}()
	}
	for range connections - mayStay {
		<-hungUp
	}
	s.mustCreate()

	// Unbounded, these headers take over 600 MiB.
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.cmd.Process.Pid))
	must(t, err)
	peakKiB, err := strconv.Atoi(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]))
	if err != nil || peakKiB > 384<<10 {
		t.Errorf("the server's memory reached %d MiB (%v)", peakKiB>>10, err)
	}
}

// stalledPipe is full, and nothing reads it.
func stalledPipe(t *testing.T) *os.File {
	t.Helper()
	reader, writer, err := os.Pipe()
	must(t, err)
	t.Cleanup(func() { reader.Close(); writer.Close() })
	size, _, errno := syscall.Syscall(syscall.SYS_FCNTL, writer.Fd(), syscall.F_GETPIPE_SZ, 0)
	if errno != 0 {
		t.Fatal(errno)
	}
	_, err = writer.Write(make([]byte, size))
	must(t, err)
	return writer
}

// stallAReply asks for more than the sockets hold, and reads none of it. The server is
// stuck once it takes no more requests.
func stallAReply(t *testing.T, conn net.Conn) {
	requests := []byte(strings.Repeat("GET /docs/swagger-ui-bundle.js HTTP/1.1\r\nHost: test\r\n\r\n", 1000))
	for {
		must(t, conn.SetWriteDeadline(time.Now().Add(2*time.Second)))
		if _, err := conn.Write(requests); err != nil {
			return
		}
	}
}

func TestSIGTERMEndsAServerWhoseOutputIsStalled(t *testing.T) {
	t.Parallel()
	for name, wantStatus := range map[string]int{"with nothing in flight": 0, "with a reply that is never read": 1} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			binary := testbin.Path(t)
			free, err := net.Listen("tcp", "127.0.0.1:0")
			must(t, err)
			must(t, free.Close())
			s := &server{t: t, url: "http://" + free.Addr().String(), client: &http.Client{Timeout: testTimeout}}
			s.cmd = testbin.Command(t.Context(), binary, "--addr", free.Addr().String())
			s.cmd.Dir = t.TempDir()
			if wantStatus != 0 {
				s.cmd.Env = append(s.cmd.Env, "FIVESIX_TEST_SHUTDOWN_GRACE=100ms")
			}
			s.cmd.Stdout, s.cmd.Stderr = stalledPipe(t), stalledPipe(t)
			must(t, s.cmd.Start())
			waitFor(t, "the server to answer", func() bool { return s.get("/healthz").status == http.StatusOK })
			s.mustCreate()
			if wantStatus != 0 {
				stallAReply(t, s.dialFromOtherIP())
			}

			defer s.killIfStuck().Stop()
			must(t, s.cmd.Process.Signal(syscall.SIGTERM))
			_ = s.cmd.Wait() // the status is checked next
			if s.cmd.ProcessState.ExitCode() != wantStatus {
				t.Errorf("the server ended with %v, want status %d", s.cmd.ProcessState, wantStatus)
			}
		})
	}
}
