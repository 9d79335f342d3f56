package sqlstore

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const (
	largestGroup = 256
	longestQueue = 4096
)

// writer commits whatever writes are waiting as one group, so that they share
// the wait for the disk. It has no timer: a lone write goes at once.
type writer struct {
	commit  commitFunc
	queue   chan *write
	failure atomic.Pointer[failure]
	close   func()
}

type failure struct {
	err error
	at  time.Time
}

func newWriter(commit commitFunc) *writer {
	w := &writer{commit: commit, queue: make(chan *write, longestQueue)}
	ctx, stop := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { w.run(ctx) })
	w.close = func() { stop(); running.Wait() }
	return w
}

// write commits the statements together, and returns once they are on disk.
func (w *writer) write(ctx context.Context, row []byte, statements ...*statement) error {
	if err := ctx.Err(); err != nil {
		return unavailable(err)
	}
	mine := &write{row: row, statements: statements, deadline: time.Now().Add(patience), done: make(chan error, 1)}
	select {
	case w.queue <- mine:
	default:
		return unavailable(errors.New("too many writes are waiting"))
	}
	timeout := time.NewTimer(patience)
	defer timeout.Stop()
	select {
	case err := <-mine.done:
		if err != nil {
			return unavailable(err)
		}
		return mine.unmet()
	case <-timeout.C:
		return unavailable(context.DeadlineExceeded)
	}
}

func (w *writer) run(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case first := <-w.queue:
			group := []*write{first}
			for len(group) < largestGroup && len(w.queue) > 0 {
				group = append(group, <-w.queue)
			}
			// Replicas that lock rows in one order cannot deadlock.
			slices.SortStableFunc(group, func(a, b *write) int { return bytes.Compare(a.row, b.row) })
			w.send(group)
		}
	}
}

func (w *writer) send(group []*write) {
	now := time.Now()
	group = slices.DeleteFunc(group, func(abandoned *write) bool { return now.After(abandoned.deadline) })
	if len(group) == 0 {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	err := w.commit(ctx, group)

	if err == nil {
		w.failure.Store(nil)
	} else if !errors.Is(err, errLocked) && !isAnswer(err) {
		w.failure.Store(&failure{err, time.Now()})
	}

	// One refused write must not fail the others in its group, so they are sent
	// again. After any other error the group may have been committed, and must not
	// be sent again: a saved move would seem to have lost a race, and be played twice.
	if refused, ok := errors.AsType[refusal](err); ok {
		var others []*write
		for _, each := range group {
			if each == refused.write || errors.Is(err, errLocked) && bytes.Equal(each.row, refused.write.row) {
				each.done <- err
			} else {
				others = append(others, each)
			}
		}
		w.send(others)
		return
	}
	for _, each := range group {
		each.done <- err
	}
}

// recentFailure is the error of the last commit, if that failed a moment ago.
func (w *writer) recentFailure() error {
	if last := w.failure.Load(); last != nil && time.Since(last.at) < patience {
		return unavailable(last.err)
	}
	return nil
}
