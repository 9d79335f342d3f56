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

// cache is never stale, provided that no other process writes the records and every write calls update
// or invalidate before it returns. A nil cache stores nothing.
type cache[V any] struct {
	records *lru.Cache[uuid.UUID, V]

	mu         sync.Mutex
	generation uint64      // counts the writes
	changed    [256]uint64 // generation of the last write, by the id's last byte
}

func newCache[V any](size int) *cache[V] { return &cache[V]{records: newLRU[uuid.UUID, V](size)} }

func (c *cache[V]) get(id uuid.UUID) (none V, _ bool) {
	if c == nil {
		return none, false
	}
	return c.records.Get(id)
}

// beginRead must be called before a database read. The function that it returns caches the record,
// unless a write may have changed it since.
func (c *cache[V]) beginRead() (remember func(uuid.UUID, V)) {
	if c == nil {
		return func(uuid.UUID, V) {}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	began := c.generation
	return func(id uuid.UUID, record V) {
		c.mu.Lock()
		defer c.mu.Unlock()
		if c.changed[id[len(id)-1]] <= began {
			c.records.Add(id, record)
		}
	}
}

// update applies a write to the cached record, if there is one, and evicts it if change returns false.
func (c *cache[V]) update(id uuid.UUID, change func(*V) (stillExact bool)) {
	if c == nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.generation++
	c.changed[id[len(id)-1]] = c.generation
	if record, known := c.records.Peek(id); known && change(&record) {
		c.records.Add(id, record)
	} else {
		c.records.Remove(id)
	}
}

func (c *cache[V]) invalidate(id uuid.UUID) { c.update(id, func(*V) bool { return false }) }

func (c *cache[V]) invalidateAll() {
	if c == nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.generation++
	for i := range c.changed {
		c.changed[i] = c.generation
	}
	c.records.Purge()
}
