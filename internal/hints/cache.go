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
	mostTableBytes = 256 << 20 // room for any two tables
	mostBookBytes  = 16 << 20  // the shipped languages in every variant and vocabulary
	mostWordBytes  = 16 << 20  // the shipped languages in every length
	// lately is how long a client is taken to be using a table after it last did.
	lately = 5 * time.Minute
)

// cache keeps what the solver is slow to build: a table for each list, and a book
// for each list, set of rules and vocabulary. Books are small, and stay when their
// table goes.
type cache struct {
	mostBytes int

	mu      sync.Mutex
	tables  []*keptTable // least recently used first
	books   *sizedLRU[item, *solver.Book]
	sorted  *sizedLRU[list, solver.Lists]
	awaited map[item]arrival // bounded by the lists and the rules that are on offer
}

// list names a language's words of one length. Each has a table.
type list struct {
	language *words.Language
	length   int
}

// item names a book of a list, or with no rules, the list's table.
type item struct {
	list       list
	rules      engine.Rules
	vocabulary solver.Vocabulary
}

// arrival is a context that ends when an item enters the cache.
type arrival struct {
	context.Context
	announce context.CancelFunc
}

type keptTable struct {
	list  list
	table *solver.Table
	bytes int
	loans sync.WaitGroup

	// last is its latest use, and lastOther the latest by any other client than that.
	last, lastOther use
}

type use struct {
	client netip.Addr
	at     time.Time
}

// order is what a client's game needs from the cache.
type order struct {
	item
	client netip.Addr
}

func orderOf(client netip.Addr, language *words.Language, rules engine.Rules, vocabulary solver.Vocabulary) order {
	rules.Dictionary = true // the solver suggests real words either way
	return order{item{list{language, rules.WordLength}, rules, vocabulary}, client}
}

// loan is whatever the cache held for an order. Its table counts against the
// cache's limit until it is given back.
type loan struct {
	order
	kept    *keptTable      // or nil
	book    *solver.Book    // or nil
	arrival context.Context // of the book if that is nil, or else of the table if that is
}

func newCache(mostBytes int) *cache {
	return &cache{
		mostBytes: mostBytes,
		books:     newSizedLRU[item, *solver.Book](mostBookBytes),
		sorted:    newSizedLRU[list, solver.Lists](mostWordBytes),
		awaited:   map[item]arrival{},
	}
}

func (c *cache) borrow(wanted order) loan {
	c.mu.Lock()
	defer c.mu.Unlock()
	lent := loan{order: wanted}
	lent.book, _ = c.books.get(wanted.item)
	if at := slices.IndexFunc(c.tables, func(t *keptTable) bool { return t.list == wanted.list }); at >= 0 {
		lent.kept = c.tables[at]
		lent.kept.lendTo(wanted.client)
		c.tables = append(slices.Delete(c.tables, at, at+1), lent.kept)
	}
	if lent.book == nil {
		lent.arrival = c.arrivalOf(wanted.item)
	} else if lent.kept == nil {
		lent.arrival = c.arrivalOf(item{list: wanted.list})
	}
	return lent
}

// wordsOf sorts a list outside the lock. Two who ask at once may both do so.
func (c *cache) wordsOf(wanted list) solver.Lists {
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
func (l list) words() solver.Lists {
	if l.language == nil || len(l.language.Answers(l.length)) == 0 {
		return solver.Lists{}
	}
	return solver.Lists{
		Answers: l.language.Answers(l.length), Guesses: l.language.Guesses(l.length),
		Openers: l.language.Openers(l.length), Blocked: l.language.Blocked,
	}
}

func (t *keptTable) lendTo(client netip.Addr) {
	t.loans.Add(1)
	if t.last.client != client {
		t.lastOther = t.last
	}
	t.last = use{client, time.Now()}
}

func (t *keptTable) usedByOthersThan(client netip.Addr) bool {
	if t.last.client != client {
		return time.Since(t.last.at) < lately
	}
	return time.Since(t.lastOther.at) < lately
}

func (c *cache) solverFor(l loan) solver.Solver {
	s := solver.Solver{Lists: c.wordsOf(l.list), Rules: l.rules, Vocabulary: l.vocabulary, Book: l.book}
	if l.kept != nil {
		s.Table = l.kept.table
	}
	return s
}

func (l loan) giveBack() {
	if l.kept != nil {
		l.kept.loans.Done()
	}
}

// makeRoom drops tables until one more will fit, and waits for their loans to end.
// The room stays free because only one build runs at a time.
func (c *cache) makeRoom(client netip.Addr, bytes int) {
	for dropped := c.dropOne(client, bytes); dropped != nil; dropped = c.dropOne(client, bytes) {
		dropped.loans.Wait()
		dropped.table = nil // a request that waits for a build still holds its old loan
		runtime.GC()        // so that the next table takes this one's memory, and not as much again
	}
}

// dropOne returns nil if there is room. It spares the tables that other clients
// are using while there is any other to drop.
func (c *cache) dropOne(client netip.Addr, bytes int) *keptTable {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, t := range c.tables {
		bytes += t.bytes
	}
	if bytes <= c.mostBytes || len(c.tables) == 0 {
		return nil
	}
	at := max(0, slices.IndexFunc(c.tables, func(t *keptTable) bool { return !t.usedByOthersThan(client) }))
	dropped := c.tables[at]
	c.tables = slices.Delete(c.tables, at, at+1)
	return dropped
}

func (c *cache) addTable(wanted order, table *solver.Table, bytes int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.tables = append(c.tables, &keptTable{list: wanted.list, table: table, bytes: bytes, last: use{wanted.client, time.Now()}})
	c.announce(item{list: wanted.list})
}

func (c *cache) addBook(wanted order, book *solver.Book) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.books.add(wanted.item, book)
	c.announce(wanted.item)
}

// arrivalOf and announce are called with the lock held.
func (c *cache) arrivalOf(missing item) context.Context {
	if _, awaited := c.awaited[missing]; !awaited {
		ctx, announce := context.WithCancel(context.Background())
		c.awaited[missing] = arrival{ctx, announce}
	}
	return c.awaited[missing].Context
}

func (c *cache) announce(added item) {
	if arrival, awaited := c.awaited[added]; awaited {
		arrival.announce()
		delete(c.awaited, added)
	}
}
