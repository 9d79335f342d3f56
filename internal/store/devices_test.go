package store_test

import (
	"errors"
	"sync"
	"testing"
	"time"

	"fivesix/internal/store"
	. "fivesix/internal/store/storetest"
)

// highLimit is a limit that a test does not reach.
const highLimit = 100

// pair returns the player with a new device, which signed in so long after Start.
func pair(t *testing.T, s store.Backend, player store.Player, after time.Duration, most int) store.Player {
	t.Helper()
	player.Device = NewDevice(after)
	Want(t, s.AddDevice(t.Context(), player.ID, player.Device, most, nil), nil)
	return player
}

// wantDevices takes one player with each of their devices, oldest first.
func wantDevices(t *testing.T, s store.Backend, want ...store.Player) {
	t.Helper()
	var devices []store.Device
	for _, each := range want {
		wantPlayer(t, s, each)
		devices = append(devices, each.Device)
	}
	wantList(t, must(s.Devices(t.Context(), want[0].ID)), devices...)
}

func issue(t *testing.T, s store.Backend, maker store.Player, ttl time.Duration, most int) store.PairingCode {
	t.Helper()
	code := NewCode(maker, ttl)
	Want(t, s.CreatePairingCode(t.Context(), code, most), nil)
	return code
}

func spend(t *testing.T, s store.Backend, code store.PairingCode) error {
	return s.AddDevice(t.Context(), code.Player, NewDevice(time.Minute), highLimit, code)
}

func wantNoCode(t *testing.T, s store.Backend, code store.PairingCode) {
	t.Helper()
	_, err := s.PairingCode(t.Context(), code.Hash)
	Want(t, err, store.ErrNotFound)
}

func ownTokens(t *testing.T, s store.Backend) {
	ctx, first, other := t.Context(), join(t, s, "Ann", time.Hour), join(t, s, "Bo", time.Hour)
	second, third := pair(t, s, first, time.Second, highLimit), pair(t, s, first, time.Minute, highLimit)
	for _, device := range []store.Player{first, second} {
		Want(t, s.DeleteDevice(ctx, other.ID, device.TokenHash), nil)
	}
	wantDevices(t, s, first, second, third)

	for _, device := range []store.Player{second, first, first} {
		Want(t, s.DeleteDevice(ctx, device.ID, device.TokenHash), nil)
		wantNoPlayer(t, s, device)
	}
	wantDevices(t, s, third)
	Want(t, s.DeleteDevice(ctx, third.ID, third.TokenHash), nil)
	wantList(t, must(s.Devices(ctx, third.ID)))
	wantDevices(t, s, pair(t, s, first, time.Hour, highLimit))
	wantDevices(t, s, other)
	Want(t, s.AddDevice(ctx, NewPlayer("gone", 0).ID, NewDevice(0), highLimit, nil), store.ErrNotFound)
}

func oldestDevice(t *testing.T, s store.Backend) {
	const most = 3
	devices := []store.Player{join(t, s, "Ann", time.Hour)}
	for i := range 5 {
		devices = append(devices, pair(t, s, devices[0], time.Duration(i+1)*time.Second, most))
		if len(devices) > most {
			wantNoPlayer(t, s, devices[0])
			devices = devices[1:]
		}
		wantDevices(t, s, devices...)
	}
	// A replica's clock may be behind, and the device that it adds must stay all the same.
	wantPlayer(t, s, pair(t, s, devices[0], -time.Hour, most))
}

