package memory_test

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/store"
	"fivesix/internal/store/memory"
	"fivesix/internal/store/sqlstore"
	"fivesix/internal/store/storetest"
	"fivesix/internal/store/teststore"
)

func TestAFullMemoryRefusesAndDropsNothing(t *testing.T) {
	ctx, database := t.Context(), teststore.New(t).Database
	s := memory.New(database, 2)
	games := []store.Game{storetest.NewGame(time.Minute), storetest.Guess(storetest.NewGame(time.Hour), "crane"), storetest.NewGame(time.Hour)}
	for _, game := range games {
		storetest.Want(t, s.CreateGame(ctx, game), nil)
	}
	games[2] = storetest.Guess(games[2], "candy")
	storetest.Want(t, s.UpdateGame(ctx, games[2]), nil)
	for _, game := range games {
		storetest.WantStored(t, s, game)
	}
	storetest.WantGone(t, database, games[1])
	storetest.WantStored(t, database, games[2])

	// An expired game leaves room for another.
	_, err := s.DeleteExpired(ctx, games[0].ExpiresAt, 10)
	next := storetest.NewGame(time.Hour)
	storetest.Want(t, errors.Join(err, s.CreateGame(ctx, next)), nil)
	storetest.WantGone(t, database, next)
}

func TestAFlushLosesNoMove(t *testing.T) {
	ctx, s := t.Context(), teststore.New(t)
	played := make([][]store.Game, 8)
	var begun, players sync.WaitGroup
	flushed, markFlushed := context.WithCancel(ctx)
	for i := range played {
		begun.Add(1)
		players.Go(func() {
			for last := false; !last; {
				last = flushed.Err() != nil
				game := storetest.NewGame(time.Hour)
				err := s.CreateGame(ctx, game)
				for range 5 {
					game = storetest.Guess(game, "candy")
					err = errors.Join(err, s.UpdateGame(ctx, game))
				}
				if err != nil {
					t.Error(err)
				}
				if played[i] = append(played[i], game); len(played[i]) == 1 {
					begun.Done()
				}
				time.Sleep(time.Millisecond)
			}
		})
	}
	begun.Wait()
	_, err := s.Flush(ctx)
	markFlushed()
	players.Wait()
	storetest.Want(t, err, nil)
	for _, games := range played {
		for _, game := range games {
			storetest.WantStored(t, s.Database, game)
		}
	}
}

// failing refuses so many flushes.
type failing struct {
	memory.Database
	times int
}

func (f *failing) CreateGames(ctx context.Context, games []store.Game) error {
	if f.times--; f.times >= 0 {
		return store.ErrUnavailable
	}
	return f.Database.CreateGames(ctx, games)
}

func TestAFlushTriesUntilItsTimeIsUp(t *testing.T) {
	s, game := memory.New(&failing{teststore.New(t).Database, 2}, 10), storetest.NewGame(time.Hour)
	storetest.Want(t, s.CreateGame(t.Context(), game), nil)
	ended, end := context.WithCancel(t.Context())
	end()
	if _, err := s.Flush(ended); err == nil || err.Error() != "games with no player were not saved (1 of them): the store is not answering" {
		t.Errorf("got %v", err)
	}
	if saved, err := s.Flush(t.Context()); saved != 1 || err != nil {
		t.Errorf("the next try saved %d, %v", saved, err)
	}
	storetest.WantStored(t, s.Database, game)
}

func liveHeap() float64 {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// BenchmarkMillionGames keeps a million games of four keyed guesses.
func BenchmarkMillionGames(b *testing.B) {
	ctx, s, ids := b.Context(), teststore.New(b), make([]uuid.UUID, 1_000_000)
	game := fourGuesses()
	before := liveHeap()
	for i := range ids {
		ids[i] = uuid.New()
		game.ID = ids[i]
		storetest.Want(b, s.CreateGame(ctx, game), nil)
	}
	bytesEach := (liveHeap() - before) / float64(len(ids))

	b.Run("get", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			if _, err := s.Game(ctx, ids[rand.N(len(ids))]); err != nil {
				b.Fatal(err)
			}
		}
		b.ReportMetric(bytesEach, "live-B/game")
	})
	b.Run("sweep", func(b *testing.B) {
		for b.Loop() {
			_, err := s.DeleteExpired(ctx, storetest.Start, 500)
			storetest.Want(b, err, nil)
		}
	})
}

// BenchmarkFlush moves as many games as a server holds by default into a new file.
func BenchmarkFlush(b *testing.B) {
	const held = 250_000
	for b.Loop() {
		b.StopTimer()
		database, err := sqlstore.OpenSQLite(b.Context(), filepath.Join(b.TempDir(), "games.db"), slog.New(slog.DiscardHandler))
		storetest.Want(b, err, nil)
		s, game := memory.New(database, held), fourGuesses()
		for range held {
			game.ID, game.ExpiresAt = uuid.New(), game.ExpiresAt.Add(time.Millisecond)
			storetest.Want(b, s.CreateGame(b.Context(), game), nil)
		}
		b.StartTimer()
		_, err = s.Flush(b.Context())
		storetest.Want(b, errors.Join(err, database.Close()), nil)
	}
}

func fourGuesses() store.Game {
	game := storetest.NewGame(time.Hour)
	for _, word := range []string{"slate", "round", "might", "bumpy"} {
		game = storetest.Guess(game, word)
	}
	return game
}
