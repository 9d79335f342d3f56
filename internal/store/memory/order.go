package memory

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

// place is where a game stands in an order: by a time, then by its id.
type place struct {
	millis int64
	id     uuid.UUID
}

func byCreation(game *store.Game) place { return place{game.CreatedAt.UnixMilli(), game.ID} }

func (p place) compare(other place) int {
	return cmp.Or(cmp.Compare(p.millis, other.millis), bytes.Compare(p.id[:], other.id[:]))
}

// order is a sorted list of games.
type order []place

// before counts the games that come before a place.
func (o order) before(p place) int {
	count, _ := slices.BinarySearchFunc(o, p, place.compare)
	return count
}

func (o *order) add(p place) { *o = slices.Insert(*o, o.before(p), p) }

func (o *order) remove(p place) {
	at := o.before(p)
	*o = slices.Delete(*o, at, at+1)
}
