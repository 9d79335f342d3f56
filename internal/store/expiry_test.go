package store_test

import (
	"testing"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/store"
	. "fivesix/internal/store/storetest"
)

// expiredPlayers counts the records before and after each call, so a store
// must report just what it deleted, and stop short only when it is done.
func expiredPlayers(t *testing.T, s store.Backend) {
	ctx, now := t.Context(), Start.Add(time.Hour)
	for _, limit := range []int{1, 2, 3, 5, 100} {
		stayer, renewed := join(t, s, "Ann", time.Hour+time.Millisecond), join(t, s, "Bo", time.Minute)
		renewed.ExpiresAt = store.Never
		Want(t, s.KeepPlayer(ctx, renewed.ID, Start, renewed.ExpiresAt), nil)
		Want(t, s.KeepPlayer(ctx, uuid.New(), Start, store.Never), store.ErrNotFound)
		busy := join(t, s, "Cy", time.Hour)
		players := []store.Player{busy, join(t, s, "Di", time.Minute), join(t, s, "Ed", time.Second)}
		outliving, lapsed := publish(t, s, NewChallenge(busy, 2*time.Hour)), publish(t, s, NewChallenge(busy, time.Hour))
		kept := create(t, s, Played(stayer, outliving.ID, "crane", time.Minute))

		games := []store.Game{NewGame(time.Hour), Played(busy, outliving.ID, "crane", 0), Played(players[1], uuid.Nil, "", 0)}
		for _, moves := range []string{"", "candy", "crane", "give-up"} {
			games = append(games, Played(busy, uuid.Nil, moves, 0))
		}
		games[3].ExpiresAt = now // expired twice over, and counted once
		for _, game := range games {
			create(t, s, game)
		}

		left := func() (count int) {
			tally := func(_ any, err error) {
				if err == nil {
					count++
				} else {
					Want(t, err, store.ErrNotFound)
				}
			}
			for _, game := range games {
				tally(s.Game(ctx, game.ID))
			}
			for _, player := range players {
				tally(s.PlayerByToken(ctx, player.TokenHash))
			}
			tally(s.Puzzle(ctx, lapsed.ID))
			return count
		}
		for want := len(games) + len(players) + 1; want > 0; {
			batch := min(limit, want)
			wantDeleted(t, s, now, limit, batch)
			if want -= batch; left() != want {
				t.Fatalf("with a limit of %d, %d records are left; want %d", limit, left(), want)
			}
		}
		wantDeleted(t, s, now, limit, 0)

		wantPlayer(t, s, stayer)
		wantPlayer(t, s, renewed)
		outliving.Author = uuid.Nil
		wantPuzzle(t, s, outliving)
		wantResults(t, s, outliving, 10, byScore{Won(1, 0): 1}, winner("Ann", kept))
	}
}

func expiredScore(t *testing.T, s store.Backend) {
	ctx, player := t.Context(), join(t, s, "Ann", 2*time.Hour)
	puzzle := publish(t, s, NewChallenge(player, 2*time.Hour))
	expired := Played(player, puzzle.ID, "crane", 0)
	expired.CreatedAt, expired.ExpiresAt = Start.Add(-time.Hour), Start.Add(time.Hour)
	create(t, s, expired)
	kept := create(t, s, Played(player, uuid.Nil, "candy crane", time.Second))

	wantDeleted(t, s, expired.ExpiresAt, 10, 1)
	wantList(t, must(s.PlayerGames(ctx, player.ID, store.FirstPage, 10)), kept)
	wantSet(t, must(s.Outcomes(ctx, player.ID, "en")), outcomeOf(kept, Won(2, 0)))
	wantResults(t, s, puzzle, 10, byScore{})
}

func expiredPuzzles(t *testing.T, s store.Backend) {
	ctx, author := t.Context(), join(t, s, "Ann", 3*time.Hour)
	kept, idle := publish(t, s, NewChallenge(author, time.Minute)), publish(t, s, NewChallenge(author, time.Hour))
	daily := publish(t, s, NewDaily("en", 1, 1, "crane"))
	game := create(t, s, Played(author, idle.ID, "crane", 0))
	kept.ExpiresAt = idle.ExpiresAt.Add(time.Millisecond)
	Want(t, s.KeepPuzzle(ctx, kept.ID, kept.ExpiresAt), nil)

	wantDeleted(t, s, idle.ExpiresAt, 10, 1)
	wantNoPuzzle(t, s, idle)
	wantPuzzle(t, s, kept)
	WantStored(t, s, game)

	wantDeleted(t, s, kept.ExpiresAt, 10, 1)
	wantNoPuzzle(t, s, kept)
	wantPuzzle(t, s, daily)
	wantPlayer(t, s, author)
}

func neverShortened(t *testing.T, s store.Backend) {
	player := join(t, s, "Ann", time.Hour)
	puzzle := publish(t, s, NewChallenge(player, time.Hour))
	Want(t, s.KeepPlayer(t.Context(), player.ID, Start, Start), nil)
	Want(t, s.KeepPuzzle(t.Context(), puzzle.ID, Start), nil)
	Want(t, s.KeepPlayer(t.Context(), player.ID, player.ExpiresAt, store.Never), store.ErrNotFound) // nor is it revived
	wantDeleted(t, s, Start, 10, 0)
	wantPlayer(t, s, player)
	wantPuzzle(t, s, puzzle)
}
