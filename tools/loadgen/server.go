package main

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"
)

// patience is how long a server may take to start or to reply. It may take twice that to stop.
const patience = 10 * time.Second

// server is a child process that listens on loopback.
type server struct {
	addr, metricsAddr string
	command           []string // which would start a replica of it
	cmd               *exec.Cmd
	exited            chan struct{} // closed once cmd has ended, with exitErr set
	exitErr           error
	log               *os.File
	folder            string // its working folder, if it has the default store
}

// startServer runs command on free loopback ports, and waits until it answers. The
// addresses come last among its flags, so no other flag can send load off this machine.
func startServer(command []string) (*server, error) {
	addrs, err := freeAddrs(2)
	if err != nil {
		return nil, err
	}
	// The log is a real file, so that the server pays what logging costs in production.
	log, err := os.CreateTemp("", "loadgen-*.log")
	if err != nil {
		return nil, err
	}
	s := &server{addr: addrs[0], metricsAddr: addrs[1], command: command, log: log, exited: make(chan struct{})}
	s.cmd = exec.Command(command[0], slices.Concat(command[1:], []string{"--addr", s.addr, "--metrics-addr", s.metricsAddr})...)
	s.cmd.Stderr = log
	// Settings left in the caller's shell would change what is measured.
	s.cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "FIVESIX_") })
	if !slices.Contains(command, "--store") {
		err = s.useOwnFolder()
	}
	if err == nil {
		err = s.cmd.Start()
	}
	if err != nil {
		return nil, errors.Join(err, s.removeFiles())
	}
	go func() {
		s.exitErr = s.cmd.Wait()
		close(s.exited)
	}()
	if err := s.awaitHealth(); err != nil {
		return nil, errors.Join(err, s.stop())
	}
	return s, nil
}

// useOwnFolder does not use /tmp, which is often in memory, where a sync costs nothing.
func (s *server) useOwnFolder() (err error) {
	if s.cmd.Path, err = filepath.Abs(s.cmd.Path); err == nil {
		s.folder, err = os.MkdirTemp(filepath.Dir(s.cmd.Path), "loadgen-")
	}
	s.cmd.Dir = s.folder
	return err
}

// freeAddrs finds different loopback addresses that nothing listens on.
func freeAddrs(count int) (addrs []string, _ error) {
	for range count {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			return nil, err
		}
		defer listener.Close()
		addrs = append(addrs, listener.Addr().String())
	}
	return addrs, nil
}

func (s *server) awaitHealth() error {
	client := http.Client{Transport: &http.Transport{DisableKeepAlives: true}, Timeout: patience}
	giveUp := time.After(patience)
	for {
		select {
		case <-s.exited:
			return errors.New("the server ended before it answered")
		case <-giveUp:
			return fmt.Errorf("the server did not answer within %s", patience)
		case <-time.After(10 * time.Millisecond):
		}
		if reply, err := client.Get("http://" + s.addr + "/healthz"); err == nil {
			return reply.Body.Close()
		}
	}
}

// stop ends the server and deletes its files. An unclean exit is an error.
func (s *server) stop() (err error) {
	_ = s.cmd.Process.Signal(syscall.SIGTERM) // if it has already gone, exitErr says how
	kill := time.AfterFunc(2*patience, func() { _ = s.cmd.Process.Kill() })
	defer kill.Stop()
	<-s.exited
	if s.exitErr != nil {
		err = fmt.Errorf("the server ended with %w; the end of its log:\n%s", s.exitErr, s.logTail())
	}
	return errors.Join(err, s.removeFiles())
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

func (s *server) removeFiles() error {
	return errors.Join(s.log.Close(), os.Remove(s.log.Name()), os.RemoveAll(s.folder))
}
