package services

import (
	"context"
	"fmt"
	"net/netip"
	"testing"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/catalog"
	"fivesix/internal/expiry"
	"fivesix/internal/moderation"
	"fivesix/internal/store"
	"fivesix/internal/store/storetest"
	"fivesix/internal/words"
)

const playerCount = 1_000_000

// BenchmarkOperator has a million players. It compares finding one by a token and by an
// external id. Then it times a search of them all, and a guess alone and during searches.
func BenchmarkOperator(b *testing.B) {
	for _, kind := range []string{"sqlite", "postgres"} {
		b.Run(kind, func(b *testing.B) {
			languages, err := words.BuiltIn()
			storetest.Want(b, err, nil)
			kept, _ := openStore(b, kind)
			service := New(Config{
				Store: kept, Catalog: catalog.Catalog{Languages: languages}, Lifetimes: expiry.Lifetimes{Game: time.Hour, Player: time.Hour},
				Clock: func() time.Time { return storetest.Start },
			})
			fill(b, playerCount, func(i int) error {
				user := storetest.NewUser(fmt.Sprintf("user-%07d", i), time.Hour)
				user.ID, user.Name = uuid.Must(uuid.NewV7()), fmt.Sprint("Zoë ", i)
				return kept.CreatePlayer(b.Context(), user)
			})
			user, err := service.Players.Impersonate(b.Context(), "user-0500000")
			storetest.Want(b, err, nil)
			_, token, err := service.Players.GrantOnlyToken(b.Context(), user, "", "")
			storetest.Want(b, err, nil)

			b.Run("by token", func(b *testing.B) {
				for b.Loop() {
					_, err := service.Players.Authenticate(b.Context(), token)
					storetest.Want(b, err, nil)
				}
			})
			b.Run("by external id", func(b *testing.B) {
				for b.Loop() {
					_, err := service.Players.Impersonate(b.Context(), "user-0500000")
					storetest.Want(b, err, nil)
				}
			})
			b.Run("guess", func(b *testing.B) { timeGuesses(b, service) })
			timeQuery(b, service, "search", func(ctx context.Context) error { return searchEveryone(ctx, service) })
		})
	}
}

func searchEveryone(ctx context.Context, service Set) error {
	var all []store.Player
	for before := &uuid.Max; before != nil; {
		found, next, err := service.Moderation.Find(ctx, netip.Addr{}, moderation.Search{Name: "ZOË 123456", Before: *before, Limit: 20})
		if err != nil {
			return err
		}
		all, before = append(all, found...), next
	}
	if len(all) != 1 {
		return fmt.Errorf("found %d players", len(all))
	}
	return nil
}
