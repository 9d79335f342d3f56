// Package sqlstore keeps everything in SQLite or PostgreSQL, with one schema and one
// set of queries. A write is on disk before it is answered.
package sqlstore

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"sync/atomic"
	"time"

	"github.com/google/uuid"
	lru "github.com/hashicorp/golang-lru/v2"

	"fivesix/internal/store"
)

// defaultTimeout is how long a call waits for the database before it gives up.
const defaultTimeout = 3 * time.Second

// Option changes one of a store's defaults.
type Option func(*options)

type options struct{ timeout time.Duration }

// WithTimeout sets how long a call waits for the database. Zero leaves the default.
func WithTimeout(timeout time.Duration) Option {
	return func(o *options) { o.timeout = cmp.Or(timeout, o.timeout) }
}

func optionsOf(changes []Option) options {
	o := options{timeout: defaultTimeout}
	for _, change := range changes {
		change(&o)
	}
	return o
}

// recentGames is how many games in play are remembered, to spare their next
// move a read.
const recentGames = 1 << 14

// slowReadConnections are shared by the fair-queued reads, history pages and race polling. One client
// can hold at most four with fair-queued reads.
const slowReadConnections = 6

// Store implements store.Backend.
type Store struct {
	// fastRead is for queries of a few rows, and slowRead for scans. They use separate connections, so
	// that a scan never delays a move.
	fastRead, slowRead runner
	// Hot-path writes (see write) are group-committed. All others have their own transactions.
	batches      *queue[*write]
	transactions pool
	retries      pool        // for writes that have met a lock, which must not use up the connections of the others
	writeFailed  atomic.Bool // since the last Ping that succeeded

	timeout, lockRetryTime time.Duration

	recent *lru.Cache[uuid.UUID, store.Game]
	// These three are nil for PostgreSQL, where other replicas write too.
	players *cache[store.Player]
	puzzles *cache[store.Puzzle]
	tokens  *lru.Cache[store.TokenHash, uuid.UUID]

	wal      *writeAheadLog // of an SQLite file
	maxBytes int            // in bytes, of a database in memory; 0 for any other
	closers  []io.Closer    // in the order in which to close them
}

func newStore(fastRead, slowRead runner, batches, transactions pool, timeout time.Duration) *Store {
	s := &Store{fastRead: fastRead, slowRead: slowRead, transactions: transactions, recent: newLRU[uuid.UUID, store.Game](recentGames)}
	s.timeout, s.lockRetryTime = timeout, defaultLockRetryTime
	s.retries = limitPool(transactions, transactionConnections-1)
	s.batches = newQueue(1, timeout, func(batch []*job[*write]) { s.commitBatch(batches, batch) })
	s.closers = []io.Closer{s.batches}
	return s
}

// Close waits for the calls in progress and lets go of the database.
func (s *Store) Close() (err error) {
	for _, each := range s.closers {
		err = errors.Join(err, each.Close())
	}
	return err
}

// unavailable marks the error of a failing database as store.ErrUnavailable.
func unavailable(err error) error {
	if err == nil || store.IsExpected(err) || errors.Is(err, store.ErrUnavailable) || errors.Is(err, store.ErrDamaged) {
		return err
	}
	return fmt.Errorf("%w: %w", store.ErrUnavailable, err)
}
