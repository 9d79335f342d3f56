package expiry_test

import (
	"errors"
	"log/slog"
	"testing"
	"testing/synctest"
	"time"

	"fivesix/internal/auth"
	"fivesix/internal/catalog"
	"fivesix/internal/expiry"
	"fivesix/internal/play"
	"fivesix/internal/store"
	"fivesix/internal/store/teststore"
	"fivesix/internal/words"
)

func TestGamesExpireAfterTheirLastMove(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		languages, err := words.BuiltIn()
		if err != nil {
			t.Fatal(err)
		}
		ctx, backend, nobody := t.Context(), teststore.New(t), auth.Caller{}
		lifetimes := expiry.New(backend, expiry.Lifetimes{Game: time.Hour}, time.Now)
		games := play.New(backend, nil, nil, teststore.Catalog(backend, languages), lifetimes, time.Now)
		played, _ := games.NewGame(ctx, nobody, play.Options{Options: catalog.Options{Secret: new("crane")}})
		var idle play.View
		for range 1500 { // three of the sweep's batches
			idle, _ = games.NewGame(ctx, nobody, play.Options{})
			time.Sleep(time.Millisecond)
		}

		time.Sleep(59 * time.Minute)
		if _, err := games.Guess(ctx, nobody, played.ID, play.Guess{Text: "candy"}); err != nil {
			t.Fatal(err)
		}
		time.Sleep(time.Minute)
		if _, err := games.Guess(ctx, nobody, idle.ID, play.Guess{Text: "candy"}); !errors.Is(err, play.ErrGameNotFound) {
			t.Errorf("an expired game that was not yet deleted gave %v", err)
		}

		go lifetimes.Sweep(ctx, slog.Default())
		time.Sleep(11 * time.Second) // a sweep begins every ten
		if _, err := backend.Game(ctx, idle.ID); !errors.Is(err, store.ErrNotFound) {
			t.Errorf("one sweep left the last expired game: %v", err)
		}
		if _, err := games.Game(ctx, nobody, played.ID); err != nil {
			t.Errorf("the game with a recent move gave %v", err)
		}
	})
}
