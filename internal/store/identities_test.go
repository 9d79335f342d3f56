package store_test

import (
	"bytes"
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/store"
	. "fivesix/internal/store/storetest"
)

func takenExternalID(t *testing.T, s store.Backend) {
	ctx := t.Context()
	if won := winners(t, 16, store.ErrConflict, func(int) error { return s.CreatePlayer(ctx, NewUser("zoë", time.Hour)) }); won != 1 {
		t.Errorf("%d players have one external id", won)
	}
	for _, other := range []string{"Zoë", "zoe", "zoe\u0308", "zoë ", "zo_", "007", "7", "", ""} {
		user := NewUser(other, time.Hour)
		Want(t, s.CreatePlayer(ctx, user), nil)
		WantPlayer(t, s, user)
		wantList(t, must(s.Devices(ctx, user.ID)))
	}
	_, err := s.PlayerByExternalID(ctx, "")
	Want(t, err, store.ErrNotFound)
	_, err = s.PlayerByToken(ctx, store.NoDevice)
	Want(t, err, store.ErrNotFound)
	_, err = s.Player(ctx, uuid.New())
	Want(t, err, store.ErrNotFound)
}

func linkedIdentity(t *testing.T, s store.Backend) {
	ctx, later := t.Context(), Start.Add(2*time.Hour)
	guest, other, expired := NewPlayer("Ada", time.Hour), NewPlayer("Bob", 3*time.Hour), NewPlayer("Cy", 0)
	for _, each := range []store.Player{guest, other, expired} {
		Want(t, s.CreatePlayer(ctx, each), nil)
	}
	link := func(player store.Player, externalID, issuer string) error {
		return s.LinkIdentity(ctx, player.ID, store.Identity{ExternalID: externalID, Issuer: issuer}, Start, later)
	}
	Want(t, link(guest, "ada", ""), nil)
	Want(t, link(guest, "ada", "one"), nil)
	Want(t, link(guest, "ada", "one"), nil)
	Want(t, link(guest, "ada", "two"), store.ErrNotFound)
	Want(t, link(guest, "eve", "one"), store.ErrNotFound)
	Want(t, link(other, "ada", "one"), store.ErrConflict)
	Want(t, link(expired, "cy", "one"), store.ErrNotFound)
	Want(t, link(NewPlayer("", time.Hour), "nobody", "one"), store.ErrNotFound)
	Want(t, link(other, "bob", "one"), nil)
	Want(t, s.Ping(ctx), nil)

	guest.Identity, guest.ExpiresAt = store.Identity{ExternalID: "ada", Issuer: "one"}, later
	other.Identity = store.Identity{ExternalID: "bob", Issuer: "one"}
	wantList(t, []store.Player{must(s.PlayerByToken(ctx, guest.TokenHash))}, guest)
	WantPlayer(t, s, other)
}

func freedExternalID(t *testing.T, s store.Backend) {
	ctx := t.Context()
	released, deleted, swept, last := NewUser("ada", time.Hour), NewUser("ada", time.Hour), NewUser("ada", 0), NewUser("ada", time.Hour)
	Want(t, s.CreatePlayer(ctx, released), nil)
	Want(t, s.ReleaseIdentity(ctx, released.ID), nil)
	Want(t, s.CreatePlayer(ctx, deleted), nil)
	Want(t, s.DeletePlayer(ctx, deleted.ID), nil)
	Want(t, s.CreatePlayer(ctx, swept), nil)
	must(s.DeleteExpired(ctx, Start, 10))
	Want(t, s.CreatePlayer(ctx, last), nil)

	// The first holder's end must not take the id from the last.
	Want(t, s.DeletePlayer(ctx, released.ID), nil)
	Want(t, s.ReleaseIdentity(ctx, released.ID), nil)
	WantPlayer(t, s, last)
}

func replacedPlayer(t *testing.T, s store.Backend) {
	ctx := t.Context()
	old, successor := NewUser("ada", time.Hour), NewUser("ada", time.Hour)
	successor.Banned, successor.Issuer = true, "one"
	Want(t, s.CreatePlayer(ctx, old), nil)
	Want(t, s.ReplacePlayer(ctx, old.ID, NewUser("bob", time.Hour)), store.ErrNotFound)
	Want(t, s.ReplacePlayer(ctx, old.ID, successor), nil)
	Want(t, s.ReplacePlayer(ctx, old.ID, NewUser("ada", time.Hour)), store.ErrNotFound)
	WantPlayer(t, s, store.Player{ID: old.ID, ExpiresAt: store.Tombstone})
	must(s.DeleteExpired(ctx, Start, 10))
	wantList(t, must(s.PlayersBefore(ctx, uuid.Max, 10)), successor)
}

