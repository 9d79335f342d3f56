package services

import (
	"context"
	"fmt"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"fivesix/internal/auth"
	"fivesix/internal/calendar"
	"fivesix/internal/catalog"
	"fivesix/internal/expiry"
	"fivesix/internal/puzzles"
	"fivesix/internal/store"
	"fivesix/internal/store/storetest"
	"fivesix/internal/words"
)

const fullGroup, daysInYear = 1000, 365

// BenchmarkGroup times a year's table and a day's boards for a full group whose members
// have played every day, and a guess alone and while each is asked for without a pause.
func BenchmarkGroup(b *testing.B) {
	for _, kind := range []string{"sqlite", "postgres"} {
		b.Run(kind, func(b *testing.B) {
			languages, err := words.BuiltIn()
			storetest.Want(b, err, nil)
			kept, _ := openStore(b, kind)
			service := New(Config{
				Store: kept, Catalog: catalog.Catalog{Languages: languages}, Lifetimes: expiry.Lifetimes{Game: time.Hour, Player: time.Hour},
				Clock: func() time.Time { return storetest.Start },
			})
			today := calendar.DayOf(storetest.Start)
			group, member := fillGroup(b, kept, today)

			b.Run("guess", func(b *testing.B) { timeGuesses(b, service) })
			timeQuery(b, service, "year", func(ctx context.Context) error {
				table, err := service.Groups.Leaderboard(ctx, member, group.ID, 1, today-daysInYear+1, today)
				if err == nil && (len(table) != fullGroup || table[fullGroup-1].Played != daysInYear) {
					return fmt.Errorf("the table has %d lines, and ends with %+v", len(table), table[len(table)-1])
				}
				return err
			})
			timeQuery(b, service, "day", func(ctx context.Context) error {
				_, err := service.Groups.Day(ctx, member, group.ID, today, 1)
				return err
			})
		})
	}
}

func fillGroup(b *testing.B, kept store.Backend, today calendar.Day) (store.Group, auth.Caller) {
	ctx, group := b.Context(), storetest.NewGroup("en")
	players := make([]store.Player, fullGroup)
	for i := range players {
		players[i] = storetest.NewPlayer(fmt.Sprint("Member ", i), time.Hour)
		storetest.Want(b, kept.CreatePlayer(ctx, players[i]), nil)
		if i == 0 {
			storetest.Want(b, kept.CreateGroup(ctx, group, store.Membership{Group: group.ID, Player: players[i].ID}, storetest.HighGroupLimits), nil)
		} else {
			storetest.Want(b, kept.Join(ctx, group, players[i].ID, storetest.HighGroupLimits), nil)
		}
	}
	for day := today - daysInYear + 1; day <= today; day++ {
		var writers errgroup.Group
		for _, player := range players {
			game := storetest.PlayedDaily(player, day, "candy crank crane")
			game.Puzzle = puzzles.DailyID("en", day, 1)
			game.ID = puzzles.GameID(player.ID, game.Puzzle)
			writers.Go(func() error { return kept.CreateGame(ctx, game) })
		}
		storetest.Want(b, writers.Wait(), nil)
	}
	return group, auth.Caller{ID: players[0].ID, ExpiresAt: players[0].ExpiresAt}
}
