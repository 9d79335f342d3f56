package proof

import (
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"fivesix/internal/store/pgtest"
	"fivesix/internal/testbin"
)

// deployment is three replicas, and a way into their database that passes by any pooler.
type deployment struct {
	replicas []*server
	database string
}

func TestRacesOnThreeReplicas(t *testing.T) {
	t.Parallel()
	database := pgtest.Database(t)
	deployment{startReplicas(t, testbin.Path(t), database), database}.testRaces(t)
}

func TestRacesBehindPgBouncer(t *testing.T) {
	t.Parallel()
	database := pgtest.Database(t)
	deployment{startReplicas(t, testbin.Path(t), pgtest.PgBouncer(t, database, 5)), database}.testRaces(t)
}

func (s deployment) testRaces(t *testing.T) {
	runConcurrently(t, map[string]func(*testing.T){
		"joins against the limit":        s.joinAgainstTheLimit,
		"joins against starts":           s.joinAgainstStarts,
		"wins, and then rematches":       s.winAndRematch,
		"guesses against the deadline":   func(t *testing.T) { s.guessAgainstTheDeadline(t, false) },
		"guesses held over the deadline": func(t *testing.T) { s.guessAgainstTheDeadline(t, true) },
	})
}

// runConcurrently runs subtests that mostly wait for a clock. With t.Parallel, only as many
// would wait at once as there are cores.
func runConcurrently(t *testing.T, subtests map[string]func(*testing.T)) {
	var running sync.WaitGroup
	for name, subtest := range subtests {
		running.Go(func() { t.Run(name, subtest) })
	}
	running.Wait()
}

// watchEverywhere has an onlooker on each replica.
func (s deployment) watchEverywhere(t *testing.T, id string) (watchers []*watcher) {
	t.Helper()
	for _, replica := range s.replicas {
		watchers = append(watchers, watch(t, anonymous(replica), id))
	}
	return watchers
}

func (s deployment) joinAgainstTheLimit(t *testing.T) {
	const maxRacers, early = 50, 45
	racers := newRacers(t, maxRacers+10, s.replicas...)
	id := createRace(t, racers[:early], longRace)
	late := racers[early:]
	replies := concurrently(late, func(r *racer) reply { return r.join(id) })
	for _, replica := range s.replicas {
		full := readRace(t, anonymous(replica), id).race
		if len(full.Racers) != maxRacers {
			t.Errorf("the race has %d racers", len(full.Racers))
		}
		checkJoins(t, full, late, replies, "race_full")
	}
}

// joinAgainstStarts has the host start the race on every replica while others join it.
// Each round has the starts come a little later.
func (s deployment) joinAgainstStarts(t *testing.T) {
	host, guests := newRacers(t, 1, s.replicas...)[0], newRacers(t, 9, s.replicas...)
	everyone := slices.Clone(guests)
	for _, replica := range s.replicas {
		everyone = append(everyone, &racer{server: replica, id: host.id, token: host.token})
	}
	for round := range 8 {
		id := createRace(t, []*racer{host}, longRace)
		replies := concurrently(everyone, func(r *racer) reply {
			if r.id != host.id {
				return r.join(id)
			}
			time.Sleep(time.Duration(2*round) * time.Millisecond)
			return r.start(id)
		})

		started := readRace(t, host, id)
		checkJoins(t, started.race, guests, replies, "race_started")
		for _, r := range replies[len(guests):] {
			told := decode[ownRace](t, r, http.StatusOK)
			if told.Status != "running" || told.Game != started.Game {
				t.Errorf("a start got %v, but the host's game is %s", r, started.Game)
			}
			checkLeadsTo(t, told.race, started.race)
		}
		for i, guest := range guests {
			if hasGame := readRace(t, guest, id).Game != ""; hasGame != (replies[i].status == http.StatusOK) {
				t.Errorf("a join got %v, and whether it has a game is %t", replies[i], hasGame)
			}
		}
	}
}

// checkJoins checks that the race has those who were answered 200, and not those who were refused.
func checkJoins(t *testing.T, r race, joiners []*racer, replies []reply, refusal string) {
	t.Helper()
	for i, joiner := range joiners {
		isIn := r.of(joiner).Player != ""
		if isIn && replies[i].status != http.StatusOK || !isIn && replies[i].code != refusal {
			t.Errorf("a join got %v, and whether it counted is %t", replies[i], isIn)
		}
	}
}