func replacedDevices(t *testing.T, s store.Backend) {
	ctx, other := t.Context(), join(t, s, "Bo", time.Hour)
	others := pair(t, s, other, time.Second, highLimit)
	for asker := range 2 {
		first := join(t, s, "Ann", time.Hour)
		old := []store.Player{first, pair(t, s, first, time.Second, highLimit)}
		codes := []store.PairingCode{issue(t, s, old[0], time.Hour, highLimit), issue(t, s, old[1], time.Hour, highLimit)}
		renewed := first
		renewed.Device = NewDevice(time.Minute)
		Want(t, s.ReplaceDevices(ctx, first.ID, others.TokenHash, renewed.Device), store.ErrNotFound)
		wantDevices(t, s, old...)

		Want(t, s.ReplaceDevices(ctx, first.ID, old[asker].TokenHash, renewed.Device), nil)
		for i := range old {
			wantNoPlayer(t, s, old[i])
			Want(t, spend(t, s, codes[i]), store.ErrNotFound)
			Want(t, s.ReplaceDevices(ctx, first.ID, old[i].TokenHash, NewDevice(0)), store.ErrNotFound)
		}
		wantDevices(t, s, renewed)
	}
	wantDevices(t, s, other, others)
}

func racingReplacements(t *testing.T, s store.Backend) {
	devices := []store.Player{join(t, s, "Ann", time.Hour)}
	for range 7 {
		devices = append(devices, pair(t, s, devices[0], time.Second, highLimit))
	}
	replaced := winners(t, len(devices), store.ErrNotFound, func(i int) error {
		return s.ReplaceDevices(t.Context(), devices[i].ID, devices[i].TokenHash, NewDevice(0))
	})
	if left := must(s.Devices(t.Context(), devices[0].ID)); replaced != 1 || len(left) != 1 {
		t.Errorf("%d replacements left %d devices", replaced, len(left))
	}
}

func spentCode(t *testing.T, s store.Backend) {
	ctx, player, other := t.Context(), join(t, s, "Ann", time.Hour), join(t, s, "Bo", time.Hour)
	code := issue(t, s, player, time.Minute, highLimit)
	rival := NewCode(other, time.Hour)
	rival.Hash = code.Hash
	Want(t, s.CreatePairingCode(ctx, rival, highLimit), store.ErrConflict)
	Want(t, s.CreatePairingCode(ctx, NewCode(NewPlayer("gone", 0), time.Hour), highLimit), store.ErrNotFound)
	Want(t, spend(t, s, rival), store.ErrNotFound)
	wantList(t, []store.PairingCode{must(s.PairingCode(ctx, code.Hash))}, code)

	// Half of the tries are repeats of one request, and so bring the same token.
	repeated := NewDevice(time.Second)
	spent := winners(t, 16, store.ErrNotFound, func(i int) error {
		if i%2 == 0 {
			return s.AddDevice(ctx, player.ID, repeated, highLimit, code)
		}
		return spend(t, s, code)
	})
	devices := must(s.Devices(ctx, player.ID))
	if spent != 1 || len(devices) != 2 {
		t.Fatalf("the code was spent %d times, and there are %d devices", spent, len(devices))
	}
	wantNoCode(t, s, code)

	// A refusal signs nobody out to make room, and is no sign that the store is failing.
	Want(t, s.AddDevice(ctx, player.ID, devices[1], 2, code), store.ErrNotFound)
	wantList(t, must(s.Devices(ctx, player.ID)), devices...)
	Want(t, s.Ping(ctx), nil)
}

func orphanedCode(t *testing.T, s store.Backend) {
	first := join(t, s, "Ann", time.Hour)
	second, third := pair(t, s, first, time.Second, highLimit), pair(t, s, first, time.Minute, highLimit)
	kept := issue(t, s, third, time.Hour, highLimit)
	for _, maker := range []store.Player{first, second} {
		code := issue(t, s, maker, time.Hour, highLimit)
		Want(t, s.DeleteDevice(t.Context(), maker.ID, maker.TokenHash), nil)
		Want(t, spend(t, s, code), store.ErrNotFound)
		Want(t, s.CreatePairingCode(t.Context(), code, highLimit), store.ErrNotFound)
	}
	wantDevices(t, s, third)
	Want(t, spend(t, s, kept), nil)
}

