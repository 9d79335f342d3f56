package storetest

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/engine"
	"fivesix/internal/store"
)

type byScore = [store.Lost + 1]int

func publish(t *testing.T, s store.Store, puzzle store.Puzzle) store.Puzzle {
	t.Helper()
	Want(t, s.CreatePuzzle(t.Context(), puzzle), nil)
	return puzzle
}

func wantPuzzle(t *testing.T, s store.Store, want store.Puzzle) {
	t.Helper()
	if got, err := s.Puzzle(t.Context(), want.ID); err != nil || got != want {
		t.Fatalf("got %+v, %v\nwant %+v", got, err, want)
	}
}

func wantNoPuzzle(t *testing.T, s store.Store, puzzle store.Puzzle) {
	t.Helper()
	_, err := s.Puzzle(t.Context(), puzzle.ID)
	Want(t, err, store.ErrNotFound)
}

func wantResults(t *testing.T, s store.Store, puzzle store.Puzzle, limit int, counts byScore, best ...store.Standing) {
	t.Helper()
	got, err := s.Results(t.Context(), puzzle.ID, limit)
	if err != nil || got.ByScore != counts {
		t.Fatalf("got scores %v, %v; want %v", got.ByScore, err, counts)
	}
	wantList(t, got.Best, best...)
}

func wantQuicker(t *testing.T, s store.Store, game store.Game, want int) {
	t.Helper()
	if got, err := s.Quicker(t.Context(), game); err != nil || got != want {
		t.Fatalf("%d games, %v, are quicker than %v; want %d", got, err, game.ID, want)
	}
}

func puzzleRoundTrip(t *testing.T, s store.Store) {
	author := join(t, s, "Ann", time.Hour)
	chosen := NewChallenge(author, time.Hour)
	rules := engine.Rules{WordLength: engine.LongestWord, MaxAttempts: engine.MostAttempts, Difficulty: engine.Hard}
	chosen.Language, chosen.Chosen = "ru", true
	chosen.Start = must(engine.New(rules, engine.Word{'Д', 'Е', 'Р', 'Е', 'В', 'Н', 'Я'}))
	for _, puzzle := range []store.Puzzle{chosen, NewChallenge(author, time.Hour), NewDaily("en", 70_000, 300, "crane")} {
		wantNoPuzzle(t, s, puzzle)
		Want(t, s.KeepPuzzle(t.Context(), puzzle.ID, Start), store.ErrNotFound)
		publish(t, s, puzzle)
		for _, rival := range []store.Puzzle{NewChallenge(author, time.Minute), NewDaily("en", 1, 1, "moist")} {
			rival.ID = puzzle.ID
			Want(t, s.CreatePuzzle(t.Context(), rival), store.ErrConflict)
		}
		wantPuzzle(t, s, puzzle)
	}
	publish(t, s, NewDaily("en", 1, 1, "moist")) // a refused daily uses up no secret

	orphan := NewChallenge(NewPlayer("gone", time.Hour), time.Hour)
	Want(t, s.CreatePuzzle(t.Context(), orphan), store.ErrNotFound)
	wantNoPuzzle(t, s, orphan)
}

func draws(t *testing.T, s store.Store) {
	ctx, author := t.Context(), join(t, s, "Ann", time.Hour)
	draw := func(language string, day, round int, secret string) store.Draw {
		return store.Draw{Round: round, Secret: publish(t, s, NewDaily(language, day, round, secret)).Start.Secret()}
	}
	publish(t, s, NewChallenge(author, time.Hour))
	publish(t, s, NewChallenge(author, time.Hour))
	wantSet(t, must(s.Draws(ctx, "en")))

	english := []store.Draw{draw("en", 1, 1, "crane"), draw("en", 2, 1, "moist"), draw("en", 3, 2, "crane")}
	spanish := draw("es", 1, 1, "crane")
	repeat := NewDaily("en", 4, 1, "crane")
	Want(t, s.CreatePuzzle(ctx, repeat), store.ErrConflict)
	wantNoPuzzle(t, s, repeat)
	wantSet(t, must(s.Draws(ctx, "en")), english...)
	wantSet(t, must(s.Draws(ctx, "es")), spanish)
}

func ranking(t *testing.T, s store.Store) {
	ctx, author := t.Context(), join(t, s, "Ann", time.Hour)
	puzzle, other := publish(t, s, NewChallenge(author, time.Hour)), publish(t, s, NewChallenge(author, time.Hour))
	wantResults(t, s, puzzle, 10, byScore{})
	entrant := func(moves string, took time.Duration) store.Standing {
		player := join(t, s, fmt.Sprint(moves, took), time.Hour)
		return store.Standing{Name: player.Name, Game: Played(player, puzzle.ID, moves, took)}
	}

	// Score comes before time, and time before the id.
	best := []store.Standing{entrant("crane", time.Hour), entrant("candy crane", 999*time.Millisecond)}
	best[1].Game.ID = uuid.Max
	for _, id := range ascending {
		tied := entrant("candy crane", time.Second)
		tied.Game.ID = id
		best = append(best, tied)
	}
	best = append(best, entrant("candy moist crane", 0))
	for i := range best {
		// Out of order, and finished by a move.
		won := best[i*3%len(best)].Game
		before := won
		before.State, before.Took = won.State.After(won.State.Attempts()-1), 0
		before.Keys[before.State.Attempts()] = 0
		create(t, s, before)
		Want(t, s.UpdateGame(ctx, won), nil)
	}
	create(t, s, entrant("give-up", 0).Game)
	lost := create(t, s, entrant(strings.Repeat("candy ", 6), time.Second).Game)
	create(t, s, entrant("candy", 0).Game)
	own := Played(author, puzzle.ID, "crane", 0)
	own.OwnSecret = true
	create(t, s, own)
	create(t, s, Played(author, other.ID, "candy crane", 0))

	counts := byScore{1: 1, 2: 1 + len(ascending), 3: 1, store.Lost: 2}
	for limit := range len(best) + 2 {
		wantResults(t, s, puzzle, limit, counts, best[:min(limit, len(best))]...)
	}
	wantQuicker(t, s, best[0].Game, 0)
	for quicker, standing := range best[1 : len(best)-1] {
		wantQuicker(t, s, standing.Game, quicker)
	}
	wantQuicker(t, s, best[len(best)-1].Game, 0)
	wantQuicker(t, s, lost, 1)

	best[0].Name = "Зоя"
	Want(t, s.UpdatePlayer(ctx, best[0].Game.Owner, store.PlayerChange{Name: &best[0].Name}), nil)
	wantResults(t, s, puzzle, 2, counts, best[:2]...)
}
