package main

import (
	"io"
	"log/slog"
	"sync"
	"time"
)

const (
	logFlushInterval  = 50 * time.Millisecond
	maxLogBufferBytes = 4 << 20
)

// logBuffer stands between requests and the log's destination. A system call
// for each line would cost more than the request that it describes, and a
// reader that stalls must not stall the game: past maxLogBufferBytes bytes, lines are
// dropped and counted.
type logBuffer struct {
	closing, closed chan struct{}

	mu      sync.Mutex
	lines   []byte
	dropped int
}

func newLogBuffer(out io.Writer) *logBuffer {
	b := &logBuffer{closing: make(chan struct{}), closed: make(chan struct{})}
	go b.drain(out)
	return b
}

func (b *logBuffer) Write(line []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.lines) < maxLogBufferBytes {
		b.lines = append(b.lines, line...)
	} else {
		b.dropped++
	}
	return len(line), nil
}

func (b *logBuffer) drain(out io.Writer) {
	defer close(b.closed)
	var batch []byte
	for last, tick := false, time.Tick(logFlushInterval); !last; {
		select {
		case <-tick:
		case <-b.closing:
			last = true
		}
		b.mu.Lock()
		batch, b.lines = b.lines, batch[:0]
		dropped := b.dropped
		b.dropped = 0
		b.mu.Unlock()

		if len(batch) > 0 {
			_, _ = out.Write(batch) // logging resumes by itself once a full disk has room
		}
		if dropped > 0 {
			slog.New(slog.NewJSONHandler(out, nil)).Warn("log lines were dropped", "count", dropped)
		}
	}
}

// close writes what is left, unless the reader has stalled.
func (b *logBuffer) close() {
	close(b.closing)
	select {
	case <-b.closed:
	case <-time.After(logFlushTimeout):
	}
}
