package sqlstore

import (
	"sync"

	"github.com/google/uuid"
	lru "github.com/hashicorp/golang-lru/v2"
)

func newLRU[K comparable, V any](size int) *lru.Cache[K, V] {
	made, _ := lru.New[K, V](size) // fails only on a size under 1
	return made
}

// cache remembers records exactly, as long as no other process writes them and every
// write calls update or forget before it is answered. A nil cache remembers nothing.
type cache[V any] struct {
	records *lru.Cache[uuid.UUID, V]

	mu      sync.Mutex
	clock   uint64      // counts the writes
	changed [256]uint64 // when an id with each last byte was last written
}

func newCache[V any](size int) *cache[V] { return &cache[V]{records: newLRU[uuid.UUID, V](size)} }

func (c *cache[V]) get(id uuid.UUID) (none V, _ bool) {
	if c == nil {
		return none, false
	}
	return c.records.Get(id)
}

// beginRead is called before a record is read. The function that it returns remembers the
// record, unless a write may have changed it since.
func (c *cache[V]) beginRead() (remember func(uuid.UUID, V)) {
	if c == nil {
		return func(uuid.UUID, V) {}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	began := c.clock
	return func(id uuid.UUID, record V) {
		c.mu.Lock()
		defer c.mu.Unlock()
		if c.changed[id[len(id)-1]] <= began {
			c.records.Add(id, record)
		}
	}
}

// update changes a record as a write has, if it is remembered, or else forgets it.
func (c *cache[V]) update(id uuid.UUID, change func(*V) (stillExact bool)) {
	if c == nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.clock++
	c.changed[id[len(id)-1]] = c.clock
	if record, known := c.records.Peek(id); known && change(&record) {
		c.records.Add(id, record)
	} else {
		c.records.Remove(id)
	}
}

func (c *cache[V]) forget(id uuid.UUID) { c.update(id, func(*V) bool { return false }) }

func (c *cache[V]) forgetAll() {
	if c == nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.clock++
	for i := range c.changed {
		c.changed[i] = c.clock
	}
	c.records.Purge()
}
