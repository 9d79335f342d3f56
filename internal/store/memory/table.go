package memory

import (
	"time"

	"github.com/google/uuid"

	"fivesix/internal/engine"
	"fivesix/internal/store"
)

// gameTable holds games by id and in order of expiry. Nothing outside this
// file knows how they are laid out.
type gameTable struct {
	byID map[uuid.UUID]*entry[store.Game]
	// Every game is in one of these, so that the next to expire and the next
	// to give way are both at hand.
	kept, evictable expiryQueue[store.Game]
}

func newGameTable() gameTable { return gameTable{byID: map[uuid.UUID]*entry[store.Game]{}} }

func (t *gameTable) len() int { return len(t.byID) }

func (t *gameTable) get(id uuid.UUID) (store.Game, bool) {
	stored, found := t.byID[id]
	if !found {
		return store.Game{}, false
	}
	return stored.record, true
}

// put adds a game, or replaces the one with its id.
func (t *gameTable) put(game store.Game) {
	stored, found := t.byID[game.ID]
	if !found {
		t.byID[game.ID] = t.queueOf(&game).add(game, game.ExpiresAt)
		return
	}
	from, to := t.queueOf(&stored.record), t.queueOf(&game)
	if from == to {
		stored.record = game
		to.reschedule(stored, game.ExpiresAt)
		return
	}
	from.remove(stored)
	t.byID[game.ID] = to.add(game, game.ExpiresAt)
}

// delete removes a game that is in the table.
func (t *gameTable) delete(id uuid.UUID) {
	stored := t.byID[id]
	t.queueOf(&stored.record).remove(stored)
	delete(t.byID, id)
}

// expired returns a game that expires at or before now, if there is one.
func (t *gameTable) expired(now time.Time) (store.Game, bool) {
	if game, found := t.kept.expired(now); found {
		return game, true
	}
	return t.evictable.expired(now)
}

// nextToEvict returns the finished game with no owner that is nearest to expiry.
func (t *gameTable) nextToEvict() (store.Game, bool) {
	if len(t.evictable) == 0 {
		return store.Game{}, false
	}
	return t.evictable[0].record, true
}

func (t *gameTable) queueOf(game *store.Game) *expiryQueue[store.Game] {
	if game.Owner == uuid.Nil && game.State.Status() != engine.Incomplete {
		return &t.evictable
	}
	return &t.kept
}
