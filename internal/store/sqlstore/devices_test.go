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
				errs[2] = replicas[2].AddDevice(ctx, player.ID, storetest.NewDevice(time.Minute), 100, code)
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