func lockedName(t *testing.T, s store.Backend) {
	ctx, player := t.Context(), NewPlayer("Ada", time.Hour)
	Want(t, s.CreatePlayer(ctx, player), nil)
	Want(t, s.UpdatePlayer(ctx, player.ID, store.PlayerChange{Name: new("Bea"), UnlessLocked: true}), nil)
	Want(t, s.UpdatePlayer(ctx, player.ID, store.PlayerChange{NameLocked: new(true)}), nil)
	Want(t, s.UpdatePlayer(ctx, player.ID, store.PlayerChange{Name: new("Cy"), UnlessLocked: true}), store.ErrNotFound)
	player.Name, player.NameLocked = "Bea", true
	WantPlayer(t, s, player)
	Want(t, s.UpdatePlayer(ctx, player.ID, store.PlayerChange{Name: new("Di")}), nil)
	player.Name = "Di"
	WantPlayer(t, s, player)
}

func bannedName(t *testing.T, s store.Backend) {
	ctx, player := t.Context(), NewPlayer("Ada", time.Hour)
	challenge := NewChallenge(player, time.Hour)
	Want(t, s.CreatePlayer(ctx, player), nil)
	Want(t, s.CreatePuzzle(ctx, challenge), nil)
	create(t, s, Played(player, challenge.ID, "crane", time.Second))
	for _, shown := range []string{"", "Ada"} {
		player.Banned = shown == ""
		Want(t, s.UpdatePlayer(ctx, player.ID, store.PlayerChange{Banned: &player.Banned}), nil)
		wantList(t, []string{must(s.PlayerName(ctx, player.ID)), must(s.Results(ctx, challenge.ID, 1)).Best[0].Name}, shown, shown)
		wantList(t, []store.Player{must(s.PlayerByToken(ctx, player.TokenHash))}, player)
	}
}

func directory(t *testing.T, s store.Backend) {
	ctx := t.Context()
	var all []store.Player
	for _, id := range []string{"a", "b", "c", "d", "e"} {
		all = append(all, NewUser(id, time.Hour))
		Want(t, s.CreatePlayer(ctx, all[len(all)-1]), nil)
	}
	slices.SortFunc(all, func(a, b store.Player) int { return bytes.Compare(b.ID[:], a.ID[:]) })
	wantList(t, must(s.PlayersBefore(ctx, uuid.Max, 2)), all[:2]...)
	wantList(t, must(s.PlayersBefore(ctx, all[1].ID, 2)), all[2:4]...)
	Want(t, s.DeletePlayer(ctx, all[3].ID), nil)
	wantList(t, must(s.PlayersBefore(ctx, all[3].ID, 2)), all[4])
	wantList(t, must(s.PlayersBefore(ctx, all[1].ID, 9)), all[2], all[4])
}

func repeatedDevice(t *testing.T, s store.Backend) {
	ctx, player, second := t.Context(), NewPlayer("Ada", time.Hour), NewDevice(time.Minute)
	Want(t, s.CreatePlayer(ctx, player), nil)
	for range 2 {
		Want(t, s.AddDevice(ctx, player.ID, second, 2, nil), nil)
		wantList(t, must(s.Devices(ctx, player.ID)), player.Device, second)
	}
}

func withNoDevice(t *testing.T, s store.Backend) {
	ctx, user, paired, renewed := t.Context(), NewUser("ada", time.Hour), NewDevice(0), NewDevice(time.Minute)
	spent, ended := NewCode(user, time.Minute), NewCode(user, time.Minute)
	Want(t, s.CreatePlayer(ctx, user), nil)
	Want(t, s.CreatePairingCode(ctx, spent, 5), nil)
	Want(t, s.CreatePairingCode(ctx, ended, 5), nil)
	Want(t, s.AddDevice(ctx, user.ID, paired, 5, spent), nil)
	wantList(t, must(s.Devices(ctx, user.ID)), paired)

	Want(t, s.ReplaceDevices(ctx, user.ID, store.NoDevice, renewed), nil)
	Want(t, s.AddDevice(ctx, user.ID, NewDevice(0), 5, ended), store.ErrNotFound)
	wantList(t, must(s.Devices(ctx, user.ID)), renewed)
	Want(t, s.ReplaceDevices(ctx, uuid.New(), store.NoDevice, NewDevice(0)), store.ErrNotFound)
}
