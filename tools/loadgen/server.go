package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net/netip"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"time"
)

const (
	// listeningOn comes before the address in the first line that a server prints.
	listeningOn = " is listening on http://"
	// patience is how long a server may take to start, to reply or to stop.
	patience = 10 * time.Second
)

// server is a child process that listens on loopback.
type server struct {
	addr    string
	metrics chan string // gets the address of /metrics, if the server prints one
	cmd     *exec.Cmd
	log     *os.File
}

// startServer runs command and waits for it to print its address.
func startServer(command []string) (*server, error) {
	// A real file, so that the server pays what logging costs in production.
	log, err := os.CreateTemp("", "loadgen-*.log")
	if err != nil {
		return nil, err
	}
	s := &server{cmd: exec.Command(command[0], command[1:]...), log: log, metrics: make(chan string, 1)}
	s.cmd.Stderr = log
	// Settings left in the caller's shell would change what is measured.
	s.cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "FIVESIX_") })

	stdout, err := s.cmd.StdoutPipe()
	if err == nil {
		err = s.cmd.Start()
	}
	if err != nil {
		return nil, errors.Join(err, s.removeLog())
	}

	kill := s.killIfSlow()
	banner := bufio.NewReader(stdout)
	line, _ := banner.ReadString('\n') // A failed read leaves a line that is refused below.
	kill.Stop()
	go func() {
		for lines := bufio.NewScanner(banner); lines.Scan(); {
			if _, addr, found := strings.Cut(lines.Text(), "Metrics: http://"); found {
				s.metrics <- strings.TrimSuffix(addr, "/metrics")
				break
			}
		}
		_, _ = io.Copy(io.Discard, banner)
	}()

	if s.addr, err = loopbackAddr(line); err != nil {
		return nil, errors.Join(err, s.stop())
	}
	return s, nil
}

// loopbackAddr reads the address in a server's first line, and refuses any
// that would send load off this machine.
func loopbackAddr(line string) (string, error) {
	_, text, _ := strings.Cut(strings.TrimSpace(line), listeningOn)
	addr, err := netip.ParseAddrPort(text)
	if err != nil {
		return "", fmt.Errorf("the server did not print its address: its first line was %q", line)
	}
	if !addr.Addr().IsLoopback() {
		return "", fmt.Errorf("the server listens on %s, which is not loopback", addr)
	}
	return addr.String(), nil
}

// stop ends the server and deletes its log. An unclean exit is an error.
func (s *server) stop() error {
	_ = s.cmd.Process.Signal(syscall.SIGTERM) // If it has already gone, Wait says how.
	defer s.killIfSlow().Stop()
	err := s.cmd.Wait()
	if err != nil {
		err = fmt.Errorf("the server ended with %w; the end of its log:\n%s", err, s.logTail())
	}
	return errors.Join(err, s.removeLog())
}

func (s *server) killIfSlow() *time.Timer {
	return time.AfterFunc(patience, func() { _ = s.cmd.Process.Kill() })
}

func (s *server) logTail() string {
	tail := make([]byte, 2048)
	info, err := s.log.Stat()
	if err != nil {
		return err.Error()
	}
	n, _ := s.log.ReadAt(tail, max(0, info.Size()-int64(len(tail)))) // A short log ends in io.EOF.
	return strings.TrimSpace(string(tail[:n]))
}

func (s *server) removeLog() error {
	return errors.Join(s.log.Close(), os.Remove(s.log.Name()))
}
