package memory

import "fivesix/internal/store"

type entry struct {
	game     store.Game
	position int // in its queue
}

// expiryQueue is a container/heap with the game that expires first on top.
type expiryQueue []*entry

func (q expiryQueue) Len() int { return len(q) }

func (q expiryQueue) Less(i, j int) bool { return q[i].game.ExpiresAt.Before(q[j].game.ExpiresAt) }

func (q expiryQueue) Swap(i, j int) {
	q[i], q[j] = q[j], q[i]
	q[i].position, q[j].position = i, j
}

func (q *expiryQueue) Push(item any) {
	added := item.(*entry)
	added.position = len(*q)
	*q = append(*q, added)
}

func (q *expiryQueue) Pop() any {
	last := len(*q) - 1
	removed := (*q)[last]
	(*q)[last] = nil
	*q = (*q)[:last]
	return removed
}
