package memory

import (
	"container/heap"
	"time"
)

// entry is a record in an expiryQueue.
type entry[T any] struct {
	record   T
	expires  int64 // in Unix milliseconds
	position int
}

// expiryQueue is a container/heap with the record that expires first on top.
// It holds players, puzzles, races and pairing codes; games, which are packed, have a gameQueue.
type expiryQueue[T any] []*entry[T]

func (q *expiryQueue[T]) add(record T, expires time.Time) *entry[T] {
	added := &entry[T]{record: record, expires: expires.UnixMilli()}
	heap.Push(q, added)
	return added
}

func (q *expiryQueue[T]) remove(e *entry[T]) { heap.Remove(q, e.position) }

func (q *expiryQueue[T]) reschedule(e *entry[T], expires time.Time) {
	e.expires = expires.UnixMilli()
	heap.Fix(q, e.position)
}

// expired returns a record that expires at or before now, if there is one.
func (q expiryQueue[T]) expired(now time.Time) (record T, found bool) {
	if len(q) == 0 || q[0].expires > now.UnixMilli() {
		return record, false
	}
	return q[0].record, true
}

func (q expiryQueue[T]) Len() int { return len(q) }

func (q expiryQueue[T]) Less(i, j int) bool { return q[i].expires < q[j].expires }

func (q expiryQueue[T]) Swap(i, j int) {
	q[i], q[j] = q[j], q[i]
	q[i].position, q[j].position = i, j
}

func (q *expiryQueue[T]) Push(item any) {
	added := item.(*entry[T])
	added.position = len(*q)
	*q = append(*q, added)
}

func (q *expiryQueue[T]) Pop() any {
	last := len(*q) - 1
	removed := (*q)[last]
	(*q)[last] = nil
	*q = (*q)[:last]
	return removed
}
