package proof

import (
	"context"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"fivesix/internal/testbin"
)

// nginxSite keeps all of nginx's files in one folder, and has it run as one process.
const nginxSite = `daemon off; master_process off; pid pid; error_log stderr;
events {}
http {
	access_log off;
	client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
	server { listen unix:socket; include game.conf; }
}`

// behindNginx is a server as it is reached through nginx, with the manual's configuration.
func behindNginx(t *testing.T, s *server) *server {
	t.Helper()
	program, err := exec.LookPath("nginx")
	if err != nil {
		program, err = exec.LookPath("/usr/sbin/nginx") // which is on root's PATH alone
	}
	must(t, err)

	const usualURL = "http://127.0.0.1:8080"
	manual, err := os.ReadFile(filepath.Join(testbin.Root, "docs/nginx.conf"))
	must(t, err)
	if !strings.Contains(string(manual), "proxy_pass "+usualURL) {
		t.Fatalf("docs/nginx.conf no longer passes requests to %s", usualURL)
	}
	dir, err := os.MkdirTemp("", "fivesix-nginx-") // the test's own folder has too long a path for a socket
	must(t, err)
	t.Cleanup(func() { must(t, os.RemoveAll(dir)) })
	must(t, os.WriteFile(filepath.Join(dir, "game.conf"), []byte(strings.ReplaceAll(string(manual), usualURL, s.url)), 0o600))
	must(t, os.WriteFile(filepath.Join(dir, "site.conf"), []byte(nginxSite), 0o600))

	nginx := exec.CommandContext(t.Context(), program, "-p", dir, "-c", "site.conf", "-e", "stderr")
	nginx.Dir, nginx.Stderr = dir, t.Output()
	must(t, nginx.Start())
	t.Cleanup(func() { _ = nginx.Wait() }) // it reports the signal

	dial := func(ctx context.Context, _, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, "unix", filepath.Join(dir, "socket"))
	}
	front := &server{t: t, url: "http://localhost/puzzle", client: &http.Client{Timeout: testTimeout, Transport: &http.Transport{DialContext: dial}}}
	waitFor(t, "nginx to answer", func() bool { return front.get("/healthz").status == http.StatusOK })
	return front
}
