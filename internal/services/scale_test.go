package services

import (
	"context"
	"database/sql"
	"fmt"
	"log/slog"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/auth"
	"fivesix/internal/calendar"
	"fivesix/internal/catalog"
	"fivesix/internal/expiry"
	"fivesix/internal/play"
	"fivesix/internal/puzzles"
	"fivesix/internal/store"
	"fivesix/internal/store/pgtest"
	"fivesix/internal/store/sqlstore"
	"fivesix/internal/store/storetest"
	"fivesix/internal/words"
)

// Ten times the usual size.
const (
	veteranGames = 10_000
	puzzlePlays  = 100_000
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// BenchmarkScale times statistics and results at ten times the usual size, and
// a guess alone and while each of them is asked for without a pause.
func BenchmarkScale(b *testing.B) {
	for _, kind := range []string{"sqlite", "postgres"} {
		b.Run(kind, func(b *testing.B) {
			languages, err := words.BuiltIn()
			storetest.Want(b, err, nil)
			kept, address := openStore(b, kind)
			service := New(Config{
				Store: kept, Catalog: catalog.Catalog{Languages: languages}, Lifetimes: expiry.Lifetimes{Game: time.Hour, Player: time.Hour},
				Clock: func() time.Time { return storetest.Start },
			})
			veteran := fillHistory(b, kept)
			puzzle, straggler := fillPuzzle(b, kept, veteran)

			b.Run("guess", func(b *testing.B) { timeGuesses(b, service) })
			timeQuery(b, service, "statistics", func(ctx context.Context) error {
				_, err := service.Statistics.Of(ctx, auth.Caller{ID: veteran.ID}, nil, 1, time.UTC)
				return err
			})
			results := func(ctx context.Context) error {
				results, err := service.Puzzles.Results(ctx, auth.Caller{ID: straggler.ID}, puzzle)
				if err == nil && (results.Mine == nil || results.Mine.Rank != puzzlePlays*9/10+1) {
					return fmt.Errorf("the last winner stands at %+v", results.Mine)
				}
				return err
			}
			timeQuery(b, service, "results", results)
			if kind == "postgres" {
				// Until it is vacuumed, an index cannot answer without the table.
				db, _ := sql.Open("pgx", address)
				defer db.Close()
				_, err := db.Exec(`VACUUM ANALYZE`)
				storetest.Want(b, err, nil)
				timeQuery(b, service, "results_once_vacuumed", results)
			}
		})
	}
}

func openStore(b *testing.B, kind string) (_ store.Backend, address string) {
	var database *sqlstore.Store
	var err error
	if kind == "postgres" {
		address = pgtest.Database(b)
		database, err = sqlstore.OpenPostgres(b.Context(), address, slog.New(slog.DiscardHandler))
	} else {
		address = filepath.Join(b.TempDir(), "games.db")
		database, err = sqlstore.OpenSQLite(b.Context(), address, slog.New(slog.DiscardHandler))
	}
	storetest.Want(b, err, nil)
	b.Cleanup(func() { _ = database.Close() })
	return database, address
}

// fill calls add for each number below count, from enough goroutines that the
// SQL stores commit in large batches.
func fill(b *testing.B, count int, add func(int) error) {
	const writers = 256
	var group sync.WaitGroup
	for first := range writers {
		group.Go(func() {
			for i := first; i < count; i += writers {
				if err := add(i); err != nil {
					b.Error(err)
					return
				}
			}
		})
	}
	group.Wait()
	if b.Failed() {
		b.FailNow()
	}
}

// winIn gives the moves of a win in so many attempts, or of a loss for 7.
func winIn(attempts int) string {
	if attempts > 6 {
		return strings.Repeat("candy ", 6)
	}
	return strings.Repeat("candy ", attempts-1) + "crane"
}

// fillHistory makes a player with ten finished games a day, one of them a daily.
func fillHistory(b *testing.B, s store.Backend) store.Player {
	veteran := storetest.NewPlayer("Veteran", time.Hour)
	storetest.Want(b, s.CreatePlayer(b.Context(), veteran), nil)
	fill(b, veteranGames, func(i int) error {
		game := storetest.Played(veteran, uuid.Nil, winIn(1+i%7), time.Minute)
		game.CreatedAt = storetest.Start.Add(time.Duration(i-veteranGames) * 24 * time.Hour / 10)
		if i%10 == 0 {
			game.Kind, game.Puzzle, game.Day = store.Daily, uuid.New(), calendar.Day(1+i/10)
		}
		return s.CreateGame(b.Context(), game)
	})
	return veteran
}

// fillPuzzle makes a much-played challenge, and returns it with its last winner:
// the slowest of those with the commonest score.
func fillPuzzle(b *testing.B, s store.Backend, author store.Player) (uuid.UUID, store.Player) {
	puzzle := storetest.NewChallenge(author, time.Hour)
	storetest.Want(b, s.CreatePuzzle(b.Context(), puzzle), nil)
	enter := func(player store.Player, attempts int, took time.Duration) error {
		if err := s.CreatePlayer(b.Context(), player); err != nil {
			return err
		}
		game := storetest.Played(player, puzzle.ID, winIn(attempts), took)
		game.ID = puzzles.GameID(player.ID, puzzle.ID)
		return s.CreateGame(b.Context(), game)
	}
	scores := []int{2, 3, 3, 4, 4, 4, 4, 4, 4, 7}
	fill(b, puzzlePlays-1, func(i int) error {
		took := time.Duration(i*7919%600_000) * time.Millisecond
		return enter(storetest.NewPlayer("Player", time.Hour), scores[i%len(scores)], took)
	})
	straggler := storetest.NewPlayer("Straggler", time.Hour)
	storetest.Want(b, enter(straggler, 4, time.Hour), nil)
	return puzzle.ID, straggler
}

func timeQuery(b *testing.B, service Set, name string, ask func(context.Context) error) {
	b.Run(name, func(b *testing.B) {
		for b.Loop() {
			storetest.Want(b, ask(b.Context()), nil)
		}
	})
	b.Run("guess during "+name, func(b *testing.B) {
		ctx, stop := context.WithCancel(b.Context())
		var asker sync.WaitGroup
		defer asker.Wait()
		defer stop()
		asker.Go(func() {
			for ctx.Err() == nil {
				if err := ask(b.Context()); err != nil {
					b.Error(err)
					return
				}
			}
		})
		timeGuesses(b, service)
	})
}

// timeGuesses plays games to the end, and reports the guesses alone.
func timeGuesses(b *testing.B, service Set) {
	var game play.View
	var times []time.Duration
	var total time.Duration
	for b.Loop() {
		if len(times)%6 == 0 {
			var err error
			game, err = service.Play.NewGame(b.Context(), auth.Caller{}, play.Options{Options: catalog.Options{Secret: new("crane")}})
			storetest.Want(b, err, nil)
		}
		began := time.Now()
		_, err := service.Play.Guess(b.Context(), auth.Caller{}, game.ID, play.Guess{Text: "candy"})
		took := time.Since(began)
		storetest.Want(b, err, nil)
		times, total = append(times, took), total+took
	}
	slices.Sort(times)
	b.ReportMetric(float64(total)/float64(len(times)), "ns/op")
	b.ReportMetric(float64(times[len(times)*99/100]), "p99-ns")
}
