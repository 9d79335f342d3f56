package released

import (
	"bufio"
	"bytes"
	"context"
	"flag"
	"log"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"fivesix/internal/testbin"
)

var (
	givenBinary = flag.String("binary", "", "the absolute path of a binary to test in place of the build")
	record      = flag.Bool("record", false, "rewrite the recordings from the binary")
)

// testTimeout only ends a process that is stuck. It does not measure speed.
const testTimeout = time.Minute

func TestMain(m *testing.M) {
	flag.Parse()
	if *record && *givenBinary == "" {
		log.Fatal("only a release is recorded: use make baselines RELEASE=COMMIT")
	}
	m.Run()
}

func binary(t *testing.T) string {
	t.Helper()
	if *givenBinary != "" {
		return *givenBinary
	}
	return testbin.Path(t)
}

// invocation is one way to run the program.
type invocation struct {
	args, variables []string
	input           string
}

// command leaves out the settings in the caller's shell.
func (i invocation) command(t *testing.T) *exec.Cmd {
	t.Helper()
	path := binary(t)
	ctx, cancel := context.WithTimeout(context.Background(), testTimeout)
	t.Cleanup(cancel)
	cmd := testbin.Command(ctx, path, i.args...)
	cmd.Env = append(cmd.Env, i.variables...)
	cmd.Stdin = strings.NewReader(i.input)
	cmd.Dir = workingFolder(t)
	return cmd
}

// workingFolder has only testdata, so that no process finds a file that another left.
func workingFolder(t *testing.T) string {
	folder := t.TempDir()
	testdata, err := filepath.Abs("testdata")
	must(t, err)
	must(t, os.Symlink(testdata, filepath.Join(folder, "testdata")))
	return folder
}

// run waits for the program to end, and fails the test on another exit code.
func (i invocation) run(t *testing.T, exitCode int) (stdout, stderr string) {
	t.Helper()
	var output, errorOutput strings.Builder
	cmd := i.command(t)
	cmd.Stdout, cmd.Stderr = &output, &errorOutput
	if err := cmd.Run(); cmd.ProcessState.ExitCode() != exitCode {
		t.Fatalf("%+v should exit with %d, but ended with %v\n%s%s", i, exitCode, err, &output, &errorOutput)
	}
	return output.String(), errorOutput.String()
}

// server is a running process of the service.
type server struct {
	t    *testing.T
	cmd  *exec.Cmd
	log  bytes.Buffer // safe to read once the process has ended
	addr string
}

// serve starts a server and waits until it listens.
func (i invocation) serve(t *testing.T) *server {
	t.Helper()
	s := &server{t: t, cmd: i.command(t)}
	s.cmd.Stderr = &s.log
	stdout, err := s.cmd.StdoutPipe()
	must(t, err)
	must(t, s.cmd.Start())
	t.Cleanup(s.stop)

	banner, _ := bufio.NewReader(stdout).ReadString('\n') // a failure leaves it empty
	var found bool
	if _, s.addr, found = strings.Cut(strings.TrimSpace(banner), " is listening on http://"); !found {
		t.Fatalf("%+v did not start a server: it printed %q", i, banner)
	}
	return s
}

// stop ends the server as an operator would, unless it has ended already.
func (s *server) stop() {
	if s.cmd.ProcessState != nil {
		return
	}
	_ = s.cmd.Process.Signal(syscall.SIGTERM) // if it has gone, Wait says how
	if err := s.cmd.Wait(); err != nil {
		s.t.Errorf("the server ended with %v\n%s", err, &s.log)
	}
}

// freeAddr is a loopback address on which nothing listens.
func freeAddr(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer listener.Close()
	return listener.Addr().String()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
