package hints

import (
	"math"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

type sized interface{ Bytes() int }

// sizedLRU is bounded by the bytes of its values. It keeps the newest whatever its size,
// as a request is waiting for that one. It is not safe for concurrent use.
type sizedLRU[Key comparable, Value sized] struct {
	values          *simplelru.LRU[Key, Value]
	bytes, maxBytes int
}

func newSizedLRU[Key comparable, Value sized](maxBytes int) *sizedLRU[Key, Value] {
	c := &sizedLRU[Key, Value]{maxBytes: maxBytes}
	removed := func(_ Key, value Value) { c.bytes -= value.Bytes() }
	c.values, _ = simplelru.NewLRU(math.MaxInt, removed) // fails only on a size under 1
	return c
}

func (c *sizedLRU[Key, Value]) get(key Key) (Value, bool) { return c.values.Get(key) }

func (c *sizedLRU[Key, Value]) add(key Key, value Value) {
	c.values.Remove(key) // Add would replace its value without a call of removed
	c.values.Add(key, value)
	c.bytes += value.Bytes()
	for c.bytes > c.maxBytes && c.values.Len() > 1 {
		c.values.RemoveOldest()
	}
}
