package memory

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/store"
	"fivesix/internal/store/storetest"
)

func liveHeap() float64 {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// BenchmarkMillionGames keeps a million ownerless games of four keyed guesses.
func BenchmarkMillionGames(b *testing.B) {
	const stored = 1_000_000
	turns := []store.Game{storetest.NewGame(time.Hour)}
	for turn, word := range []string{"slate", "round", "might", "bumpy"} {
		turns = append(turns, storetest.Guess(turns[turn], word))
	}
	ids := make([]uuid.UUID, stored)
	for i := range ids {
		ids[i] = uuid.New()
	}
	check := func(b *testing.B, err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	before := liveHeap()
	s, ctx, now := New(stored), b.Context(), storetest.Start
	for _, id := range ids {
		now = now.Add(time.Millisecond)
		for turn, game := range turns {
			game.ID, game.ExpiresAt = id, now.Add(time.Hour)
			if turn == 0 {
				check(b, s.CreateGame(ctx, game))
			} else {
				check(b, s.UpdateGame(ctx, game))
			}
		}
	}
	bytesEach := (liveHeap() - before) / stored

	b.Run("get", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			_, err := s.Game(ctx, ids[rand.N(stored)])
			check(b, err)
		}
		b.ReportMetric(bytesEach, "live-B/game")
	})
	// A move changes a game's size and puts off its expiry, as a guess does. It
	// goes to the table, since the store allows a game only a few moves.
	move := func(id uuid.UUID) {
		game, _ := s.games.get(id)
		other := &turns[7-game.State.Attempts()] // three guesses for four, and four for three
		now = now.Add(time.Millisecond)
		game.State, game.Keys, game.ExpiresAt = other.State, other.Keys, now.Add(time.Hour)
		s.games.put(game)
	}
	for _, id := range ids[:stored/2] { // so that neither size grows on the whole
		move(id)
	}
	for _, among := range []int{stored, 64} {
		b.Run(fmt.Sprint("get and update one of ", among), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				move(ids[rand.N(among)])
			}
		})
	}
	b.Run("expire", func(b *testing.B) {
		var longest, total time.Duration
		for b.Loop() {
			b.StopTimer()
			for s.games.len() < stored {
				game := turns[4]
				now = now.Add(time.Millisecond)
				game.ID, game.ExpiresAt = uuid.New(), now.Add(time.Hour)
				s.games.put(game)
			}
			b.StartTimer()
			for s.games.len() > 0 {
				start := time.Now()
				_, err := s.DeleteExpired(ctx, store.Never, 500)
				check(b, err)
				took := time.Since(start)
				longest, total = max(longest, took), total+took
			}
		}
		b.ReportMetric(longest.Seconds()*1000, "longest-ms/batch")
		b.ReportMetric(total.Seconds()*1000/float64(b.N*stored/500), "mean-ms/batch")
	})
}
