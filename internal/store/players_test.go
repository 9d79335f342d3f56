package store_test

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"fivesix/internal/store"
	. "fivesix/internal/store/storetest"
)

// ascending are ids in the order of their bytes, which signed or little-endian
// numbers would put in another.
var ascending = []uuid.UUID{{15: 1}, {15: 0xff}, {8: 0x80}, {0: 0x0a}, {0: 0x7f}, {0: 0x80}, {0: 0xff}}

func join(t *testing.T, s store.Backend, name string, ttl time.Duration) store.Player {
	t.Helper()
	player := NewPlayer(name, ttl)
	Want(t, s.CreatePlayer(t.Context(), player), nil)
	return player
}

func wantPlayer(t *testing.T, s store.Backend, want store.Player) {
	t.Helper()
	if got, err := s.PlayerByToken(t.Context(), want.TokenHash); err != nil || got != want {
		t.Fatalf("got %+v, %v\nwant %+v", got, err, want)
	}
}

func wantNoPlayer(t *testing.T, s store.Backend, player store.Player) {
	t.Helper()
	_, err := s.PlayerByToken(t.Context(), player.TokenHash)
	Want(t, err, store.ErrNotFound)
}

func outcomeOf(game store.Game, score store.Score) store.Outcome {
	return store.Outcome{Score: score, Language: strings.ToLower(game.Language), Boards: game.State.Boards(), Day: game.Day, CreatedAt: game.CreatedAt, Took: game.Took}
}

