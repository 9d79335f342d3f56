package play

import (
	"errors"
	"log/slog"
	"testing"
	"testing/synctest"
	"time"

	"fivesix/internal/store"
	"fivesix/internal/store/memory"
	"fivesix/internal/words"
)

func TestGamesExpireAfterTheirLastMove(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		languages, err := words.Shipped()
		if err != nil {
			t.Fatal(err)
		}
		ctx, service := t.Context(), &Service{Store: memory.New(10000), Languages: languages, GameTTL: time.Hour, Clock: time.Now}
		played, _ := service.NewGame(ctx, Player{}, Options{Secret: new("crane")})
		var idle View
		for range 3 * sweepBatch {
			idle, _ = service.NewGame(ctx, Player{}, Options{})
			time.Sleep(time.Millisecond)
		}

		time.Sleep(59 * time.Minute)
		if _, err := service.Guess(ctx, Player{}, played.ID, "candy", ""); err != nil {
			t.Fatal(err)
		}
		time.Sleep(time.Minute)
		if _, err := service.Guess(ctx, Player{}, idle.ID, "candy", ""); !errors.Is(err, ErrGameNotFound) {
			t.Errorf("an expired game that was not yet deleted gave %v", err)
		}

		go service.SweepExpired(ctx, slog.Default())
		time.Sleep(sweepInterval + time.Second)
		if _, err := service.Store.Game(ctx, idle.ID); !errors.Is(err, store.ErrNotFound) {
			t.Errorf("one sweep left the last expired game: %v", err)
		}
		if _, err := service.Game(ctx, Player{}, played.ID); err != nil {
			t.Errorf("the game with a recent move gave %v", err)
		}
	})
}
