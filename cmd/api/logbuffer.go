package main

import (
	"io"
	"sync"
	"time"
)

const (
	logBufferSize = 64 << 10
	logDelay      = 100 * time.Millisecond
)

// logBuffer gathers whole log lines for up to logDelay, because a system call
// for each line would cost more than the request that it describes.
type logBuffer struct {
	out io.Writer

	mu    sync.Mutex
	lines []byte
}

func (b *logBuffer) Write(line []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.lines) == 0 {
		time.AfterFunc(logDelay, b.flush)
	}
	if b.lines = append(b.lines, line...); len(b.lines) >= logBufferSize {
		b.writeOut()
	}
	return len(line), nil
}

func (b *logBuffer) flush() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.writeOut()
}

// writeOut drops lines that cannot be written, so that logging resumes by
// itself once a full disk has room.
func (b *logBuffer) writeOut() {
	if len(b.lines) > 0 {
		_, _ = b.out.Write(b.lines)
		b.lines = b.lines[:0]
	}
}
