package main

import (
	"bufio"
	"log/slog"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"fivesix/internal/catalog"
	"fivesix/internal/expiry"
	fivesix "fivesix/internal/http"
	"fivesix/internal/metrics"
	"fivesix/internal/services"
	"fivesix/internal/store"
	"fivesix/internal/store/storetest"
	"fivesix/internal/store/teststore"
	wordlists "fivesix/internal/words"
)

// replicaOf serves a store from this process.
func replicaOf(t *testing.T, backend store.Backend) *server {
	languages, err := wordlists.BuiltIn()
	storetest.Want(t, err, nil)
	meters := metrics.New()
	service := services.New(services.Config{
		Store: meters.InstrumentStore(backend), Catalog: catalog.Catalog{Languages: languages, AllowVariants: true},
		Lifetimes: expiry.Lifetimes{Game: time.Hour, Player: time.Hour}, Clock: time.Now,
	})
	meters.RegisterRaces(service.Races.Watching)
	api := httptest.NewServer(fivesix.NewServer(service, slog.New(slog.DiscardHandler), fivesix.Config{}).Handler)
	t.Cleanup(api.Close)
	scrapes := httptest.NewServer(meters.Handler())
	t.Cleanup(scrapes.Close)
	return &server{addr: api.Listener.Addr().String(), metricsAddr: scrapes.Listener.Addr().String()}
}

func TestEveryRowOfARaceIsTimedAcrossReplicas(t *testing.T) {
	backend := teststore.New(t)
	l := racing{races: 3, rows: 3, pause: 50 * time.Millisecond, idle: 10 * time.Millisecond}
	r, err := l.measure(t.Context(), []*server{replicaOf(t, backend), replicaOf(t, backend)})
	storetest.Want(t, err, nil)
	// Twelve racers each have two rows after the warm-up, which three others see.
	if r.guesses.count() != 24 || r.delays.count() != 72 || r.few.streams != 12 || r.many.streams != 36 || r.few.liveBytes <= 0 {
		t.Errorf("got %d guesses, %d delays, and idle costs of %+v and %+v", r.guesses.count(), r.delays.count(), r.few, r.many)
	}
}

func TestARowThatNeverArrivesFailsTheRun(t *testing.T) {
	const one, two = `{"feedback":["AAAAA"],"guesses":null},`, `{"feedback":["AAAAA","CPAAA"],"guesses":null},`
	follow := func(events ...string) error {
		r := racer{events: bufio.NewScanner(strings.NewReader(strings.Join(events, "\n\n:\n\n")))}
		return r.follow(2)
	}
	storetest.Want(t, follow(two+one+one+one, two+two+two+two), nil)
	wantError(t, follow(two+one+one+one, two+two+one+two), "a row never arrived: a stream ended with [2 2 1 2]")
}

func TestADelayRunsFromTheReplyAndIsNeverNegative(t *testing.T) {
	var r race
	replied := time.Now()
	r[0].repliedAt[0] = replied
	r[0].sawAt[0][0] = replied.Add(time.Second) // its own, which is left out
	r[1].sawAt[0][0] = replied.Add(-time.Second)
	r[2].sawAt[0][0] = replied.Add(7*time.Millisecond - time.Microsecond)
	delays := new(histogram)
	r.addDelays(delays, 0)
	if count, p90, worst := delays.count(), delays.percentile(90), delays.percentile(100); count != 12 || p90 != bucketWidth || worst != 7*time.Millisecond {
		t.Errorf("got %d delays, with a p90 of %s and a worst of %s", count, p90, worst)
	}
}

func TestStoreCallsMustNotGrowWithIdleStreams(t *testing.T) {
	few := idleCost{streams: 2000, callsPerSecond: 250}
	storetest.Want(t, judgeIdle(few, idleCost{streams: 6000, callsPerSecond: 300}), nil)
	wantError(t, judgeIdle(few, idleCost{streams: 6000, callsPerSecond: 750}), "grow with the watchers")
}
