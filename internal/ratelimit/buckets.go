package ratelimit

import (
	"math"
	"net/netip"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"
)

// maxClients bounds a table's memory. Past it, the client that has been
// quiet for longest is forgotten, and comes back to a full bucket.
const maxClients = 1 << 16

// table keeps a value for each recent client.
type table[K comparable, V any] struct {
	*lru.Cache[K, V]
	fresh func(K) V
}

func newTable[K comparable, V any](fresh func(K) V) table[K, V] {
	recent, _ := lru.New[K, V](maxClients) // fails only on a size under 1
	return table[K, V]{recent, fresh}
}

func (t table[K, V]) of(client K) V {
	if value, known := t.Get(client); known {
		return value
	}
	value := t.fresh(client)
	if rival, lost, _ := t.PeekOrAdd(client, value); lost {
		return rival
	}
	return value
}

// Buckets keeps a token bucket for each recent address.
type Buckets struct {
	table table[netip.Addr, Bucket]
}

// NewBuckets makes buckets that hold burst tokens, and gain so many a second.
func NewBuckets(perSecond, burst float64) *Buckets {
	return &Buckets{newTable(func(netip.Addr) Bucket { return newBucket(perSecond, burst) })}
}

// Of returns an address's bucket.
func (b *Buckets) Of(address netip.Addr) Bucket { return b.table.of(address) }

// Bucket is a token bucket that says how long to wait when it refuses.
type Bucket struct{ *rate.Limiter }

func newBucket(perSecond, burst float64) Bucket {
	return Bucket{rate.NewLimiter(rate.Limit(perSecond), int(min(max(1, burst), math.MaxInt32)))}
}

// Take spends a token and returns 0, or else returns the seconds until there is one.
func (b Bucket) Take(now time.Time) (wait int) {
	if b.AllowN(now, 1) {
		return 0
	}
	return max(1, b.SecondsUntil(now, 1))
}

// SecondsUntil is how long the bucket needs to hold so many tokens, or 0 if it does.
func (b Bucket) SecondsUntil(now time.Time, tokens float64) int {
	missing := max(0, tokens-b.TokensAt(now))
	return int(math.Ceil(missing / float64(b.Limit())))
}
