package hints

import (
	"context"
	"net/netip"
	"runtime"
	"slices"
	"sync"
	"time"

	"fivesix/internal/engine"
	"fivesix/internal/solver"
	"fivesix/internal/words"
)

const (
	maxTableBytes = 256 << 20 // room for any two tables
	maxTreeBytes  = 16 << 20  // the built-in languages in every variant and vocabulary
	maxWordBytes  = 16 << 20  // the built-in languages in every length
	// recentUseWindow is how long after its last use a table still counts as in use by that client.
	recentUseWindow = 5 * time.Minute
)

// cache holds what is slow to build: a table for each word list, and a decision tree for each list,
// set of rules and vocabulary. Trees are small, and stay when their table is evicted.
type cache struct {
	maxBytes int

	mu      sync.Mutex
	tables  []*cachedTable // least recently used first
	trees   *sizedLRU[cacheKey, *solver.DecisionTree]
	sorted  *sizedLRU[listKey, solver.Lists]
	pending map[cacheKey]readySignal // bounded by the lists and rules in the catalog
}

// listKey identifies a language's words of one length. Each has a table.
type listKey struct {
	language *words.Language
	length   int
}

// cacheKey identifies a decision tree or, with zero rules, the list's table.
type cacheKey struct {
	list       listKey
	rules      engine.Rules
	vocabulary solver.Vocabulary
}

// readySignal is a context that is cancelled when an item enters the cache.
type readySignal struct {
	context.Context
	fire context.CancelFunc
}

type cachedTable struct {
	list   listKey
	table  *solver.Table
	bytes  int
	leases sync.WaitGroup

	// last is its latest use, and lastOther the latest by any other client than that.
	last, lastOther use
}

type use struct {
	client netip.Addr
	at     time.Time
}

// cacheRequest is the item that a game needs, and the client that is asking.
type cacheRequest struct {
	cacheKey
	client netip.Addr
}

func newCacheRequest(client netip.Addr, language *words.Language, rules engine.Rules, vocabulary solver.Vocabulary) cacheRequest {
	rules.Dictionary = true // the solver suggests real words either way
	return cacheRequest{cacheKey{listKey{language, rules.WordLength}, rules, vocabulary}, client}
}

// lease is what the cache held for a request. Its table cannot be freed until the lease is released.
type lease struct {
	cacheRequest
	cached *cachedTable         // or nil
	tree   *solver.DecisionTree // or nil
	ready  context.Context      // done when the missing tree, or else the missing table, is cached
}

func newCache(maxBytes int) *cache {
	return &cache{
		maxBytes: maxBytes,
		trees:    newSizedLRU[cacheKey, *solver.DecisionTree](maxTreeBytes),
		sorted:   newSizedLRU[listKey, solver.Lists](maxWordBytes),
		pending:  map[cacheKey]readySignal{},
	}
}

func (c *cache) acquire(wanted cacheRequest) lease {
	c.mu.Lock()
	defer c.mu.Unlock()
	lent := lease{cacheRequest: wanted}
	lent.tree, _ = c.trees.get(wanted.cacheKey)
	if at := slices.IndexFunc(c.tables, func(t *cachedTable) bool { return t.list == wanted.list }); at >= 0 {
		lent.cached = c.tables[at]
		lent.cached.addLease(wanted.client)
		c.tables = append(slices.Delete(c.tables, at, at+1), lent.cached)
	}
	if lent.tree == nil {
		lent.ready = c.readyContext(wanted.cacheKey)
	} else if lent.cached == nil {
		lent.ready = c.readyContext(cacheKey{list: wanted.list})
	}
	return lent
}

// wordsOf sorts a list outside the lock. Two who ask at once may both do so.
func (c *cache) wordsOf(wanted listKey) solver.Lists {
	c.mu.Lock()
	sorted, found := c.sorted.get(wanted)
	c.mu.Unlock()
	if found {
		return sorted
	}
	sorted = wanted.words()
	c.mu.Lock()
	defer c.mu.Unlock()
	c.sorted.add(wanted, sorted)
	return sorted
}

// words are none if the language is nil or lacks the length.
func (l listKey) words() solver.Lists {
	if l.language == nil || len(l.language.Answers(l.length)) == 0 {
		return solver.Lists{}
	}
	return solver.Lists{
		Answers: l.language.Answers(l.length), Guesses: l.language.Guesses(l.length),
		Openers: l.language.Openers(l.length), Blocked: l.language.NeverSuggested,
	}
}

func (t *cachedTable) addLease(client netip.Addr) {
	t.leases.Add(1)
	if t.last.client != client {
		t.lastOther = t.last
	}
	t.last = use{client, time.Now()}
}

func (t *cachedTable) usedByOthersThan(client netip.Addr) bool {
	if t.last.client != client {
		return time.Since(t.last.at) < recentUseWindow
	}
	return time.Since(t.lastOther.at) < recentUseWindow
}

func (c *cache) solverFor(l lease) solver.Solver {
	s := solver.Solver{Lists: c.wordsOf(l.list), Rules: l.rules, Vocabulary: l.vocabulary, Tree: l.tree}
	if l.cached != nil {
		s.Table = l.cached.table
	}
	return s
}

func (l lease) release() {
	if l.cached != nil {
		l.cached.leases.Done()
	}
}

// makeRoom evicts tables until one more fits, and waits for their leases to be released. The space
// stays free because only one build runs at a time.
func (c *cache) makeRoom(client netip.Addr, bytes int) {
	for dropped := c.evictOne(client, bytes); dropped != nil; dropped = c.evictOne(client, bytes) {
		dropped.leases.Wait()
		dropped.table = nil // a request waiting for a build still references its old lease
		runtime.GC()        // so that the next table takes this one's memory, and not as much again
	}
}

// evictOne returns nil if there is room already. It prefers a table that no other client has used recently.
func (c *cache) evictOne(client netip.Addr, bytes int) *cachedTable {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, t := range c.tables {
		bytes += t.bytes
	}
	if bytes <= c.maxBytes || len(c.tables) == 0 {
		return nil
	}
	at := max(0, slices.IndexFunc(c.tables, func(t *cachedTable) bool { return !t.usedByOthersThan(client) }))
	dropped := c.tables[at]
	c.tables = slices.Delete(c.tables, at, at+1)
	return dropped
}

func (c *cache) addTable(wanted cacheRequest, table *solver.Table, bytes int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.tables = append(c.tables, &cachedTable{list: wanted.list, table: table, bytes: bytes, last: use{wanted.client, time.Now()}})
	c.signalReady(cacheKey{list: wanted.list})
}

func (c *cache) addTree(wanted cacheRequest, tree *solver.DecisionTree) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.trees.add(wanted.cacheKey, tree)
	c.signalReady(wanted.cacheKey)
}

// readyContext and signalReady are called with the lock held.
func (c *cache) readyContext(missing cacheKey) context.Context {
	if _, awaited := c.pending[missing]; !awaited {
		ctx, announce := context.WithCancel(context.Background())
		c.pending[missing] = readySignal{ctx, announce}
	}
	return c.pending[missing].Context
}

func (c *cache) signalReady(added cacheKey) {
	if arrival, awaited := c.pending[added]; awaited {
		arrival.fire()
		delete(c.pending, added)
	}
}
