package store_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/store"
	. "fivesix/internal/store/storetest"
)

type byScore = map[store.Score]int

// Won is the score of a win.
func Won(attempts, hints int) store.Score {
	return store.Score{Won: true, Attempts: attempts, Hints: hints}
}

func winner(name string, game store.Game) store.Winner {
	return store.Winner{RankKey: game.RankKey(), Player: game.Owner, Name: name, Difficulty: game.State.Rules().Difficulty}
}

func wantResults(t *testing.T, s store.Backend, puzzle store.Puzzle, limit int, counts byScore, best ...store.Winner) {
	t.Helper()
	results := must(s.Results(t.Context(), puzzle.ID, limit))
	got := byScore{}
	for _, band := range results.Buckets {
		got[band.From.Score] += band.Games
	}
	if !maps.Equal(got, counts) {
		t.Fatalf("got scores %v, want %v", got, counts)
	}
	wantList(t, results.Best, best...)
}

func wantQuicker(t *testing.T, s store.Backend, game store.Game, want int) {
	t.Helper()
	if got, err := s.Quicker(t.Context(), game.Puzzle, store.RankBucket{From: store.RankKey{Score: game.Score()}, Games: 1e6}, game.RankKey()); err != nil || got != want {
		t.Fatalf("%d games, %v, are quicker than %v; want %d", got, err, game.ID, want)
	}
}

func ranking(t *testing.T, s store.Backend) {
	ctx, author := t.Context(), join(t, s, "Ann", time.Hour)
	puzzle, other := publish(t, s, NewChallenge(author, time.Hour)), publish(t, s, NewChallenge(author, time.Hour))
	wantResults(t, s, puzzle, 10, byScore{})
	names := map[uuid.UUID]string{}
	entrant := func(moves string, took time.Duration) store.Game {
		player := join(t, s, fmt.Sprint(moves, took), time.Hour)
		names[player.ID] = player.Name
		return Played(player, puzzle.ID, moves, took)
	}

	// Attempts plus hints come first, then fewer hints, then time, and then the id.
	wins := []store.Game{entrant("crane", time.Hour), entrant("candy crane", 999*time.Millisecond)}
	wins[1].ID = uuid.Max
	for _, id := range ascending {
		tied := entrant("candy crane", time.Second)
		tied.ID = id
		wins = append(wins, tied)
	}
	inTwo := wins[1:]
	wins = append(wins, entrant("hint crane", 0), entrant("candy moist crane", time.Hour), entrant("hint candy crane", time.Minute),
		entrant("candy moist shard crane", time.Second), entrant("hint candy hint crane", 0))
	for _, i := range rand.New(rand.NewPCG(5, 6)).Perm(len(wins)) {
		create(t, s, wins[i].BeforeLastMove())
		Want(t, s.UpdateGame(ctx, wins[i]), nil)
	}
	create(t, s, entrant("give-up", 0))
	create(t, s, entrant(strings.Repeat("candy ", 6), time.Second))
	create(t, s, entrant("candy", 0))
	own := Played(author, puzzle.ID, "crane", 0)
	own.OwnSecret = true
	create(t, s, own)
	create(t, s, Played(author, other.ID, "candy crane", 0))

	var best []store.Winner
	for _, win := range wins {
		best = append(best, winner(names[win.Owner], win))
	}
	if !slices.IsSortedFunc(best, func(a, b store.Winner) int { return a.Compare(b.RankKey) }) {
		t.Error("Place.Compare has another order")
	}
	counts := byScore{Won(1, 0): 1, Won(2, 0): len(inTwo), Won(1, 1): 1, Won(3, 0): 1, Won(2, 1): 1, Won(4, 0): 1, Won(2, 2): 1, {}: 1, {Attempts: 6}: 1}
	for limit := range len(best) + 2 {
		wantResults(t, s, puzzle, limit, counts, best[:min(limit, len(best))]...)
	}
	for _, win := range wins {
		wantQuicker(t, s, win, max(0, slices.Index(inTwo, win)))
	}

	best[0].Name = "Зоя"
	Want(t, s.UpdatePlayer(ctx, wins[0].Owner, store.PlayerChange{Name: &best[0].Name}), nil)
	wantResults(t, s, puzzle, 2, counts, best[:2]...)
}

// crowdedRanking compares the bands with a plain sorted list, as games come and go.
func crowdedRanking(t *testing.T, s store.Backend) {
	ctx, random := t.Context(), rand.New(rand.NewPCG(5, 6))
	stayer, leaver, idler := join(t, s, "Ann", 2*time.Hour), join(t, s, "Bo", time.Hour), join(t, s, "Cy", time.Minute)
	puzzle := publish(t, s, NewChallenge(stayer, time.Hour))
	games := make([]store.Game, 1500)
	for i := range games {
		// Times from nothing to years, with many ties and many near a power of two.
		took := max(0, []int64{random.Int64N(40), 1<<random.IntN(36) - 1 + random.Int64N(3), random.Int64N(600_000)}[i%3])
		owner := []store.Player{stayer, stayer, leaver, idler}[random.IntN(4)]
		moves := []string{"give-up", "hint crane", "candy crane", "candy crane", "candy crane"}[i%5]
		games[i] = Played(owner, puzzle.ID, moves, time.Duration(took)*time.Millisecond)
	}
	var writers sync.WaitGroup
	for some := range slices.Chunk(games, 25) {
		writers.Go(func() {
			for _, game := range some {
				if err := s.CreateGame(ctx, game); err != nil {
					t.Error(err)
				}
			}
		})
	}
	writers.Wait()
	WantBuckets(t, s, puzzle.ID, games)

	Want(t, s.DeletePlayer(ctx, leaver.ID), nil)
	must(s.DeleteExpired(ctx, idler.ExpiresAt, len(games)))
	games = slices.DeleteFunc(games, func(game store.Game) bool { return game.Owner != stayer.ID })
	WantBuckets(t, s, puzzle.ID, games)
}
