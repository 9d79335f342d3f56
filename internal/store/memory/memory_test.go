package memory

import (
	"errors"
	"testing"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/calendar"
	"fivesix/internal/store"
	"fivesix/internal/store/storetest"
)

func TestConformance(t *testing.T) {
	storetest.Run(t, func(*testing.T) store.Backend { return New(10_000) })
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

func TestOnlyAnOwnerlessGameIsEvicted(t *testing.T) {
	s, ctx, player := New(2), t.Context(), storetest.NewPlayer("Ann", time.Hour)
	storetest.Want(t, s.CreatePlayer(ctx, player), nil)
	owned, ownerless := storetest.Played(player, uuid.Nil, "crane", 0), storetest.Guess(storetest.NewGame(time.Hour), "crane")
	owned.ExpiresAt = storetest.Start.Add(time.Minute)
	for _, game := range []store.Game{owned, ownerless, storetest.NewGame(time.Hour)} {
		storetest.Want(t, s.CreateGame(ctx, game), nil)
	}
	storetest.Want(t, s.CreateGame(ctx, storetest.NewGame(time.Hour)), store.ErrFull)
	storetest.WantGone(t, s, ownerless)
	storetest.WantStored(t, s, owned)
}

func TestPlayersAndChallengesAreBounded(t *testing.T) {
	s, ctx := New(1), t.Context()
	for day := 1; day <= 2; day++ {
		player := storetest.NewPlayer("Ann", time.Hour)
		challenge := storetest.NewChallenge(player, time.Hour)
		storetest.Want(t, s.CreatePlayer(ctx, player), nil)
		storetest.Want(t, s.CreatePuzzle(ctx, challenge), nil)
		storetest.Want(t, s.CreatePlayer(ctx, storetest.NewPlayer("Bo", time.Hour)), store.ErrFull)
		storetest.Want(t, s.CreateGame(ctx, storetest.Played(player, challenge.ID, "", 0)), nil)
		storetest.Want(t, s.CreatePuzzle(ctx, storetest.NewChallenge(player, time.Hour)), store.ErrFull)
		storetest.Want(t, s.CreatePuzzle(ctx, storetest.NewDaily("en", calendar.Day(day), day, "crane")), nil)
		storetest.Want(t, s.DeletePlayer(ctx, player.ID), nil) // which makes room again
	}
}

func TestTheOldestUnusedPlayerOrChallengeMakesRoom(t *testing.T) {
	s, ctx := New(3), t.Context()
	var players []store.Player
	var challenges []store.Puzzle
	for i := range 4 {
		players = append(players, storetest.NewPlayer("Ann", time.Hour))
		challenges = append(challenges, storetest.NewChallenge(players[0], time.Hour))
		storetest.Want(t, errors.Join(s.CreatePlayer(ctx, players[i]), s.CreatePuzzle(ctx, challenges[i])), nil)
		if i == 0 {
			storetest.Want(t, s.CreateGame(ctx, storetest.Played(players[0], challenges[0].ID, "", 0)), nil)
		}
	}
	for i, want := range []error{nil, store.ErrNotFound, nil, nil} {
		_, err := s.PlayerByToken(ctx, players[i].TokenHash)
		storetest.Want(t, err, want)
		_, err = s.Puzzle(ctx, challenges[i].ID)
		storetest.Want(t, err, want)
	}
}

func TestDevicesAndCodesAreBounded(t *testing.T) {
	s, ctx, player := New(1), t.Context(), storetest.NewPlayer("Ann", time.Hour)
	code := storetest.NewCode(player, time.Hour)
	storetest.Want(t, errors.Join(s.CreatePlayer(ctx, player), s.CreatePairingCode(ctx, code, 5)), nil)
	storetest.Want(t, s.CreatePairingCode(ctx, storetest.NewCode(player, time.Hour), 5), store.ErrFull)
	second := storetest.NewDevice(0)
	storetest.Want(t, s.AddDevice(ctx, player.ID, second, 5, nil), nil)
	storetest.Want(t, s.AddDevice(ctx, player.ID, storetest.NewDevice(0), 5, &code.Hash), store.ErrFull)
	storetest.Want(t, s.DeleteDevice(ctx, player.ID, second.TokenHash), nil)
	storetest.Want(t, s.AddDevice(ctx, player.ID, storetest.NewDevice(0), 5, &code.Hash), nil) // the refusal did not spend it
}
