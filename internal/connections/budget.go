package connections

import (
	"log/slog"
	"sync"
)

// idleWeight multiplies an idle connection's eviction score. One browser's six idle connections are
// thus evicted before any of a classroom's fifty busy ones.
const idleWeight = 10

// budget tracks each client's use of a limited resource (connections or request memory), and evicts
// connections to stay within the limits.
type budget struct {
	limits Limits
	log    *slog.Logger

	mu       sync.Mutex
	held     int
	accounts map[Client]*account
}

// account is what one client holds.
type account struct {
	held    int
	amounts map[*conn]int
}

func newBudget(limits Limits, log *slog.Logger) *budget {
	return &budget{limits: limits, log: log, accounts: map[Client]*account{}}
}

// reserve sets the amount that c uses, and evicts connections until the limits are met. It reports
// whether c is still open.
func (p *budget) reserve(c *conn, amount int) bool {
	for _, evicted := range p.makeRoom(c, amount) {
		evicted.evict(p.log)
	}
	return !c.isClosed()
}

func (p *budget) release(c *conn) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.remove(c)
}

func (p *budget) makeRoom(c *conn, amount int) (evicted []*conn) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if c.isClosed() {
		return nil // or nothing would release the amount
	}
	own := p.accounts[c.client]
	if own == nil {
		own = &account{amounts: map[*conn]int{}}
		p.accounts[c.client] = own
	}
	added := amount - own.amounts[c]
	own.amounts[c] = amount
	own.held += added
	p.held += added

	for {
		var first candidate
		switch {
		case !c.client.IsProxy && exceeds(own.held, p.limits.PerClient):
			first = own.pickVictim(c, first)
		case exceeds(p.held, p.limits.Total):
			for _, each := range p.accounts {
				first = each.pickVictim(c, first)
			}
		default:
			return evicted
		}
		p.remove(first.conn)
		evicted = append(evicted, first.conn)
	}
}

func exceeds(held, limit int) bool { return limit > 0 && held > limit }

func (p *budget) remove(c *conn) {
	own := p.accounts[c.client]
	if own == nil {
		return
	}
	own.held -= own.amounts[c]
	p.held -= own.amounts[c]
	delete(own.amounts, c)
	if len(own.amounts) == 0 {
		delete(p.accounts, c.client)
	}
}

// candidate is a connection that could be closed. One that is idle is between
// requests, or has yet to end its headers.
type candidate struct {
	conn     *conn
	weight   int
	idle     bool
	lastUsed int64
}

// pickVictim returns the connection to evict first, out of the account's and the current victim. The
// asking connection counts as busy.
func (a *account) pickVictim(asking *conn, victim candidate) candidate {
	if a.held*idleWeight < victim.weight {
		return victim
	}
	for c := range a.amounts {
		next := candidate{conn: c, weight: a.held, idle: c != asking && !c.busy.Load(), lastUsed: c.lastUsed.Load()}
		if next.idle {
			next.weight *= idleWeight
		}
		if next.evictsBefore(victim) {
			victim = next
		}
	}
	return victim
}

func (c candidate) evictsBefore(other candidate) bool {
	switch {
	case c.weight != other.weight:
		return c.weight > other.weight
	case c.idle != other.idle:
		return c.idle
	case c.idle:
		return c.lastUsed < other.lastUsed
	default:
		// Evict the newest, so that a client's new connection does not abort its own responses in progress.
		return c.lastUsed > other.lastUsed
	}
}
