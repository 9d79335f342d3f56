package store_test

import (
	"errors"
	"maps"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/engine"
	"fivesix/internal/store"
	. "fivesix/internal/store/storetest"
)

func create(t *testing.T, s store.Backend, game store.Game) store.Game {
	t.Helper()
	Want(t, s.CreateGame(t.Context(), game), nil)
	return game
}

func roundTrip(t *testing.T, s store.Backend) {
	longest := NewGame(time.Hour)
	longest.Language, longest.Source, longest.NoHints = "ru", engine.Unlisted, true
	rules := engine.Rules{WordLength: engine.MaxWordLen, MaxAttempts: engine.MaxAttempts}
	var secrets []engine.Word
	for board := range engine.MaxBoards {
		secrets = append(secrets, engine.DecodeWord("[DŽ]"+strings.Repeat(string(rune('А'+board)), engine.MaxWordLen-1)))
	}
	longest.State = must(engine.New(rules, secrets...))

	for game, moves := range map[store.Game]string{
		NewGame(time.Hour): "candy crane",
		NewGame(time.Hour): "candy give-up",
		NewGame(time.Hour): strings.Repeat("candy ", 6),
		longest:            strings.Repeat("uncopyrightable ", engine.MaxAttempts),
	} {
		WantStored(t, s, create(t, s, game))
		for move := range strings.FieldsSeq(moves) {
			game = After(game, move)
			Want(t, s.UpdateGame(t.Context(), game), nil)
			WantStored(t, s, game)
		}
	}
}

func missingGame(t *testing.T, s store.Backend) {
	game := NewGame(time.Hour)
	Want(t, s.UpdateGame(t.Context(), Guess(game, "candy")), store.ErrConflict)
	WantGone(t, s, game)
}

func gamesAmong(t *testing.T, s store.Backend) {
	player := join(t, s, "Ann", time.Hour)
	first, second := create(t, s, Played(player, uuid.Nil, "", 0)), create(t, s, Played(player, uuid.Nil, "crane", 0))
	create(t, s, Played(player, uuid.Nil, "", 0))
	got := must(s.GamesAmong(t.Context(), []uuid.UUID{second.ID, uuid.New(), first.ID}))
	if !maps.Equal(got, map[uuid.UUID]store.Game{first.ID: first, second.ID: second}) {
		t.Errorf("got %+v", got)
	}
	if got := must(s.GamesAmong(t.Context(), nil)); len(got) > 0 {
		t.Errorf("no ids gave %+v", got)
	}
}

func takenID(t *testing.T, s store.Backend) {
	first, second := create(t, s, NewGame(time.Hour)), NewGame(time.Minute)
	second.ID = first.ID
	Want(t, s.CreateGame(t.Context(), second), store.ErrConflict)
	WantStored(t, s, first)
}

// staleWrite forces the order in which a move would be lost: two writers read
// the same version, and then save one after the other.
func staleWrite(t *testing.T, s store.Backend) {
	ctx, id := t.Context(), create(t, s, NewGame(time.Hour)).ID
	first, second := Guess(must(s.Game(ctx, id)), "candy"), Guess(must(s.Game(ctx, id)), "crank")
	Want(t, s.UpdateGame(ctx, first), nil)
	Want(t, s.UpdateGame(ctx, second), store.ErrConflict)
	Want(t, s.UpdateGame(ctx, Guess(Guess(first, "moist"), "shard")), store.ErrConflict)
	WantStored(t, s, first)
	if recalled, ok := s.CachedGame(id); ok && recalled.Version() > 1 && recalled != first {
		t.Errorf("a game that was never saved is recalled: %+v", recalled)
	}
}

func hintedGame(t *testing.T, s store.Backend) {
	game, rules := NewGame(time.Hour), engine.StandardRules()
	rules.MaxAttempts = engine.MaxAttempts
	game.State = must(engine.New(rules, game.State.Secret()))
	create(t, s, game)
	for turn := range rules.MaxAttempts {
		unaware := Guess(game, "candy")
		game.HintTurns |= 1 << turn
		Want(t, s.UpdateGame(t.Context(), game), nil)
		Want(t, s.UpdateGame(t.Context(), unaware), store.ErrConflict)
		WantStored(t, s, game)
		game = Guess(game, "candy")
		Want(t, s.UpdateGame(t.Context(), game), nil)
	}
	WantStored(t, s, game)
}

func racingWriters(t *testing.T, s store.Backend) {
	game := create(t, s, NewGame(time.Hour))
	saved := make(chan store.Game, 16)
	var writers sync.WaitGroup
	for writer := range cap(saved) {
		writers.Go(func() {
			mine := Guess(game, strings.Repeat(string(rune('a'+writer)), 5))
			if err := s.UpdateGame(t.Context(), mine); err == nil {
				saved <- mine
			} else if !errors.Is(err, store.ErrConflict) {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	if len(saved) != 1 {
		t.Fatalf("%d writers saved the same version", len(saved))
	}
	WantStored(t, s, <-saved)
}

func wantDeleted(t *testing.T, s store.Backend, now time.Time, limit, want int) {
	t.Helper()
	if got, err := s.DeleteExpired(t.Context(), now, limit); got != want || err != nil {
		t.Fatalf("deleted %d, %v; want %d", got, err, want)
	}
}

func expiry(t *testing.T, s store.Backend) {
	kept := create(t, s, NewGame(time.Hour+time.Millisecond))
	var expired []store.Game
	for _, ttl := range []time.Duration{time.Minute, time.Hour, time.Second} {
		expired = append(expired, create(t, s, NewGame(ttl)))
	}
	Want(t, s.UpdateGame(t.Context(), Guess(expired[0], "crane")), nil)

	for _, want := range []int{2, 1, 0} {
		wantDeleted(t, s, Start.Add(time.Hour), 2, want)
	}
	for _, game := range expired {
		WantGone(t, s, game)
	}
	WantStored(t, s, kept)
}

func expiryAfterMove(t *testing.T, s store.Backend) {
	moved, idle := Guess(create(t, s, NewGame(time.Minute)), "candy"), create(t, s, NewGame(time.Hour))
	moved.ExpiresAt = Start.Add(2 * time.Hour)
	Want(t, s.UpdateGame(t.Context(), moved), nil)
	wantDeleted(t, s, Start.Add(time.Hour), 10, 1)
	WantGone(t, s, idle)
	WantStored(t, s, moved)
}

func freedGameID(t *testing.T, s store.Backend) {
	ctx, game := t.Context(), create(t, s, NewGame(time.Hour))
	Want(t, s.DeleteExpiredGame(ctx, game.ID, game.ExpiresAt.Add(-time.Millisecond)), nil)
	WantStored(t, s, game)
	Want(t, s.DeleteExpiredGame(ctx, game.ID, game.ExpiresAt), nil)
	WantGone(t, s, game)
	create(t, s, game)
}
