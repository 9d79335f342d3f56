package storetest

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

type byScore = [store.Lost + 1]int

func wantResults(t *testing.T, s store.Backend, puzzle store.Puzzle, limit int, counts byScore, best ...store.Standing) {
	t.Helper()
	got, err := s.Results(t.Context(), puzzle.ID, limit)
	if err != nil || got.ByScore != counts {
		t.Fatalf("got scores %v, %v; want %v", got.ByScore, err, counts)
	}
	wantList(t, got.Best, best...)
}

func wantQuicker(t *testing.T, s store.Backend, game store.Game, want int) {
	t.Helper()
	if got, err := s.Quicker(t.Context(), game); err != nil || got != want {
		t.Fatalf("%d games, %v, are quicker than %v; want %d", got, err, game.ID, want)
	}
}

func ranking(t *testing.T, s store.Backend) {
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
