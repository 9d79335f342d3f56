package memory

import (
	"bytes"
	"cmp"
	"slices"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

// place is where a game stands in an order: by a time, then by its id.
type place struct {
	millis int64
	id     uuid.UUID
}

func byCreation(game *store.Game) place { return place{game.CreatedAt.UnixMilli(), game.ID} }

func bySpeed(game *store.Game) place { return place{game.Took.Milliseconds(), game.ID} }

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

// ranking is a puzzle's games with each score, quickest first.
type ranking [store.Lost + 1]order

func (r *ranking) empty() bool {
	return !slices.ContainsFunc(r[:], func(games order) bool { return len(games) > 0 })
}

type outcome struct {
	created    place
	took       time.Duration
	score, day int32
}

// outcomes are a player's scores in one language, earliest first. An element
// is never overwritten, so that a list can be read once the lock is released.
// Only a change short of the end, which is rare, costs a copy.
type outcomes []outcome

func (o outcomes) find(game *store.Game) int {
	at, _ := slices.BinarySearchFunc(o, byCreation(game), func(e outcome, p place) int { return e.created.compare(p) })
	return at
}

func (o outcomes) with(game *store.Game) outcomes {
	added, at := outcome{byCreation(game), game.Took, int32(game.Score()), int32(game.Day)}, o.find(game)
	if at == len(o) {
		return append(o, added)
	}
	return slices.Concat(o[:at], outcomes{added}, o[at:])
}

func (o outcomes) without(game *store.Game) outcomes {
	at := o.find(game)
	if at == len(o)-1 {
		return slices.Clip(o[:at])
	}
	return slices.Concat(o[:at], o[at+1:])
}
