package memory

import (
	"time"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

// gameTable holds games by id and in order of expiry. They are packed with no
// pointers, so a million take little memory and little of the garbage collector's time.
type gameTable struct {
	packer  packer
	records *slabs
	byID    map[uuid.UUID]handle
	// Every game is in one of these two queues. A full store may evict a finished
	// game that has no owner, and must keep all others until they expire.
	kept, evictable gameQueue
}

func newGameTable() gameTable {
	records := new(slabs)
	return gameTable{records: records, byID: map[uuid.UUID]handle{}, kept: newGameQueue(records), evictable: newGameQueue(records)}
}

func (t *gameTable) len() int { return len(t.byID) }

func (t *gameTable) get(id uuid.UUID) (store.Game, bool) {
	h, found := t.byID[id]
	if !found {
		return store.Game{}, false
	}
	return t.packer.unpack(t.records.at(h)), true
}

// version returns a game's version without unpacking it.
func (t *gameTable) version(id uuid.UUID) (int, bool) {
	h, found := t.byID[id]
	if !found {
		return 0, false
	}
	return t.records.at(h).version(), true
}

// put adds a game, or replaces the one with its id.
func (t *gameTable) put(game store.Game) {
	packed := t.packer.pack(&game)
	old, found := t.byID[game.ID]
	h, queue := t.records.add(packed), t.queueOf(packed)
	t.byID[game.ID] = h
	if !found {
		queue.add(h)
		return
	}
	was := t.records.at(old)
	if from := t.queueOf(was); from == queue {
		queue.settle(was.position(), h)
	} else {
		from.remove(was.position())
		queue.add(h)
	}
	t.free(old)
}

// delete removes a game that is in the table.
func (t *gameTable) delete(id uuid.UUID) {
	h := t.byID[id]
	was := t.records.at(h)
	t.queueOf(was).remove(was.position())
	delete(t.byID, id)
	t.free(h)
}

// free drops a record that nothing refers to. If another record moves into its
// place, free updates the references to that one.
func (t *gameTable) free(h handle) {
	if t.records.remove(h) {
		moved := t.records.at(h)
		t.byID[moved.id()] = h
		t.queueOf(moved).set(moved.position(), h)
	}
}

// expired returns a game that expires at or before now, if there is one.
func (t *gameTable) expired(now time.Time) (store.Game, bool) {
	for _, first := range [...]record{t.kept.first(), t.evictable.first()} {
		if first != nil && first.expires() <= now.UnixMilli() {
			return t.packer.unpack(first), true
		}
	}
	return store.Game{}, false
}

// nextToEvict returns the finished game with no owner that is nearest to expiry.
func (t *gameTable) nextToEvict() (store.Game, bool) {
	first := t.evictable.first()
	if first == nil {
		return store.Game{}, false
	}
	return t.packer.unpack(first), true
}

func (t *gameTable) queueOf(r record) *gameQueue {
	if r.has(flagEvictable) {
		return &t.evictable
	}
	return &t.kept
}
