package sqlstore

import (
	"errors"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/store"
	"fivesix/internal/store/storetest"
)

func wantDevices(d database, s *Store, player uuid.UUID, want ...store.Device) {
	d.Helper()
	if got, err := s.Devices(d.Context(), player); !slices.Equal(got, want) {
		d.Errorf("the devices are %+v, %v\nwant %+v", got, err, want)
	}
}

// These are the statements of the release that had one token for each player.
const (
	releasedCreate = `INSERT INTO players (id, token_hash, name, expires_at) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`
	releasedLookUp = `SELECT name FROM players WHERE token_hash = $1`
	releasedUpdate = `UPDATE players SET name = coalesce($2, name), token_hash = coalesce($3, token_hash)
		WHERE id = $1 AND token_hash = coalesce($4, token_hash)`
)

func TestAnEndedTokenStaysEndedBesideAReleasedReplica(t *testing.T) {
	onBoth(t, func(d database) {
		s, ctx, player := d.open(), d.Context(), storetest.NewPlayer("Ann", time.Hour)
		released := func(query string, args ...any) error {
			return s.change(ctx, player.ID, store.ErrNotFound, query, args...)
		}
		wantEnded := func(device store.Device) {
			d.Helper()
			_, err := s.PlayerByToken(ctx, device.TokenHash)
			storetest.Want(d, err, store.ErrNotFound)
			_, err = lookUpOne(s, scanText, releasedLookUp, device.TokenHash[:])
			storetest.Want(d, err, store.ErrNotFound)
		}
		first, second := store.Device{TokenHash: player.TokenHash}, storetest.NewDevice(time.Minute)
		storetest.Want(d, released(releasedCreate, player.ID[:], first.TokenHash[:], "Ann", player.ExpiresAt.UnixMilli()), nil)
		wantDevices(d, s, player.ID, first)

		// A new name ends nothing, and the later device now shows how old the first is at least.
		code := storetest.NewCode(player, time.Hour)
		storetest.Want(d, errors.Join(s.AddDevice(ctx, player.ID, second, 100, nil), s.CreatePairingCode(ctx, code, 5)), nil)
		storetest.Want(d, released(releasedUpdate, player.ID[:], "Bo", nil, nil), nil)
		wantDevices(d, s, player.ID, store.Device{TokenHash: first.TokenHash, SignedInAt: second.SignedInAt}, second)

		third := storetest.NewDevice(time.Hour)
		storetest.Want(d, released(releasedUpdate, player.ID[:], nil, third.TokenHash[:], first.TokenHash[:]), nil)
		wantEnded(first)
		wantEnded(second)
		storetest.Want(d, s.AddDevice(ctx, player.ID, storetest.NewDevice(0), 100, &code.Hash), store.ErrNotFound)
		wantDevices(d, s, player.ID, store.Device{TokenHash: third.TokenHash})

		storetest.Want(d, s.DeleteDevice(ctx, player.ID, third.TokenHash), nil)
		storetest.Want(d, released(releasedUpdate, player.ID[:], nil, first.TokenHash[:], third.TokenHash[:]), store.ErrNotFound)
		wantEnded(third)
	})
}

// Each replica has a writer of its own, so here the writes really do overlap.
func TestReplicasAgreeOnDevices(t *testing.T) {
	directAndPooled(t, func(d database, reach func() database) {
		ctx, replicas := d.Context(), []*Store{reach().open(), reach().open(), reach().open()}
		for range 30 {
			player := storetest.NewPlayer("Ann", time.Hour)
			paired := player
			paired.Device = storetest.NewDevice(time.Second)
			code, s := storetest.NewCode(paired, time.Hour), replicas[0]
			storetest.Want(d, errors.Join(s.CreatePlayer(ctx, player), s.AddDevice(ctx, player.ID, paired.Device, 100, nil), s.CreatePairingCode(ctx, code, 5)), nil)

			renewed, errs := []store.Device{storetest.NewDevice(time.Hour), storetest.NewDevice(time.Hour)}, make([]error, 3)
			var writers sync.WaitGroup
			writers.Go(func() { errs[0] = replicas[0].ReplaceDevices(ctx, player.ID, player.TokenHash, renewed[0]) })
			writers.Go(func() { errs[1] = replicas[1].ReplaceDevices(ctx, player.ID, paired.TokenHash, renewed[1]) })
			writers.Go(func() {
				errs[2] = replicas[2].AddDevice(ctx, player.ID, storetest.NewDevice(time.Minute), 100, &code.Hash)
			})
			writers.Wait()

			winner := slices.Index(errs[:2], nil)
			if winner < 0 || !errors.Is(errs[1-winner], store.ErrNotFound) || errs[2] != nil && !errors.Is(errs[2], store.ErrNotFound) {
				d.Fatalf("the writes gave %v", errs)
			}
			wantDevices(d, s, player.ID, renewed[winner])
		}
	})
}
