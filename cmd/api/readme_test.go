package main

import (
	"bufio"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"fivesix/internal/testbin"
)

// runExamples runs a page's shell blocks that use curl against a server. Each
// comment in them shows output, with … for what is left out.
func runExamples(t *testing.T, page, addr string) {
	t.Helper()
	text, err := os.ReadFile("../../" + page)
	if err != nil {
		t.Fatal(err)
	}
	script := ""
	for _, block := range regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(string(text), -1) {
		if strings.Contains(block[1], "curl") {
			script += strings.ReplaceAll(block[1], "localhost:8080", addr)
		}
	}
	shell := exec.CommandContext(t.Context(), "sh", "-ec", script)
	shell.Env = append(os.Environ(), "no_proxy=*")
	output, err := shell.CombinedOutput()
	shown := regexp.MustCompile(`(?m)^# (.*)$`).FindAllStringSubmatch(script, -1)
	if err != nil || len(shown) == 0 {
		t.Fatalf("%s: %v, with %d results to check\n%s", page, err, len(shown), output)
	}
	rest := string(output)
	for _, line := range shown {
		for part := range strings.SplitSeq(line[1], "…") {
			var found bool
			if _, rest, found = strings.Cut(rest, part); !found {
				t.Fatalf("%s shows %s, but the output is\n%s", page, line[1], output)
			}
		}
	}
}

// These run against the binary, as the race detector would make a hint from the built-in lists too slow.
// The countdown is the real one, which the manual's sleep must outlast.
func TestTheCurlExamples(t *testing.T) {
	t.Parallel()
	server := testbin.Command(t.Context(), testbin.Path(t), "--addr", "127.0.0.1:0", "--store", "memory")
	banner, err := server.StdoutPipe()
	if err = errors.Join(err, server.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() }) // the end of the test has killed it
	var addr string
	if _, err := fmt.Fscanf(bufio.NewReader(banner), "Fivesix is listening on http://%s", &addr); err != nil {
		t.Fatalf("no address was printed: %v", err)
	}
	runExamples(t, "README.md", addr)
	runExamples(t, "docs/clients/api.md", addr)
	runExamples(t, "docs/clients/players.md", addr)
	runExamples(t, "docs/clients/lists.md", addr)
	runExamples(t, "docs/clients/groups-and-races.md", addr)
}

// The provider hangs throughout, which must hold up neither the start, nor play, nor the shutdown.
func TestTheOperatorsExamples(t *testing.T) {
	const key = "an-operator-key-for-tests-0123456789"
	provider, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer provider.Close()
	t.Setenv("FIVESIX_OPERATOR_KEY", key)
	addr, stop := start(t, "--operator-key", key, "--oidc-issuer", "http://"+provider.Addr().String(), "--oidc-audience", "app", "--log-level", "debug")
	runExamples(t, "docs/clients/operator.md", addr)
	if logs := stop(); strings.Contains(logs, key) || strings.Contains(logs, "CRANE") || !strings.Contains(logs, `"msg":"operator"`) {
		t.Errorf("the log is %s", logs)
	}
}
