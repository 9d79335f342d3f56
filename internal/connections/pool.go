package connections

import (
	"log/slog"
	"sync"
)

// idleWeight is how much sooner a connection gives way if it is not busy. A class
// with fifty replies in progress thus outlasts one browser's six idle connections.
const idleWeight = 10

// pool is something that connections hold amounts of.
type pool struct {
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

func newPool(limits Limits, log *slog.Logger) *pool {
	return &pool{limits: limits, log: log, accounts: map[Client]*account{}}
}

// hold sets the amount that c holds, and closes connections until the limits are
// met. It reports whether c is still open.
func (p *pool) hold(c *conn, amount int) bool {
	for _, evicted := range p.makeRoom(c, amount) {
		evicted.evict(p.log)
	}
	return !c.isClosed()
}

func (p *pool) release(c *conn) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.remove(c)
}

func (p *pool) makeRoom(c *conn, amount int) (evicted []*conn) {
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
			first = own.firstToGo(c, first)
		case exceeds(p.held, p.limits.InAll):
			for _, each := range p.accounts {
				first = each.firstToGo(c, first)
			}
		default:
			return evicted
		}
		p.remove(first.conn)
		evicted = append(evicted, first.conn)
	}
}

func exceeds(held, limit int) bool { return limit > 0 && held > limit }

func (p *pool) remove(c *conn) {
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

// firstToGo is whichever should be closed first, of the account's connections and
// the rival. The connection that is asking for room counts as busy.
func (a *account) firstToGo(asking *conn, rival candidate) candidate {
	if a.held*idleWeight < rival.weight {
		return rival
	}
	for c := range a.amounts {
		next := candidate{conn: c, weight: a.held, idle: c != asking && !c.busy.Load(), lastUsed: c.lastUsed.Load()}
		if next.idle {
			next.weight *= idleWeight
		}
		if next.goesBefore(rival) {
			rival = next
		}
	}
	return rival
}

func (c candidate) goesBefore(other candidate) bool {
	switch {
	case c.weight != other.weight:
		return c.weight > other.weight
	case c.idle != other.idle:
		return c.idle
	case c.idle:
		return c.lastUsed < other.lastUsed
	default:
		// The newest goes, so that a client's newcomer does not cut short its own replies.
		return c.lastUsed > other.lastUsed
	}
}
