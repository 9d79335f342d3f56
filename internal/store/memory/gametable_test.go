package memory

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/calendar"
	"fivesix/internal/engine"
	"fivesix/internal/store"
	"fivesix/internal/store/storetest"
)

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

func randomID(r *rand.Rand) (id uuid.UUID) {
	little.PutUint64(id[:], r.Uint64())
	little.PutUint64(id[8:], r.Uint64())
	return id
}

func randomState(r *rand.Rand) engine.Game {
	rules := engine.Rules{
		WordLength: 1 + r.IntN(7), MaxAttempts: 1 + r.IntN(engine.MostAttempts),
		Difficulty: pick(r, engine.Normal, engine.Hard, engine.Ultra), Dictionary: pick(r, true, false),
	}
	highest := pick(r, 2, 0xff, 0x120, 0xffff)
	words := make([]engine.Word, 1+r.IntN(rules.MaxAttempts+1))
	for i := range words {
		for place := range rules.WordLength {
			words[i][place] = engine.Letter(1 + r.IntN(highest))
		}
	}
	state, err := engine.Restore(rules, words[:1], words[1:], r.IntN(4) == 0)
	if err != nil { // a move came after the end
		return randomState(r)
	}
	return state
}

func randomGame(r *rand.Rand, id uuid.UUID) store.Game {
	soon := storetest.Start.Add(time.Duration(r.IntN(5000)) * time.Millisecond)
	game := store.Game{
		ID: id, Language: pick(r, "en", "ru", "pt-BR", ""), State: randomState(r),
		CreatedAt: pick(r, soon, time.Time{}), ExpiresAt: pick(r, soon, soon, soon, store.Never),
		Owner: pick(r, uuid.Nil, randomID(r)), Puzzle: pick(r, uuid.Nil, randomID(r)),
		Kind: pick(r, store.Practice, store.Practice, store.Daily, store.Challenge),
		Day:  calendar.Day(pick(r, 0, 0, r.IntN(9999), math.MaxInt)), Took: pick(r, 0, time.Duration(r.Uint64())),
		OwnSecret: pick(r, true, false), HintTurns: uint16(r.IntN(1 << engine.MostAttempts)),
	}
	for turn := range game.Keys {
		game.Keys[turn] = pick(r, 0, store.KeyHash(r.Uint64()))
	}
	return game
}

func TestTableAgreesWithAPlainMap(t *testing.T) {
	r, table, plain := rand.New(rand.NewPCG(5, 6)), newGameTable(), map[uuid.UUID]store.Game{}
	ids := make([]uuid.UUID, 2500)
	for i := range ids {
		ids[i] = randomID(r)
	}
	evictable := func(game store.Game) bool { return game.Owner == uuid.Nil && game.State.Status() != engine.Incomplete }
	// takeFirst deletes a game that the table offers, which must be the first of its kind to expire.
	takeFirst := func(game store.Game, found bool, wanted func(store.Game) bool) {
		t.Helper()
		if found && (game != plain[game.ID] || !wanted(game)) {
			t.Fatalf("was offered %+v", game)
		}
		for _, other := range plain {
			if wanted(other) && (!found || evictable(other) == evictable(game) && other.ExpiresAt.Before(game.ExpiresAt)) {
				t.Fatalf("passed over %+v", other)
			}
		}
		if found {
			table.delete(game.ID)
			delete(plain, game.ID)
		}
	}
	expire := func(now time.Time) {
		game, found := table.expired(now)
		takeFirst(game, found, func(game store.Game) bool { return game.Expired(now) })
	}
	for step := range 30_000 {
		id := pick(r, ids...)
		want, stored := plain[id]
		got, found := table.get(id)
		version, _ := table.version(id)
		if got != want || found != stored || found && version != want.Version() || table.len() != len(plain) {
			t.Fatalf("step %d: got %+v at version %d, want %+v", step, got, version, want)
		}
		switch choice := r.IntN(100); {
		case choice < 2:
			expire(storetest.Start.Add(time.Duration(r.IntN(1000)) * time.Millisecond))
		case choice < 4:
			game, found := table.nextToEvict()
			takeFirst(game, found, evictable)
		case choice < 25 && stored:
			table.delete(id)
			delete(plain, id)
		default:
			plain[id] = randomGame(r, id)
			table.put(plain[id])
		}
	}
	for len(plain) > 0 {
		expire(store.Never)
	}
	for class, slab := range table.records {
		if slab.len != 0 {
			t.Errorf("class %d still has %d records", class, slab.len)
		}
	}
}

func TestTheLargestGameHasASizeClass(t *testing.T) {
	words := make([]engine.Word, 1+engine.MostAttempts)
	for i := range words {
		for place := range words[i] {
			words[i][place] = engine.Letter(0x400 + i)
		}
	}
	game, table := storetest.NewGame(time.Hour), newGameTable()
	state, err := engine.Restore(engine.Rules{WordLength: 7, MaxAttempts: engine.MostAttempts}, words[:1], words[1:], false)
	storetest.Want(t, err, nil)
	game.State, game.Day, game.Took = state, math.MaxInt, math.MaxInt64
	for turn := range game.Keys {
		game.Keys[turn] = 1
	}
	table.put(game)
	if got, _ := table.get(game.ID); got != game {
		t.Errorf("got %+v, want %+v", got, game)
	}
}

func TestRowsGiveBackTheirChunks(t *testing.T) {
	list := rows[int]{width: 2}
	for range 5 * rowsPerChunk {
		row := list.grow()
		list.at(row)[1] = row
	}
	for list.len > 0 {
		if last := list.len - 1; list.at(last)[1] != last {
			t.Fatalf("row %d holds %v", last, list.at(last))
		}
		list.shrink()
	}
	if len(list.chunks) != 1 {
		t.Errorf("%d chunks are left, want one spare", len(list.chunks))
	}
}
