package statistics

import (
	"context"
	"net/netip"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/auth"
	"fivesix/internal/calendar"
	"fivesix/internal/store"
	"fivesix/internal/store/teststore"
	"fivesix/internal/words"
)

// slowHistories takes a second over each long history, and counts how many it reads at once.
type slowHistories struct{ reading, most atomic.Int64 }

func (*slowHistories) Outcomes(context.Context, uuid.UUID, string) ([]store.Outcome, error) {
	return nil, store.ErrTooManyOutcomes
}

func (s *slowHistories) AllOutcomes(context.Context, uuid.UUID, string) ([]store.Outcome, error) {
	s.most.Store(max(s.most.Load(), s.reading.Add(1)))
	defer s.reading.Add(-1)
	time.Sleep(time.Second)
	return nil, nil
}

func TestOneClientsLongHistoriesDelayNobodyElse(t *testing.T) {
	languages, err := words.BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	synctest.Test(t, func(t *testing.T) { // in which time is exact
		histories := &slowHistories{}
		noVoidDays := func(string) []calendar.Day { return nil }
		service := New(histories, teststore.Catalog(nil, languages), noVoidDays, time.Now)
		read := func(client string) error {
			_, err := service.Of(t.Context(), auth.Caller{ClientAddr: netip.MustParseAddr(client)}, nil, 1, time.UTC)
			return err
		}
		for range 20 {
			go func() { _ = read("192.0.2.1") }()
		}
		time.Sleep(time.Millisecond)
		began := time.Now()
		if err := read("192.0.2.2"); err != nil || time.Since(began) != time.Second {
			t.Errorf("the other client got %v after %v", err, time.Since(began))
		}
		time.Sleep(time.Minute)
		if most := histories.most.Load(); most != 2 {
			t.Errorf("%d histories were read at once, want one for each client", most)
		}
	})
}
