package pgtest

import (
	"fmt"
	"net"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

// Server connections take turns, so a client that relies on its session soon fails.
const pgBouncerConfig = `[databases]
* = host=%s port=%d
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = %d
unix_socket_dir =
auth_type = plain
auth_file = users
logfile = log
pidfile = pid
pool_mode = transaction
default_pool_size = %d
server_round_robin = 1
server_login_retry = 0
`

// PgBouncer puts a pooler in transaction mode in front of a database, with so many
// connections to it, and returns the database's URL by way of the pooler.
func PgBouncer(t testing.TB, database string, connections int) string {
	t.Helper()
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		program, err = exec.LookPath("/usr/sbin/pgbouncer") // which is on root's PATH alone
	}
	if err != nil {
		t.Fatal("no PgBouncer: install it (apt install pgbouncer)")
	}
	target, err := pgconn.ParseConfig(database)
	require(t, err)
	server, err := newServer(filepath.Dir(program), `kill "$(cat "$2/pid")"`)
	require(t, err)
	t.Cleanup(func() { require(t, server.remove()) })
	config := fmt.Sprintf(pgBouncerConfig, target.Host, target.Port, server.port, connections)
	require(t, os.WriteFile(filepath.Join(server.dir, "config"), []byte(config), 0o644))
	password := target.Password
	if password == "" {
		password = "unused" // PgBouncer wants one, even if the server does not
	}
	require(t, os.WriteFile(filepath.Join(server.dir, "users"), fmt.Appendf(nil, "%q %q\n", target.User, password), 0o644))
	require(t, server.run("pgbouncer", "--daemon", "config"))

	for deadline := time.Now().Add(time.Minute); ; time.Sleep(5 * time.Millisecond) {
		conn, err := net.Dial("tcp", loopback(server.port))
		if err == nil {
			require(t, conn.Close())
			break
		} else if time.Now().After(deadline) {
			log, _ := os.ReadFile(filepath.Join(server.dir, "log")) // there may be none
			t.Fatalf("PgBouncer did not start: %v\n%s", err, log)
		}
	}
	pooled := url.URL{
		Scheme: "postgres", User: url.UserPassword(target.User, password), Host: loopback(server.port),
		Path: "/" + target.Database, RawQuery: "sslmode=disable",
	}
	return pooled.String()
}
