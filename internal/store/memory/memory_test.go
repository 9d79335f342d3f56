package memory

import (
	"testing"
	"time"

	"fivesix/internal/store"
	"fivesix/internal/store/storetest"
)

func TestConformance(t *testing.T) {
	storetest.Run(t, func(*testing.T) store.Store { return New(1000) })
}

func TestWhenFull(t *testing.T) {
	s, ctx := New(3), t.Context()
	inPlay, older, newer := storetest.NewGame(time.Minute), storetest.NewGame(time.Hour), storetest.NewGame(2*time.Hour)
	for _, game := range []store.Game{inPlay, newer, older} {
		storetest.Want(t, s.CreateGame(ctx, game), nil)
	}
	storetest.Want(t, s.CreateGame(ctx, storetest.NewGame(time.Hour)), store.ErrFull)

	newer, older = storetest.Guess(newer, "crane"), storetest.Guess(older, "crane")
	storetest.Want(t, s.UpdateGame(ctx, newer), nil)
	storetest.Want(t, s.UpdateGame(ctx, older), nil)
	storetest.Want(t, s.CreateGame(ctx, storetest.NewGame(time.Hour)), nil)
	storetest.WantGone(t, s, older)
	storetest.WantStored(t, s, inPlay)

	// An expired game goes before a finished one that is still wanted.
	late := storetest.NewGame(time.Hour)
	late.CreatedAt = inPlay.ExpiresAt
	storetest.Want(t, s.CreateGame(ctx, late), nil)
	storetest.WantGone(t, s, inPlay)
	storetest.WantStored(t, s, newer)
}
