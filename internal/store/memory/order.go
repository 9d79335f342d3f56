package memory

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

// place is where a record stands in an order: by a time, then by its id.
type place struct {
	millis int64
	id     uuid.UUID
}

func byCreation(game *store.Game) place { return place{game.CreatedAt.UnixMilli(), game.ID} }

func (p place) compare(other place) int {
	return cmp.Or(cmp.Compare(p.millis, other.millis), bytes.Compare(p.id[:], other.id[:]))
}

// order is a sorted list of games or challenges.
type order []place

// before counts the records that come before a place.
func (o order) before(p place) int {
	count, _ := slices.BinarySearchFunc(o, p, place.compare)
	return count
}

// page is the last few places before a cursor, up to limit of them.
func (o order) page(before store.Cursor, limit int) order {
	end := o.before(place{before.CreatedAt.UnixMilli(), before.ID})
	return o[max(0, end-limit):end]
}

func (o *order) add(p place) { *o = slices.Insert(*o, o.before(p), p) }

func (o *order) remove(p place) {
	at := o.before(p)
	*o = slices.Delete(*o, at, at+1)
}
