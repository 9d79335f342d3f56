package proof

import (
	"net/http"
	"slices"
	"testing"

	"fivesix/internal/store/pgtest"
	"fivesix/internal/testbin"
)

// One replica starts three races, and is killed in the midst of the last one's wins.
func TestReplicaKilledInMidRace(t *testing.T) {
	t.Parallel()
	database := pgtest.Database(t)
	s := deployment{startReplicas(t, testbin.Path(t), database), database}
	doomed, survivors := s.replicas[0], s.replicas[1:]

	deserters, sleepers, racers := newRacers(t, 2, doomed), newRacers(t, 2, doomed), newRacers(t, 18, s.replicas...)
	deserted, watched, busy := createRace(t, deserters, shortRace), createRace(t, sleepers, shortRace), createRace(t, racers, longRace)
	classroom, watchers := watch(t, anonymous(survivors[0]), watched), s.watchEverywhere(t, busy)
	secret := secretOf(t, database, busy)
	desertedEnds, watchedEnds := startRace(t, deserters, deserted).EndsAt, startRace(t, sleepers, watched).EndsAt
	startRace(t, racers, busy)

	allGuess(t, racers, word(0))
	replies := concurrently(racers, func(r *racer) reply {
		if r == racers[0] {
			defer doomed.kill() // while the others' guesses are in flight
		}
		return r.guess(secret)
	})

	t.Run("racers move to another replica", func(t *testing.T) {
		if watchers[0].awaitEnd(t) == nil {
			t.Error("a stream ended in good order, though its server was killed")
		}
		resumed := watch(t, anonymous(survivors[0]), busy)
		before := readRace(t, anonymous(survivors[1]), busy).race
		for i, r := range racers {
			if !replies[i].inDoubt() && (!replies[i].shows(word(0), secret) || before.of(r).Rank == 0) {
				t.Errorf("a win got %v, and the race has %+v", replies[i], before.of(r))
			}
			r.server = survivors[i%len(survivors)]
		}
		allGuess(t, racers, secret) // a retry, for those who were answered too

		final := outcome(t, survivors, busy, resumed, watchers[1], watchers[2])
		checkLeadsTo(t, before, final)
		watchers[0].checkLeadsTo(t, final)
		for _, each := range final.Racers {
			if each.Rank == 0 || !slices.Equal(each.Guesses, []string{word(0), secret}) {
				t.Errorf("want a win in two, got %+v", each)
			}
		}
	})

	t.Run("a watcher is told of the end, with no request to bring it on", func(t *testing.T) {
		if end := classroom.await(t, "the finish", event.finished); end.arrived.Before(watchedEnds) {
			t.Errorf("the race ended at %s, before its deadline of %s", end.arrived, watchedEnds)
		}
		outcome(t, survivors, watched, classroom)
	})

	t.Run("a race with no client left ends on time", func(t *testing.T) {
		sleepUntil(desertedEnds)
		late := deserters[0]
		late.server = survivors[1]
		if r := late.guess(secretOf(t, database, deserted)); r.status != http.StatusConflict {
			t.Errorf("a guess at the deadline got %v", r)
		}
		for _, each := range outcome(t, survivors, deserted).Racers {
			if each.Status != "game_over" || len(each.Guesses) > 0 {
				t.Errorf("want a loss with no guesses, got %+v", each)
			}
		}
	})
}