func pairingAgainstReplacement(t *testing.T, s store.Backend) {
	for range 20 {
		player := join(t, s, "Ann", time.Hour)
		code := issue(t, s, pair(t, s, player, time.Second, highLimit), time.Hour, highLimit)
		var pairing sync.WaitGroup
		pairing.Go(func() {
			if err := spend(t, s, code); err != nil && !errors.Is(err, store.ErrNotFound) {
				t.Error(err)
			}
		})
		renewed := player
		renewed.Device = NewDevice(time.Hour)
		err := s.ReplaceDevices(t.Context(), player.ID, player.TokenHash, renewed.Device)
		pairing.Wait()
		Want(t, err, nil)
		wantDevices(t, s, renewed)
	}
}

func oldestCode(t *testing.T, s store.Backend) {
	const most = 2
	player, others := join(t, s, "Ann", time.Hour), issue(t, s, join(t, s, "Bo", time.Hour), time.Second, most)
	oldest, middle, newest := issue(t, s, player, time.Minute, most), issue(t, s, player, 2*time.Minute, most), issue(t, s, player, 3*time.Minute, most)
	wantNoCode(t, s, oldest)
	for _, code := range []store.PairingCode{middle, newest, others} {
		Want(t, spend(t, s, code), nil)
	}
}

func expiredDevices(t *testing.T, s store.Backend) {
	expired, deleted, stayer := join(t, s, "Ann", time.Hour), join(t, s, "Bo", 2*time.Hour), join(t, s, "Cy", 2*time.Hour)
	devices := []store.Player{pair(t, s, expired, 0, highLimit), pair(t, s, deleted, 0, highLimit)}
	codes := []store.PairingCode{issue(t, s, expired, 2*time.Hour, highLimit), issue(t, s, deleted, 2*time.Hour, highLimit), issue(t, s, stayer, time.Hour, highLimit)}
	kept := issue(t, s, stayer, time.Hour+time.Millisecond, highLimit)

	Want(t, s.DeletePlayer(t.Context(), deleted.ID), nil)
	wantDeleted(t, s, Start.Add(time.Hour), 10, 2) // a code and a player
	for _, device := range devices {
		wantNoPlayer(t, s, device)
		wantList(t, must(s.Devices(t.Context(), device.ID)))
	}
	for _, code := range codes {
		wantNoCode(t, s, code)
	}
	Want(t, spend(t, s, kept), nil)
}

func endedToken(t *testing.T, s store.Backend) {
	ctx := t.Context()
	for name, end := range map[string]func(store.Player) error{
		"signed out": func(p store.Player) error { return s.DeleteDevice(ctx, p.ID, p.TokenHash) },
		"replaced":   func(p store.Player) error { return s.ReplaceDevices(ctx, p.ID, p.TokenHash, NewDevice(0)) },
		"pushed out": func(p store.Player) error { return s.AddDevice(ctx, p.ID, NewDevice(time.Hour), 1, nil) },
		"deleted":    func(p store.Player) error { return s.DeletePlayer(ctx, p.ID) },
	} {
		player, other := join(t, s, name, time.Hour), join(t, s, "Bo", time.Hour)
		player.Device = NewDevice(time.Second)
		repeatable := player.Device
		repeatable.Derived = true
		Want(t, s.ReplaceDevices(ctx, player.ID, store.NoDevice, repeatable), nil)

		// While the token works, a repeat changes nothing.
		later := pair(t, s, player, time.Minute, highLimit)
		Want(t, errors.Join(s.ReplaceDevices(ctx, player.ID, store.NoDevice, repeatable), s.AddDevice(ctx, player.ID, repeatable, 1, nil)), nil)
		wantDevices(t, s, player, later)

		Want(t, end(player), nil)
		if name == "deleted" {
			player.ID = other.ID
		}
		left := must(s.Devices(ctx, player.ID))
		Want(t, s.AddDevice(ctx, player.ID, repeatable, 1, nil), store.ErrTokenRevoked)
		Want(t, s.ReplaceDevices(ctx, player.ID, store.NoDevice, repeatable), store.ErrTokenRevoked)
		wantNoPlayer(t, s, player)
		wantList(t, must(s.Devices(ctx, player.ID)), left...)
	}
}
