package store_test

import (
	"errors"
	"reflect"
	"testing"
	"time"

	"fivesix/internal/store"
	. "fivesix/internal/store/storetest"
)

func siteKey(t *testing.T, s store.Backend) {
	for _, candidate := range []store.SiteKey{{1}, {2}} {
		if got := must(s.SiteKey(t.Context(), candidate)); got != (store.SiteKey{1}) {
			t.Errorf("the key is %v", got)
		}
	}
}

func oldestPasskey(t *testing.T, s store.Backend) {
	player := join(t, s, "Ann", time.Hour)
	passkeys := []store.Passkey{NewPasskey(player, 1), NewPasskey(player, 2), NewPasskey(player, 3)}
	for _, passkey := range append(passkeys, passkeys[2]) {
		Want(t, s.AddPasskey(t.Context(), passkey, 2, player.TokenHash), nil)
	}
	if got := must(s.Passkeys(t.Context(), player.ID)); !reflect.DeepEqual(got, passkeys[1:]) {
		t.Errorf("the passkeys are %+v", got)
	}
}

// A request that was checked before "sign out everywhere", and is saved after it, must leave no way in.
func recoveryAgainstReplacement(t *testing.T, s store.Backend) {
	ctx, player := t.Context(), join(t, s, "Ann", time.Hour)
	code, passkey := store.RecoveryCode{Hash: store.CodeHash{1}, Player: player.ID, CreatedAt: Start}, NewPasskey(player, 1)
	Want(t, errors.Join(s.SetRecoveryCode(ctx, code, player.TokenHash), s.AddPasskey(ctx, passkey, 2, player.TokenHash)), nil)
	passkey.ChallengedAt = Start
	Want(t, errors.Join(s.AddDevice(ctx, player.ID, NewDevice(1), highLimit, code), s.AddDevice(ctx, player.ID, NewDevice(2), highLimit, passkey)), nil)
	Want(t, s.AddDevice(ctx, player.ID, NewDevice(3), highLimit, passkey), store.ErrNotFound)

	Want(t, s.ReplaceDevices(ctx, player.ID, store.NoDevice, NewDevice(time.Minute)), nil)
	passkey.ChallengedAt = Start.Add(time.Minute)
	for _, proof := range []store.Proof{code, passkey} {
		Want(t, s.AddDevice(ctx, player.ID, NewDevice(time.Hour), highLimit, proof), store.ErrNotFound)
	}
	Want(t, s.SetRecoveryCode(ctx, code, player.TokenHash), store.ErrNotFound)
	Want(t, s.AddPasskey(ctx, passkey, 2, player.TokenHash), store.ErrNotFound)
}
