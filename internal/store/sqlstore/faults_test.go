package sqlstore

import (
	"errors"
	"sync"
	"testing"
	"time"

	"fivesix/internal/store"
	"fivesix/internal/store/storetest"
)

// A failover to an asynchronous standby can lose a commit. Replica A then recalls a
// move that the database no longer has, and replica B saves another in its place.
func TestAWriteReplacesNoMoveThatItHasNotSeen(t *testing.T) {
	hint := func(game store.Game) store.Game { game.HintTurns |= 1 << game.State.Attempts(); return game }
	for name, other := range map[string]func(store.Game) store.Game{
		"another word": func(game store.Game) store.Game { return storetest.Guess(game, "slate") },
		"another key": func(game store.Game) store.Game {
			game = storetest.Guess(game, "candy")
			game.Keys[0]--
			return game
		},
		"a hint":        hint,
		"a resignation": func(game store.Game) store.Game { game.State, _ = game.State.Resign(); return game },
	} {
		t.Run(name, func(t *testing.T) {
			onBoth(t, func(d database) {
				s, game := d.open(), storetest.NewGame(time.Hour)
				lost, saved := storetest.Guess(game, "candy"), other(game)
				storetest.Want(d, s.CreateGame(d.Context(), game), nil)
				storetest.Want(d, s.UpdateGame(d.Context(), saved), nil)
				storetest.Want(d, s.UpdateGame(d.Context(), storetest.Guess(lost, "moist")), store.ErrConflict)
				storetest.Want(d, s.UpdateGame(d.Context(), hint(lost)), store.ErrConflict)
				storetest.WantStored(d, s, saved)
			})
		})
	}
}

func TestTheSweepFinishesADeletionThatFailed(t *testing.T) {
	onBoth(t, func(d database) {
		ctx, s, player := d.Context(), d.open(), storetest.NewPlayer("Ann", time.Hour)
		daily, challenge := storetest.NewDaily("en", 1, 1, "crane"), storetest.NewChallenge(player, time.Hour)
		game := storetest.Played(player, daily.ID, "give-up", 0)
		storetest.Want(d, errors.Join(s.CreatePlayer(ctx, player), s.CreatePuzzle(ctx, daily), s.CreatePuzzle(ctx, challenge), s.CreateGame(ctx, game)), nil)

		d.exec(`ALTER TABLE puzzles RENAME TO away`)
		storetest.Want(d, s.DeletePlayer(ctx, player.ID), store.ErrUnavailable)
		d.exec(`ALTER TABLE away RENAME TO puzzles`)
		storetest.Want(d, s.KeepPlayer(ctx, player.ID, storetest.Start, store.Never), store.ErrNotFound)
		if left, err := s.PlayerByToken(ctx, player.TokenHash); left.ExpiresAt != store.Tombstone {
			d.Errorf("the player is %+v, %v", left, err)
		}

		storetest.Want(d, s.Close(), nil)
		s = d.open()
		if deleted, err := s.DeleteExpired(ctx, storetest.Start, 100); deleted != 3 {
			d.Errorf("the sweep deleted %d records, %v", deleted, err)
		}
		_, err := s.Puzzle(ctx, challenge.ID)
		storetest.Want(d, err, store.ErrNotFound)
		storetest.WantGone(d, s, game)
		storetest.WantBuckets(d, s, daily.ID, nil)
	})
}

// Each replica's batches hold many finishes in the same few bands, in different orders.
func TestReplicasCountInTheSameBandsWithoutWaiting(t *testing.T) {
	d := newDatabase(t, "postgres")
	ctx, replicas, player := t.Context(), []*Store{d.open(), d.open(), d.open()}, storetest.NewPlayer("Ann", time.Hour)
	puzzle := storetest.NewChallenge(player, time.Hour)
	storetest.Want(t, errors.Join(replicas[0].CreatePlayer(ctx, player), replicas[0].CreatePuzzle(ctx, puzzle)), nil)
	games := make([]store.Game, 900)
	var finishers sync.WaitGroup
	for i := range games {
		begun := storetest.Played(player, puzzle.ID, "", 0)
		games[i] = storetest.Guess(begun, "crane")
		games[i].Took = time.Duration(1+i%5) * time.Minute
		finishers.Go(func() {
			if err := errors.Join(replicas[i%3].CreateGame(ctx, begun), replicas[i%3].UpdateGame(ctx, games[i])); err != nil {
				t.Error(err)
			}
		})
	}
	finishers.Wait()
	storetest.WantBuckets(t, replicas[0], puzzle.ID, games)
}

func TestAChallengeIsDeletedWhileItsGameIsEnding(t *testing.T) {
	d := newDatabase(t, "postgres")
	ctx, s := t.Context(), d.open()
	author, player := storetest.NewPlayer("Ann", time.Hour), storetest.NewPlayer("Bo", time.Hour)
	puzzle := storetest.NewChallenge(author, time.Hour)
	finished, ending := storetest.Played(player, puzzle.ID, "crane", time.Hour), storetest.Played(player, puzzle.ID, "", 0)
	storetest.Want(t, errors.Join(s.CreatePlayer(ctx, author), s.CreatePlayer(ctx, player), s.CreatePuzzle(ctx, puzzle),
		s.CreateGame(ctx, finished), s.CreateGame(ctx, ending)), nil)

	other, err := d.connect().Begin() // another replica's batch, which holds the band's row
	storetest.Want(t, err, nil)
	_, err = other.Exec(`WITH ended AS (UPDATE games SET finished = TRUE WHERE NOT finished RETURNING id)
		INSERT INTO results SELECT created_at, took, band, day, boards, attempts, hints, won, player, ended.id, puzzle, language, difficulty FROM results, ended`)
	storetest.Want(t, err, nil)
	storetest.Want(t, s.DeletePlayer(ctx, author.ID), nil)
	storetest.Want(t, other.Commit(), nil)

	storetest.Want(t, s.DeletePlayer(ctx, player.ID), nil)
	d.wantValue(`SELECT count(*) FROM bands`, "0")
}
