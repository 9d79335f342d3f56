package pgtest

import (
	"crypto/rand"
	"errors"
	"fmt"
	mathrand "math/rand/v2"
	"net"
	"net/url"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"sync"
	"syscall"
)

// localServer is a throwaway cluster, or a pooler, in a temporary folder.
type localServer struct {
	bin, dir string
	port     int
	owner    *syscall.Credential // nil unless this process is root
	remove   func() error
}

var errNotLocal = errors.New("only a cluster from StartLocal can be stopped and started")

// StartLocal makes a throwaway cluster from the installed binaries, or returns
// ErrUnavailable. It listens on loopback, wants a password, and syncs its commits.
func StartLocal() (*Cluster, error) {
	server, err := newLocalServer()
	if err != nil {
		return nil, err
	}
	password := rand.Text()
	if err = server.create(password); err == nil {
		err = server.start()
	}
	if err != nil {
		return nil, errors.Join(err, server.remove())
	}
	return &Cluster{local: server, admin: url.URL{
		Scheme: "postgres", User: url.UserPassword("fivesix", password),
		Host: loopback(server.port), Path: "/postgres", RawQuery: "sslmode=disable",
	}}, nil
}

// newLocalServer makes room for a PostgreSQL server.
func newLocalServer() (*localServer, error) {
	bin, err := findBinaries()
	if err != nil {
		return nil, err
	}
	return newServer(bin, `"$1/pg_ctl" stop -D "$2/data" -m immediate`)
}

// newServer finds a user, a port and a folder for a server whose programs are in bin.
// The shell command that stops it is given bin as $1, and the folder as $2.
func newServer(bin, stop string) (_ *localServer, err error) {
	server := &localServer{bin: bin}
	if server.owner, err = unprivileged(); err != nil {
		return nil, err
	}
	if server.port, err = freePort(); err != nil {
		return nil, err
	}
	if server.dir, err = os.MkdirTemp("", "fivesix-postgres-"); err != nil {
		return nil, err
	}
	if server.owner != nil {
		err = os.Chown(server.dir, int(server.owner.Uid), int(server.owner.Gid))
	}
	if err == nil {
		err = server.startCleanupProcess(stop)
	}
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(server.dir))
	}
	return server, nil
}

// Crash stops the server at once, so that Restart has to recover from its log.
func (c *Cluster) Crash() error {
	if c.local == nil {
		return errNotLocal
	}
	return c.local.run("pg_ctl", "stop", "-D", "data", "-m", "immediate")
}

// Restart starts a crashed server on the same port, and waits until it serves.
func (c *Cluster) Restart() error {
	if c.local == nil {
		return errNotLocal
	}
	return c.local.start()
}

func (s *localServer) create(password string) error {
	// The folder's own mode keeps other users out.
	if err := os.WriteFile(filepath.Join(s.dir, "password"), []byte(password), 0o644); err != nil {
		return err
	}
	return s.run("initdb", "-D", "data", "-U", "fivesix", "--pwfile=password", "--auth=scram-sha-256",
		"--encoding=UTF8", "--no-locale", "--no-sync")
}

func (s *localServer) start() error {
	options := fmt.Sprintf("-h 127.0.0.1 -p %d -c unix_socket_directories= -c max_connections=200", s.port)
	if err := s.run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", options); err != nil {
		log, _ := os.ReadFile(filepath.Join(s.dir, "log")) // there may be none yet
		return fmt.Errorf("%w%s", err, log)
	}
	return nil
}

// startCleanupProcess starts a shell that stops the server and deletes its folder when
// a pipe from this process closes, which also happens if this process is killed.
func (s *localServer) startCleanupProcess(stop string) error {
	script := `read -r line; ` + stop + `; rm -rf "$2"`
	cleanup := exec.Command("/bin/sh", "-c", script, "sh", s.bin, s.dir)
	// A group of its own is out of reach of Ctrl-C.
	cleanup.Dir, cleanup.SysProcAttr = "/", &syscall.SysProcAttr{Credential: s.owner, Setpgid: true}
	pipe, err := cleanup.StdinPipe()
	if err != nil {
		return err
	}
	s.remove = sync.OnceValue(func() error { return errors.Join(pipe.Close(), cleanup.Wait()) })
	return cleanup.Start()
}

func (s *localServer) run(program string, args ...string) error {
	cmd := exec.Command(filepath.Join(s.bin, program), args...)
	cmd.Dir, cmd.SysProcAttr = s.dir, &syscall.SysProcAttr{Credential: s.owner}
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", program, err, output)
	}
	return nil
}

// findBinaries looks on PATH, and then where Debian keeps them.
func findBinaries() (string, error) {
	if path, err := exec.LookPath("initdb"); err == nil {
		path, err = filepath.EvalSymlinks(path)
		return filepath.Dir(path), err
	}
	paths, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb") // the pattern is well formed
	if len(paths) == 0 {
		return "", ErrUnavailable
	}
	return filepath.Dir(paths[len(paths)-1]), nil
}

// unprivileged names a user to stand in for root, whom PostgreSQL refuses.
func unprivileged() (*syscall.Credential, error) {
	if os.Geteuid() != 0 {
		return nil, nil
	}
	account, err := user.Lookup("postgres")
	if err != nil {
		if account, err = user.Lookup("nobody"); err != nil {
			return nil, fmt.Errorf("PostgreSQL will not run as root: %w", err)
		}
	}
	uid, uidErr := strconv.ParseUint(account.Uid, 10, 32)
	gid, gidErr := strconv.ParseUint(account.Gid, 10, 32)
	return &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}, errors.Join(uidErr, gidErr)
}

// freePort picks below the range that the kernel hands out, so that no other
// socket is given the port while the server is down.
func freePort() (_ int, err error) {
	for range 100 {
		port := 20000 + mathrand.IntN(12000)
		var listener net.Listener
		if listener, err = net.Listen("tcp", loopback(port)); err == nil {
			return port, listener.Close()
		}
	}
	return 0, err
}

func loopback(port int) string { return "127.0.0.1:" + strconv.Itoa(port) }