func (s deployment) winAndRematch(t *testing.T) {
	racers := newRacers(t, 14, s.replicas...)
	id := createRace(t, racers, longRace)
	watchers := append(s.watchEverywhere(t, id), watchAll(t, racers, id)...)
	secret := secretOf(t, s.database, id)
	startRace(t, racers, id)

	allGuess(t, racers, word(0))
	for _, w := range watchers {
		w.await(t, "everyone's first row", func(e event) bool {
			return !slices.ContainsFunc(e.Racers, func(each standing) bool { return len(each.Feedback) == 0 })
		})
	}
	first, last := racers[1], racers[0]
	for _, winners := range [][]*racer{{first}, racers[2:], {last}} {
		allGuess(t, winners, secret)
	}
	final := outcome(t, s.replicas, id, watchers...)
	if final.of(first).Rank != 1 || final.of(last).Rank != len(racers) {
		t.Errorf("%s won first and %s last, but the race is %+v", first.id, last.id, final)
	}

	replies := concurrently(racers, func(r *racer) reply { return r.rematch(id) })
	next := readRace(t, first, readRace(t, first, id).Next).race
	for i, r := range replies {
		told := decode[race](t, r, http.StatusOK)
		if told.ID != next.ID || told.Host != next.Host || told.of(racers[i]).Player == "" {
			t.Errorf("%s asked for a rematch and got %v, but it is %+v", racers[i].id, r, next)
		}
		checkLeadsTo(t, told, next)
	}
	for _, w := range watchers {
		w.await(t, "the rematch", func(e event) bool { return e.Next == next.ID })
		w.checkLeadsTo(t, final)
	}
}

// guessAgainstTheDeadline sends winning guesses from just before the deadline to just after,
// while every replica is asked for the race, which makes it end the games in play. If held,
// the guesses that were in time are saved only after the deadline, and contend with that.
func (s deployment) guessAgainstTheDeadline(t *testing.T, held bool) {
	const spacing, inTime = 4 * time.Millisecond, 20
	racers := newRacers(t, inTime+4, s.replicas[1:]...) // no guess is queued ahead of the first replica's ending
	id := createRace(t, racers, shortRace)
	watchers, secret := s.watchEverywhere(t, id), secretOf(t, s.database, id)
	deadline := startRace(t, racers, id).EndsAt

	var others sync.WaitGroup
	defer others.Wait()
	reads := make([]reply, len(s.replicas))
	for i, replica := range s.replicas {
		others.Go(func() {
			sleepUntil(deadline)
			reads[i] = anonymous(replica).get("/races/" + id)
		})
	}
	var guesses []reply
	others.Go(func() {
		guesses = concurrently(racers, func(r *racer) reply {
			sleepUntil(deadline.Add(spacing * time.Duration(slices.Index(racers, r)-inTime)))
			return r.guess(secret)
		})
	})
	if held {
		s.lockRace(t, id, deadline.Add(-inTime/2*spacing), deadline.Add(inTime/2*spacing))
	}
	others.Wait()

	final := outcome(t, s.replicas, id, watchers...)
	for _, r := range reads {
		checkLeadsTo(t, final, decode[race](t, r, http.StatusOK))
	}
	wins := 0
	for i, r := range racers {
		switch got, game := final.of(r), r.get("/games/"+r.game); {
		case i < inTime && guesses[i].shows(secret) && game.shows(secret) && got.Status == "win":
			wins++
		case guesses[i].status == http.StatusConflict && game.shows() && got.Status == "game_over" && len(got.Guesses) == 0:
		default:
			t.Errorf("guess %d got %v; its game is %v, and the race has %+v", i, guesses[i], game, got)
		}
	}
	t.Logf("%d of the %d guesses that were due before the deadline counted", wins, inTime)
}

// lockRace keeps every write to a race waiting for a while.
func (s deployment) lockRace(t *testing.T, id string, from, until time.Time) {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), s.database)
	must(t, err)
	defer conn.Close(t.Context())
	sleepUntil(from)
	must(t, pgx.BeginFunc(t.Context(), conn, func(tx pgx.Tx) error {
		_, err := tx.Exec(t.Context(), `SELECT FROM races WHERE id = uuid_send($1) FOR UPDATE`, id)
		sleepUntil(until)
		return err
	}))
}
