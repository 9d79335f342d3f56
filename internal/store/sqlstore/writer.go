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

	// After any error but a refusal the group may have been committed, and must not be
	// sent again: a saved move would seem to have been overtaken, and be played twice.
	if refused, ok := errors.AsType[refusal](err); ok {
		w.sendAround(refused, group)
		return
	}
	for _, each := range group {
		each.done <- err
	}
}

// sendAround sends a group again in parts, as its refused write must not fail the others.
func (w *writer) sendAround(refused refusal, group []*job[*write]) {
	refusedAt := slices.Index(tasksOf(group), refused.write)
	var ahead, inDoubt, behind []*job[*write]
	for i, each := range group {
		sameRow := each.task.row != nil && bytes.Equal(each.task.row, refused.write.row)
		switch {
		case errors.Is(refused, errLocked) && (i == refusedAt || sameRow):
			each.done <- refused
		case i < refusedAt:
			ahead = append(ahead, each)
		case i > refusedAt:
			behind = append(behind, each)
		case refusedAt == 0:
			each.done <- refused
		default:
			// It may have been refused for what a write ahead of it did, which has been undone.
			// Sent alone, it is judged only by what its caller can then read.
			inDoubt = append(inDoubt, each)
		}
	}
	// More refusals may lie behind. Halving keeps many of them from taking quadratic time.
	half := len(behind) / 2
	for _, part := range [][]*job[*write]{ahead, inDoubt, behind[:half], behind[half:]} {
		if part = withoutAbandoned(part); len(part) > 0 {
			w.send(part)
		}
	}
}
