package sqlstore

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"fivesix/internal/store"
)

const (
	largestGroup = 256
	longestQueue = 4096
)

// write is one statement on its way to the database.
type write struct {
	row      []byte // the key of the row that it changes, if it has just one
	query    string
	args     []any
	deadline time.Time

	changed int64 // how many rows
	done    chan error
}

// commitFunc runs the writes in one transaction, and notes the rows that each
// changed. Its error is a refusal if a statement is to blame.
type commitFunc func(ctx context.Context, group []*write) error

// errLocked is a refusal that says nothing about the database's health.
var errLocked = errors.New("the row is locked")

// refusal is the error of one write, after which it is certain that nothing in
// its group was committed.
type refusal struct {
	error
	write *write
}

func (r refusal) Unwrap() error { return r.error }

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

// write returns the number of rows that the statement changed.
func (w *writer) write(ctx context.Context, row []byte, query string, args ...any) (int64, error) {
	if err := ctx.Err(); err != nil {
		return 0, unavailable(err)
	}
	mine := &write{row: row, query: query, args: args, deadline: time.Now().Add(patience), done: make(chan error, 1)}
	select {
	case w.queue <- mine:
	default:
		return 0, unavailable(errors.New("too many writes are waiting"))
	}
	timeout := time.NewTimer(patience)
	defer timeout.Stop()
	select {
	case err := <-mine.done:
		if err != nil {
			return 0, unavailable(err)
		}
		return mine.changed, nil
	case <-timeout.C:
		return 0, unavailable(context.DeadlineExceeded)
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
	} else if !errors.Is(err, errLocked) && !errors.Is(err, store.ErrNotFound) {
		w.failure.Store(&failure{err, time.Now()})
	}

	// One bad write must not fail its neighbours, so they get another try. After
	// any other error the group may have been committed: sent again, a saved
	// move would look like a lost race, and be played twice.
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
