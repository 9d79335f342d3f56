package idempotency

import (
	"context"
	"fmt"
	"sync"

	"fivesix/internal/store"
)

// Locks makes simultaneous requests with one key take turns, so that only the first is charged for a creation.
// It covers one process; between replicas, the store picks the winner. The zero value is ready to use.
type Locks struct {
	held sync.Map // from a key to a channel that its holder closes
}

// Lock waits until no other request holds the key.
func (l *Locks) Lock(ctx context.Context, key store.Digest) (unlock func(), _ error) {
	released := make(chan struct{})
	for {
		holder, busy := l.held.LoadOrStore(key, released)
		if !busy {
			return func() { l.held.Delete(key); close(released) }, nil
		}
		select {
		case <-holder.(chan struct{}):
		case <-ctx.Done():
			return nil, fmt.Errorf("%w: %w", store.ErrUnavailable, ctx.Err())
		}
	}
}
