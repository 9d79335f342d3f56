package sqlstore

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ncruces/go-sqlite3"
)

const (
	// checkpointPages is 32 MB of log.
	checkpointPages = 8000
	// scrubTimeout is how long a scrub may block writes while it waits for readers of the WAL.
	scrubTimeout = 50 * time.Millisecond
	// A scrub holds up writes, so the next waits this many times as long as it took.
	scrubCooldownFactor = 9
	maxScrubCooldown    = time.Second
)

// writeAheadLog checkpoints the WAL in the background. SQLite's own checkpoints run inside a commit,
// and would block every write. It is nil for a database that has no WAL.
type writeAheadLog struct {
	writer, checkpointer *sqlitePool
	timeout              time.Duration
	checkpointing        sync.Mutex
	scrubDue             atomic.Bool   // the log may hold a deleted player
	scrubs               atomic.Uint64 // how many have begun
	nextScrub            time.Time     // the earliest
}

func newWriteAheadLog(ctx context.Context, writer, own *sqlitePool, timeout time.Duration) (*writeAheadLog, error) {
	l := &writeAheadLog{writer: writer, checkpointer: own, timeout: timeout}
	l.scrubSoon() // the last server may have been killed before it could
	return l, writer.with(ctx, func(c conn) error {
		c.(*sqliteConn).WALHook(func(_ *sqlite3.Conn, _ string, pages int) error {
			if pages >= checkpointPages && l.checkpointing.TryLock() {
				go l.checkpointAndUnlock()
			}
			return nil
		})
		return nil
	})
}

// checkpointAndUnlock does most of its work on its own connection, while writes continue. The WAL resets only once
// fully checkpointed, so the last pass runs on the writer. After a failure, the next commit tries again.
func (l *writeAheadLog) checkpointAndUnlock() {
	defer l.checkpointing.Unlock()
	for _, connection := range []*sqlitePool{l.checkpointer, l.checkpointer, l.writer} {
		_ = connection.with(context.Background(), func(c conn) error {
			_, _, err := c.(*sqliteConn).WALCheckpoint("main", sqlite3.CHECKPOINT_PASSIVE)
			return err
		})
	}
}

// scrubSoon notes that a player has been deleted.
func (l *writeAheadLog) scrubSoon() {
	if l != nil {
		l.scrubDue.Store(true)
	}
}

// scrub empties the log, if that is due. SQLite overwrites deleted rows, but the log still
// holds their pages as they were. If a long read such as a backup is in the way, the next
// call tries again.
func (l *writeAheadLog) scrub(ctx context.Context) error {
	if l == nil {
		return nil
	}
	before := l.scrubs.Load()
	l.checkpointing.Lock()
	defer l.checkpointing.Unlock()
	if !l.scrubDue.Load() || l.scrubs.Load() > before { // then another call has done it, or tried
		return nil
	}
	time.Sleep(time.Until(l.nextScrub))
	l.scrubs.Add(1)
	ctx, cancel := withTimeout(ctx, l.timeout)
	defer cancel()
	err := l.writer.with(ctx, func(borrowed conn) error {
		c := borrowed.(*sqliteConn)
		if err := c.BusyTimeout(scrubTimeout); err != nil {
			return err
		}
		began := time.Now()
		_, _, err := c.WALCheckpoint("main", sqlite3.CHECKPOINT_TRUNCATE)
		l.nextScrub = time.Now().Add(min(scrubCooldownFactor*time.Since(began), maxScrubCooldown))
		if err == nil {
			l.scrubDue.Store(false)
		}
		// A cached page may hold what wipingVFS has kept out of the file, and would bring it back to the log.
		return errors.Join(err, c.ReleaseMemory(), c.BusyTimeout(busyTimeout))
	})
	if errors.Is(err, sqlite3.BUSY) {
		return nil
	}
	return unavailable(err)
}
