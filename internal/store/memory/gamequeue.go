package memory

// fanOut is how many children each node of a gameQueue has. With four the heap is
// half as deep as a binary one, and the processor fetches their records together.
const fanOut = 4

// gameQueue is a heap of handles with the game that expires first on top. Each
// record holds its own position in the heap, so that it can be moved or removed.
// It does not use container/heap, which would allocate for every handle.
type gameQueue struct {
	records *slabs
	handles rows[handle]
}

func newGameQueue(records *slabs) gameQueue {
	return gameQueue{records: records, handles: rows[handle]{width: 1}}
}

// first returns nil if the queue is empty.
func (q *gameQueue) first() record {
	if q.handles.len == 0 {
		return nil
	}
	return q.records.at(q.at(0))
}

func (q *gameQueue) add(h handle) { q.settle(q.handles.grow(), h) }

func (q *gameQueue) remove(position int) {
	last := q.at(q.handles.len - 1)
	q.handles.shrink()
	if position < q.handles.len {
		q.settle(position, last)
	}
}

// settle fills a position with a game, and moves it up or down to its place.
func (q *gameQueue) settle(position int, h handle) {
	expires := q.records.at(h).expires()
	for position > 0 {
		parent := (position - 1) / fanOut
		if q.expires(parent) <= expires {
			break
		}
		q.set(position, q.at(parent))
		position = parent
	}
	for {
		next, soonest := position, expires
		for child := position*fanOut + 1; child < min((position+1)*fanOut+1, q.handles.len); child++ {
			if at := q.expires(child); at < soonest {
				next, soonest = child, at
			}
		}
		if next == position {
			break
		}
		q.set(position, q.at(next))
		position = next
	}
	q.set(position, h)
}

func (q *gameQueue) at(position int) handle { return q.handles.at(position)[0] }

func (q *gameQueue) expires(position int) int64 { return q.records.at(q.at(position)).expires() }

func (q *gameQueue) set(position int, h handle) {
	q.handles.at(position)[0] = h
	q.records.at(h).setPosition(position)
}