func takenPlayer(t *testing.T, s store.Backend) {
	first := join(t, s, `Зоя 🦊 '); -- "\`, time.Hour)
	sameID, sameToken := NewPlayer("id", time.Hour), NewPlayer("token", time.Hour)
	sameID.ID, sameToken.TokenHash = first.ID, first.TokenHash
	Want(t, s.CreatePlayer(t.Context(), sameID), store.ErrConflict)
	Want(t, s.CreatePlayer(t.Context(), sameToken), store.ErrConflict)
	wantNoPlayer(t, s, sameID)
	wantPlayer(t, s, first)
	wantPlayer(t, s, join(t, s, first.Name, time.Hour))
}

func changedPlayer(t *testing.T, s store.Backend) {
	ctx, player, other := t.Context(), join(t, s, "Ann", time.Hour), join(t, s, "Bo", time.Hour)
	Want(t, s.UpdatePlayer(ctx, player.ID, store.PlayerChange{}), nil)
	wantPlayer(t, s, player)
	for _, player.Name = range []string{"安", ""} {
		Want(t, s.UpdatePlayer(ctx, player.ID, store.PlayerChange{Name: &player.Name}), nil)
		wantPlayer(t, s, player)
		if name := must(s.PlayerName(ctx, player.ID)); name != player.Name {
			t.Errorf("the name is %q, want %q", name, player.Name)
		}
	}
	wantPlayer(t, s, other)
	Want(t, s.UpdatePlayer(ctx, uuid.New(), store.PlayerChange{Name: new("Cy")}), store.ErrNotFound)
	_, err := s.PlayerName(ctx, uuid.New())
	Want(t, err, store.ErrNotFound)
}

func ownedRoundTrip(t *testing.T, s store.Backend) {
	player := join(t, s, "Ann", time.Hour)
	daily := publish(t, s, NewDaily("en", 70_000, 1, "crane"))
	game := Played(player, daily.ID, "", 0)
	game.Kind, game.Day, game.ExpiresAt = store.Daily, daily.Day, Start.Add(time.Hour)
	WantStored(t, s, create(t, s, game))
	game = Guess(game, "crane")
	game.Took, game.ExpiresAt = 400*24*time.Hour+time.Millisecond, store.Never
	Want(t, s.UpdateGame(t.Context(), game), nil)
	WantStored(t, s, game)

	finished := Played(player, uuid.Nil, "candy give-up", time.Second)
	finished.OwnSecret = true
	WantStored(t, s, create(t, s, finished))

	orphan := Played(NewPlayer("gone", time.Hour), uuid.Nil, "", 0)
	Want(t, s.CreateGame(t.Context(), orphan), store.ErrNotFound)
	WantGone(t, s, orphan)
}

func pages(t *testing.T, s store.Backend) {
	ctx, player := t.Context(), join(t, s, "Ann", time.Hour)
	create(t, s, Played(join(t, s, "Bo", time.Hour), uuid.Nil, "", 0))
	create(t, s, NewGame(time.Hour))

	// Most of the games tie, and the others' ids go against their times.
	var games []store.Game
	for i, id := range ascending {
		games = append(games, Played(player, uuid.Nil, []string{"", "candy", "crane"}[i%3], 0))
		games[i].ID = id
	}
	last := len(games) - 1
	games[0].CreatedAt, games[last].CreatedAt = Start.Add(time.Millisecond), Start.Add(-time.Millisecond)
	games[1].Language = "es"
	for _, game := range games {
		create(t, s, game)
	}
	slices.Reverse(games[1:last])

	for _, limit := range []int{1, 2, len(games), 100} {
		cursor := store.FirstPage
		for page := range slices.Chunk(games, limit) {
			wantList(t, must(s.PlayerGames(ctx, player.ID, cursor, limit)), page...)
			cursor = store.Cursor{CreatedAt: page[len(page)-1].CreatedAt, ID: page[len(page)-1].ID}
		}
		wantList(t, must(s.PlayerGames(ctx, player.ID, cursor, limit)))
	}
	between := store.Cursor{CreatedAt: Start, ID: uuid.UUID{15: 2}}
	wantList(t, must(s.PlayerGames(ctx, player.ID, between, 100)), games[last])
}

func outcomes(t *testing.T, s store.Backend) {
	ctx, player := t.Context(), join(t, s, "Ann", time.Hour)
	wantSet(t, must(s.Outcomes(ctx, player.ID, "en")))

	daily := Played(player, publish(t, s, NewDaily("en", 9, 1, "crane")).ID, "candy", 0)
	daily.Kind, daily.Day, daily.CreatedAt = store.Daily, 9, Start.Add(-time.Hour)
	chosen, spanish := Played(player, uuid.Nil, "crane", 0), Played(player, uuid.Nil, "crane", time.Hour)
	chosen.OwnSecret, spanish.Language = true, "es"
	resigned := Played(player, uuid.Nil, "give-up", time.Second)
	resigned.Language = "EN" // as a folder of that name once gave it
	lost := Played(player, uuid.Nil, strings.Repeat("candy ", 6), time.Minute)
	others := Played(join(t, s, "Bo", time.Hour), uuid.Nil, "crane", 0)
	for _, game := range []store.Game{daily, chosen, spanish, resigned, lost, others, Played(player, uuid.Nil, "candy", 0)} {
		create(t, s, game)
	}
	daily = Guess(daily, "crane")
	daily.Took = 1234 * time.Millisecond
	Want(t, s.UpdateGame(ctx, daily), nil)

	for range 2 {
		got := must(s.Outcomes(ctx, player.ID, "en"))
		wantSet(t, got, outcomeOf(daily, Won(2, 0)), outcomeOf(resigned, store.Score{}), outcomeOf(lost, store.Score{Attempts: 6}))
		clear(got) // the caller may
	}
	wantSet(t, must(s.Outcomes(ctx, player.ID, "es")), outcomeOf(spanish, Won(1, 0)))
	wantSet(t, must(s.AllOutcomes(ctx, player.ID, "Es")), outcomeOf(spanish, Won(1, 0)))
	every := append(must(s.Outcomes(ctx, player.ID, "en")), outcomeOf(spanish, Won(1, 0)))
	wantSet(t, must(s.Outcomes(ctx, player.ID, store.EveryLanguage)), every...)
	wantSet(t, must(s.AllOutcomes(ctx, player.ID, store.EveryLanguage)), every...)
}

func deletedPlayer(t *testing.T, s store.Backend) {
	ctx, leaver, stayer := t.Context(), join(t, s, "Ann", time.Hour), join(t, s, "Bo", time.Hour)
	made, played := publish(t, s, NewChallenge(leaver, time.Hour)), publish(t, s, NewChallenge(stayer, time.Hour))
	inPlay, won := create(t, s, Played(leaver, uuid.Nil, "", 0)), create(t, s, Played(leaver, played.ID, "crane", time.Second))
	slower := create(t, s, Played(stayer, played.ID, "crane", time.Minute))
	visit := create(t, s, Played(stayer, made.ID, "give-up", 0))

	for range 2 {
		Want(t, s.DeletePlayer(ctx, leaver.ID), nil)
	}
	wantNoPlayer(t, s, leaver)
	wantNoPuzzle(t, s, made)
	WantGone(t, s, inPlay)
	WantGone(t, s, won)
	wantList(t, must(s.PlayerGames(ctx, leaver.ID, store.FirstPage, 10)))
	wantSet(t, must(s.Outcomes(ctx, leaver.ID, "en")))
	Want(t, s.UpdateGame(ctx, Guess(inPlay, "crane")), store.ErrConflict)
	Want(t, s.CreateGame(ctx, inPlay), store.ErrNotFound)
	Want(t, s.CreatePuzzle(ctx, made), store.ErrNotFound)

	wantPlayer(t, s, stayer)
	wantPuzzle(t, s, played)
	WantStored(t, s, visit)
	wantResults(t, s, played, 10, byScore{Won(1, 0): 1}, winner("Bo", slower))
	wantQuicker(t, s, slower, 0)
}

func manyOutcomes(t *testing.T, s store.Backend) {
	ctx, player := t.Context(), join(t, s, "Ann", time.Hour)
	var writers errgroup.Group
	for range store.MaxFastOutcomes {
		writers.Go(func() error { return s.CreateGame(ctx, Played(player, uuid.Nil, "crane", 0)) })
	}
	Want(t, writers.Wait(), nil)
	if few := must(s.Outcomes(ctx, player.ID, "en")); len(few) != store.MaxFastOutcomes {
		t.Fatalf("got %d outcomes", len(few))
	}
	create(t, s, Played(player, uuid.Nil, "crane", 0))
	_, err := s.Outcomes(ctx, player.ID, "en")
	Want(t, err, store.ErrTooManyOutcomes)
	if all := must(s.AllOutcomes(ctx, player.ID, "en")); len(all) != store.MaxFastOutcomes+1 {
		t.Errorf("got %d outcomes", len(all))
	}
}

// deletionAgainstChallenges deletes a player who is making challenges and games as
// fast as they can, and renewing their life as each move does.
func deletionAgainstChallenges(t *testing.T, s store.Backend) {
	ctx := t.Context()
	for range 10 {
		player := join(t, s, "Ann", time.Hour)
		made, begun := make([][]store.Puzzle, 8), make([][]store.Game, 8)
		var makers sync.WaitGroup
		for i := range made {
			makers.Go(func() {
				for err := error(nil); err == nil; {
					puzzle, game := NewChallenge(player, time.Hour), Played(player, uuid.Nil, "", 0)
					made[i], begun[i] = append(made[i], puzzle), append(begun[i], game)
					err = errors.Join(s.KeepPlayer(ctx, player.ID, Start, store.Never), s.CreatePuzzle(ctx, puzzle), s.CreateGame(ctx, game))
				}
			})
		}
		publish(t, s, NewChallenge(player, time.Hour)) // by when the others are under way
		Want(t, s.DeletePlayer(ctx, player.ID), nil)
		makers.Wait()
		wantNoPlayer(t, s, player)
		for _, puzzle := range slices.Concat(made...) {
			wantNoPuzzle(t, s, puzzle)
		}
		for _, game := range slices.Concat(begun...) {
			WantGone(t, s, game)
		}
	}
}
