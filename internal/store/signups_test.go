package store_test

import (
	"testing"
	"time"

	"fivesix/internal/store"
	. "fivesix/internal/store/storetest"
)

func signUpOf(key, salt byte, ttl time.Duration) store.SignUp {
	return store.SignUp{Fingerprint: store.Fingerprint{Key: store.Digest{key}, Body: store.Digest{9}}, Salt: [16]byte{salt}, ExpiresAt: Start.Add(ttl)}
}

func signUpKeys(t *testing.T, s store.Backend) {
	ctx, players := t.Context(), make([]store.Player, 8)
	for i := range players {
		players[i] = NewPlayer("Ann", time.Hour)
	}
	signUp := func(i int) error { return s.CreateSignUp(ctx, players[i], signUpOf(1, byte(i), time.Hour)) }
	if won := winners(t, len(players), store.ErrConflict, signUp); won != 1 {
		t.Fatalf("%d sign-ups took one key", won)
	}
	first := must(s.SignUpByKey(ctx, store.Digest{1}))
	for i, player := range players {
		if first == signUpOf(1, byte(i), time.Hour) {
			wantPlayer(t, s, player)
		} else {
			wantNoPlayer(t, s, player)
		}
	}

	successor := signUpOf(1, 100, time.Hour)
	Want(t, s.DeleteSignUp(ctx, first), nil)
	Want(t, s.CreateSignUp(ctx, NewPlayer("Bo", time.Hour), successor), nil)
	Want(t, s.DeleteSignUp(ctx, first), nil)
	wantList(t, []store.SignUp{must(s.SignUpByKey(ctx, store.Digest{1}))}, successor)
	wantPlayer(t, s, players[first.Salt[0]])
}

func endOfSignUps(t *testing.T, s store.Backend) {
	ctx, stayer, leaver := t.Context(), NewPlayer("Ann", time.Hour), NewPlayer("Bo", time.Hour)
	Want(t, s.CreateSignUp(ctx, stayer, signUpOf(0, 1, time.Minute)), nil)
	Want(t, s.CreateSignUp(ctx, leaver, signUpOf(1, 1, time.Hour)), nil)
	Want(t, s.DeletePlayer(ctx, leaver.ID), nil)
	must(s.DeleteExpired(ctx, Start.Add(time.Minute), 10))
	for key := range byte(2) {
		_, err := s.SignUpByKey(ctx, store.Digest{key})
		Want(t, err, store.ErrNotFound)
	}
	wantPlayer(t, s, stayer)
}
