package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"
)

const startTimeout, stopTimeout = 10 * time.Second, 20 * time.Second

// command is a program and its arguments.
type command []string

func (c command) with(args ...string) command { return slices.Concat(c, args) }

// withDefaults adds flags that the existing ones may override.
func (c command) withDefaults(args ...string) command { return slices.Concat(c[:1], args, c[1:]) }

// tempDir is beside the program. /tmp is often in memory, where an fsync costs nothing.
func (c command) tempDir() (string, error) { return os.MkdirTemp(filepath.Dir(c[0]), "loadgen-") }

// server is a running child process.
type server struct {
	addr, metricsAddr string
	command           command // starts a replica of it
	log               *os.File
}

// withServer starts a server, calls use once it answers, and stops it. An unclean exit is an error.
func withServer(ctx context.Context, c command, use func(*server) error) error {
	addrs, err := freeAddrs(2)
	if err != nil {
		return err
	}
	dir, err := c.tempDir()
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	// The log is a real file, so that the server pays what logging costs in production.
	log, err := os.CreateTemp("", "loadgen-*.log")
	if err != nil {
		return err
	}
	defer os.Remove(log.Name())
	defer log.Close()
	s := &server{addr: addrs[0], metricsAddr: addrs[1], command: c, log: log}

	running, stop := context.WithCancel(ctx)
	defer stop()
	// The addresses come last, so that no other flag can move the server off loopback.
	process := exec.CommandContext(running, c[0], c.with("--addr", s.addr, "--metrics-addr", s.metricsAddr)[1:]...)
	process.Dir, process.Stderr = dir, log
	// Settings left in the caller's shell would change what is measured.
	process.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "FIVESIX_") })
	process.Cancel = func() error { return process.Process.Signal(syscall.SIGTERM) }
	process.WaitDelay = stopTimeout
	if err := process.Start(); err != nil {
		return err
	}
	exited := make(chan error, 1)
	go func() {
		exited <- process.Wait()
		stop()
	}()

	if err = s.awaitStart(running); err == nil {
		err = use(s)
	}
	stop()
	if exit := <-exited; exit != nil && !errors.Is(exit, context.Canceled) {
		err = errors.Join(err, fmt.Errorf("the server ended with %w; the end of its log:\n%s", exit, s.logTail()))
	}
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

func (s *server) awaitStart(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	c := newClient(s.addr)
	defer c.close()
	for ; ctx.Err() == nil; sleep(ctx, 10*time.Millisecond) {
		if _, err := c.do(ctx, "GET /healthz", ""); err == nil {
			return nil
		}
	}
	return errors.New("the server never answered")
}

func (s *server) logTail() []byte {
	info, err := s.log.Stat()
	if err != nil {
		return nil
	}
	tail := make([]byte, min(2048, info.Size()))
	n, _ := s.log.ReadAt(tail, info.Size()-int64(len(tail)))
	return tail[:n]
}
