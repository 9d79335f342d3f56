package proof

import (
	"net/http"
	"testing"
	"time"

	"fivesix/internal/store/pgtest"
)

func hasRacers(count int) func(event) bool {
	return func(e event) bool { return len(e.Racers) == count }
}

func TestAStreamEndsAtShutdownAndResumesAfterARestart(t *testing.T) {
	t.Parallel()
	store := sqliteStore(t)
	s := start(t, store)
	racers := newRacers(t, 1, s)
	me, id := racers[0], createRace(t, racers, longRace)
	startRace(t, racers, id)
	allGuess(t, racers, word(0))

	before := watch(t, me, id)
	s.stop() // which fails the test if the server waits for the stream
	if err := before.awaitEnd(t); err != nil {
		t.Errorf("at shutdown, the stream was cut: %v", err)
	}

	me.server = start(t, store)
	after := watch(t, me, id)
	if events, _ := after.sent(); events[0].Game != me.game || len(events[0].of(me).Feedback) != 1 {
		t.Errorf("want the game %s with one row, got %+v", me.game, events[0])
	}
	allGuess(t, racers, word(1))
	before.checkLeadsTo(t, after.await(t, "the next row", func(e event) bool { return len(e.of(me).Feedback) == 2 }).race)
}

func TestAStreamOutlastsADatabaseOutage(t *testing.T) {
	t.Parallel()
	database := pgtest.Database(t)
	p := startProxy(t, database)
	cutOff, racers := start(t, p.store), newRacers(t, 3, start(t, database))
	id := createRace(t, racers[:1], longRace)
	old := watch(t, anonymous(cutOff), id)

	p.set(down)
	decode[race](t, racers[1].join(id), http.StatusOK)
	if r := cutOff.get("/races/" + id + "/events"); r.status != http.StatusServiceUnavailable {
		t.Errorf("a new stream in the outage got %v", r)
	}

	p.set(up)
	old.await(t, "the join that it missed", hasRacers(2))
	retried := watch(t, anonymous(cutOff), id)
	decode[race](t, racers[2].join(id), http.StatusOK)
	for _, w := range []*watcher{old, retried} {
		w.await(t, "a join after the outage", hasRacers(3))
	}
}

func TestAStreamPassesNginxAndOutlivesTheWriteTimeout(t *testing.T) {
	t.Parallel()
	const writeTimeout = time.Second
	s := start(t, "memory", "FIVESIX_TEST_WRITE_TIMEOUT="+writeTimeout.String(), "FIVESIX_TEST_HEARTBEAT=100ms")
	racers := newRacers(t, 3, behindNginx(t, s))
	id := createRace(t, racers[:1], longRace)
	// These events are too small to fill a buffer, so one that was held in it would never come.
	w, opened := watch(t, racers[0], id), time.Now()
	decode[race](t, racers[1].join(id), http.StatusOK)
	w.await(t, "an early join", hasRacers(2))

	sleepUntil(opened.Add(writeTimeout * 3 / 2))
	decode[race](t, racers[2].join(id), http.StatusOK)
	w.await(t, "a late join", hasRacers(3))
	if _, comments := w.sent(); comments == 0 {
		t.Error("the quiet stream had no comment, so nginx would have cut it after a minute")
	}

	s.stop()
	if err := w.awaitEnd(t); err != nil {
		t.Errorf("at shutdown, the stream was cut: %v", err)
	}
}
