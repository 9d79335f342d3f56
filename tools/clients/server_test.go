package clients

import (
	"bufio"
	"os/exec"
	"strings"
	"testing"
)

// startServer runs the binary that make test-binary wrote, with no countdown before a race, and returns its URL.
func startServer(t *testing.T, flags ...string) string {
	t.Helper()
	server := exec.CommandContext(t.Context(), "../../bin/fivesix-test", append(flags, "--addr", "127.0.0.1:0", "--store", "memory")...)
	server.Env = []string{"FIVESIX_TEST_COUNTDOWN=1ms"} // and none of the caller's, which may name a real database
	stdout, err := server.StdoutPipe()
	must(t, err)
	must(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() }) // the end of the test has killed it

	banner, err := bufio.NewReader(stdout).ReadString('\n')
	_, url, found := strings.Cut(strings.TrimSpace(banner), " is listening on ")
	if !found {
		t.Fatalf("the server did not start: it printed %q (%v)", banner, err)
	}
	return url
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
