package sqlstore

import (
	"context"
	"errors"
	"slices"
	"time"
)

// batchLockTimeout bounds how long one locked row can delay the rest of a batch.
const batchLockTimeout = 2 * time.Millisecond

// write is a hot-path write: creating a player or a game, saving a move, or extending a player's
// expiry. Concurrent ones are group-committed, so that they share one fsync.
type write struct {
	first       *statement
	errIfNoRows error        // the write's error if first changes no row
	then        []*statement // these run only if it does
	// after, if it is set, is called after each try to commit, even if its caller has stopped waiting.
	after func(saved bool)
}

// errRetryUnbatched tells the caller to retry a write in its own transaction. The write was not committed.
var errRetryUnbatched = errors.New("the write needs a transaction of its own")

// write returns once the write is on disk.
func (s *Store) write(ctx context.Context, w *write) error {
	if err := ctx.Err(); err != nil {
		return unavailable(err)
	}
	err := s.batches.do(w)
	if errors.Is(err, errRetryUnbatched) {
		err = s.transactOn(ctx, s.retries, func(t *tx) error { return t.apply(w) })
		w.runAfterHook(err)
	}
	if err == nil && w.first.rowsAffected == 0 {
		return w.errIfNoRows
	}
	return unavailable(err)
}

func (w *write) runAfterHook(err error) {
	if w.after != nil {
		w.after(err == nil && w.first.rowsAffected > 0)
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
		if w.first.rowsAffected > 0 {
			t.add(w.then...)
		}
	}
	return nil
}

// commitBatch sends a result to every job. A write that fails or hits a lock is returned to its caller
// to retry alone, so that it neither fails nor delays the others.
func (s *Store) commitBatch(connections pool, batch []*job[*write]) {
	if batch = withoutAbandoned(batch); len(batch) == 0 {
		return
	}
	writes := tasksOf(batch)
	ctx, cancel := withTimeout(context.Background(), s.timeout)
	err := commitOnce(ctx, connections, func(t *tx) error { return t.apply(writes...) })
	cancel()

	// Only a statementError proves a rollback. After any other error the batch may have committed, and
	// must not be resent: a saved move would look like a conflict, and be played twice.
	if rejection, ok := errors.AsType[statementError](err); ok {
		if at := slices.IndexFunc(writes, func(w *write) bool { return w.has(rejection.statement) }); at >= 0 {
			batch[at].done <- errRetryUnbatched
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
		err = errRetryUnbatched
	}
	for _, waiting := range batch {
		waiting.task.runAfterHook(err)
		waiting.done <- err
	}
}
