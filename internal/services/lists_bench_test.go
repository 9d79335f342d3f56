package services

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"fivesix/internal/auth"
	"fivesix/internal/calendar"
	"fivesix/internal/catalog"
	"fivesix/internal/engine"
	"fivesix/internal/expiry"
	"fivesix/internal/play"
	"fivesix/internal/store"
	"fivesix/internal/store/sqlstore"
	"fivesix/internal/store/storetest"
	"fivesix/internal/words"
)

func servicesOn(b *testing.B, kept store.Backend) Set {
	languages, err := words.BuiltIn()
	storetest.Want(b, err, nil)
	return New(Config{
		Store: kept, Catalog: catalog.Catalog{Languages: languages}, Lifetimes: expiry.Lifetimes{Game: time.Hour, Player: time.Hour},
		Clock: func() time.Time { return storetest.Start },
	})
}

// BenchmarkAudience times a year of a million plays, by 100,000 players who each come on ten days at random.
func BenchmarkAudience(b *testing.B) {
	const players, playsEach = 100_000, 10
	for _, kind := range []string{"sqlite", "postgres"} {
		b.Run(kind, func(b *testing.B) {
			kept, _ := openStore(b, kind)
			today := calendar.DayOf(storetest.Start)
			var writers errgroup.Group
			writers.SetLimit(200)
			for i := range uint64(players) {
				writers.Go(func() error {
					player := storetest.NewPlayer("", time.Hour)
					player.ID = uuid.Must(uuid.NewV7())
					err := kept.CreatePlayer(b.Context(), player)
					for _, ago := range rand.New(rand.NewPCG(i, 0)).Perm(daysInYear)[:playsEach] {
						game := storetest.PlayedDaily(player, today-calendar.Day(ago), "crane")
						game.ID = uuid.Must(uuid.NewV7())
						err = errors.Join(err, kept.CreateGame(b.Context(), game))
					}
					return err
				})
			}
			storetest.Want(b, writers.Wait(), nil)
			service := servicesOn(b, kept)
			timeQuery(b, service, "year", func(ctx context.Context) error {
				days, err := service.Schedule.Audience(ctx, nil, today-daysInYear+1, today)
				var total store.Audience
				for _, day := range days {
					total.Players, total.New = total.Players+day.Players, total.New+day.New
				}
				if err == nil && total != (store.Audience{Players: players * playsEach, New: players}) {
					return fmt.Errorf("the totals are %+v", total)
				}
				return err
			})
		})
	}
}

// BenchmarkRefusal times a guess that is not in the word list, and the part of that which counts it.
func BenchmarkRefusal(b *testing.B) {
	kept, err := sqlstore.OpenInMemory(b.Context(), 1<<30)
	storetest.Want(b, err, nil)
	defer kept.Close()
	service, nobody := servicesOn(b, kept), auth.Caller{}
	game, err := service.Play.NewGame(b.Context(), nobody, play.Options{})
	storetest.Want(b, err, nil)
	b.Run("guess", func(b *testing.B) {
		for b.Loop() {
			_, err := service.Play.Guess(b.Context(), nobody, game.ID, play.Guess{Text: "zorbs"})
			storetest.Want(b, err, engine.ErrUnknownWord)
		}
	})
	b.Run("count", func(b *testing.B) {
		word := engine.DecodeWord("ZORBS")
		for b.Loop() {
			service.WordReports.CountRefusal(nobody.ClientAddr, "en", word)
		}
	})
}
