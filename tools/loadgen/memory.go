package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"strconv"
)

// filledMemory is one server for all measurements, since games in memory cannot be
// copied. Each measurement therefore adds to what the next one finds.
type filledMemory struct {
	server *server
	grewBy int64 // in resident bytes, while it was filled
}

func onMemory(ctx context.Context, command []string, stored filling) (subject, error) {
	return onDefault(ctx, fresh(command).with("--store", "memory"), stored)
}

func onDefault(ctx context.Context, command []string, stored filling) (subject, error) {
	if stored.count == 0 {
		return fresh(command), nil
	}
	s, err := startServer(fresh(command).with("--max-games", strconv.Itoa(math.MaxInt32)))
	if err != nil {
		return nil, err
	}
	before, beforeErr := residentBytes(s.cmd.Process.Pid)
	err = stored.overHTTP(ctx, s.addr)
	after, afterErr := residentBytes(s.cmd.Process.Pid)
	if err := errors.Join(beforeErr, err, afterErr); err != nil {
		return nil, errors.Join(err, s.stop())
	}
	// Else the filling's log would be written out during the measurements.
	if err := s.log.Sync(); err != nil {
		return nil, errors.Join(err, s.stop())
	}
	return filledMemory{s, after - before}, nil
}

func (m filledMemory) measure(ctx context.Context, l load) (result, error) {
	return l.measure(ctx, m.server.addr)
}

func (m filledMemory) size() int64  { return m.grewBy }
func (m filledMemory) close() error { return m.server.stop() }

func residentBytes(pid int) (int64, error) {
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", pid))
	if err != nil {
		return 0, fmt.Errorf("reading resident memory, which needs Linux: %w", err)
	}
	var mapped, resident int64
	_, err = fmt.Sscan(string(text), &mapped, &resident)
	return resident * int64(os.Getpagesize()), err
}
