package sqlstore

import (
	"context"
	"errors"
	"slices"
	"time"
)

// batchLockTimeout is all that one locked row can cost the rest of a batch.
const batchLockTimeout = 2 * time.Millisecond

// write is one of the writes that every visit makes. Those that are waiting together are
// committed as one batch, so that they share the wait for the disk.
type write struct {
	first  *statement
	ifNone error        // the write's error if first changes no row
	then   []*statement // these run only if it does
	// after, if it is set, is called after each try to commit, even if its caller has stopped waiting.
	after func(saved bool)
}

// errSendAlone takes a write out of its batch, of which nothing was committed.
var errSendAlone = errors.New("the write needs a transaction of its own")

// write returns once the write is on disk.
func (s *Store) write(ctx context.Context, w *write) error {
	if err := ctx.Err(); err != nil {
		return unavailable(err)
	}
	err := s.batches.do(w)
	if errors.Is(err, errSendAlone) {
		err = s.transactOn(ctx, s.retries, func(t *tx) error { return t.apply(w) })
		w.tried(err)
	}
	if err == nil && w.first.changed == 0 {
		return w.ifNone
	}
	return unavailable(err)
}

func (w *write) tried(err error) {
	if w.after != nil {
		w.after(err == nil && w.first.changed > 0)
	}
}

func (w *write) has(sought *statement) bool {
	return w.first == sought || slices.Contains(w.then, sought)
}

// apply makes writes in at most one round trip before the commit's.
func (t *tx) apply(writes ...*write) error {
	for _, w := range writes {
		t.add(w.first)
	}
	if !slices.ContainsFunc(writes, func(w *write) bool { return len(w.then) > 0 }) {
		return nil
	}
	if err := t.run(t.ctx); err != nil {
		return err
	}
	for _, w := range writes {
		if w.first.changed > 0 {
			t.add(w.then...)
		}
	}
	return nil
}

// commitBatch answers every job. A write that is rejected, or meets a lock, goes back to
// its caller, and so neither fails the others nor keeps them waiting.
func (s *Store) commitBatch(connections pool, batch []*job[*write]) {
	if batch = withoutAbandoned(batch); len(batch) == 0 {
		return
	}
	writes := tasksOf(batch)
	ctx, cancel := withTimeout(context.Background(), s.timeout)
	err := commitOnce(ctx, connections, func(t *tx) error { return t.apply(writes...) })
	cancel()

	// After any other error the batch may have been committed, and must not be sent
	// again: a saved move would seem to have been overtaken, and be played twice.
	if rejection, ok := errors.AsType[rejected](err); ok {
		if at := slices.IndexFunc(writes, func(w *write) bool { return w.has(rejection.statement) }); at >= 0 {
			batch[at].done <- errSendAlone
			s.commitBatch(connections, batch[:at])
			// More rejections may lie behind. Halving keeps many of them from taking quadratic time.
			behind := batch[at+1:]
			s.commitBatch(connections, behind[:len(behind)/2])
			s.commitBatch(connections, behind[len(behind)/2:])
			return
		}
	}
	s.noteFailure(err)
	if errors.Is(err, errLocked) {
		err = errSendAlone
	}
	for _, waiting := range batch {
		waiting.task.tried(err)
		waiting.done <- err
	}
}
