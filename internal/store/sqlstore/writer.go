package sqlstore

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"sync/atomic"

	"fivesix/internal/store"
)

// writer commits whatever writes are waiting as one group, so that they share the
// wait for the disk.
type writer struct {
	commit  commitFunc
	queue   *queue[*write]
	failure atomic.Pointer[error] // of a commit; Ping clears it
}

func newWriter(commit commitFunc) *writer {
	w := &writer{commit: commit}
	w.queue = newQueue(w.send)
	return w
}

// write commits the statements together, and returns once they are on disk.
func (w *writer) write(ctx context.Context, row []byte, statements ...*statement) error {
	if err := ctx.Err(); err != nil {
		return unavailable(err)
	}
	mine := &write{row: row, statements: statements}
	if err := w.queue.do(mine); err != nil {
		return unavailable(err)
	}
	return mine.unmet()
}

func (w *writer) send(group []*job[*write]) {
	// Replicas that lock rows in one order cannot deadlock.
	slices.SortStableFunc(group, func(a, b *job[*write]) int { return bytes.Compare(a.task.row, b.task.row) })
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	err := w.commit(ctx, tasksOf(group))

	if err != nil && !errors.Is(err, errLocked) && !store.IsRefusal(err) {
		w.failure.Store(new(err))
	}

	// One refused write must not fail the others in its group, so they are sent
	// again. After any other error the group may have been committed, and must not
	// be sent again: a saved move would seem to have been overtaken, and be played twice.
	if refused, ok := errors.AsType[refusal](err); ok {
		var others []*job[*write]
		for _, each := range group {
			sameRow := each.task.row != nil && bytes.Equal(each.task.row, refused.write.row)
			if each.task == refused.write || errors.Is(err, errLocked) && sameRow {
				each.done <- err
			} else {
				others = append(others, each)
			}
		}
		if others = withoutAbandoned(others); len(others) > 0 {
			w.send(others)
		}
		return
	}
	for _, each := range group {
		each.done <- err
	}
}
