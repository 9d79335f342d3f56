package http

import (
	"context"
	"fmt"
	"net/http"
	"net/netip"
	"path"
	"reflect"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/connections"
	"fivesix/internal/races"
	"fivesix/internal/services"
	"fivesix/internal/store"
	"fivesix/internal/store/storetest"
)

// fastPolling shortens the time for which a change that comes by way of the store goes unseen.
func fastPolling(c *services.Config) {
	c.Races = races.Config{PollInterval: 10 * time.Millisecond, RereadInterval: 200 * time.Millisecond}
}

func TestAStreamFollowsARaceThatIsRunOnAnotherReplica(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		s = s.replica(fastPolling)
		ann, ben := s.newPerson("Ann"), s.newPerson("Ben")
		race := ann.host(`{}`)
		racer, onlooker := s.watch(race, ann.bearer()), s.replica(fastPolling).watch(race)
		// Each stream must come to say just what a read by its caller does.
		wantBoth := func(text string) {
			s.Helper()
			for stream, read := range map[eventStream]reply{racer: ann.ask("GET "+race, ""), onlooker: s.call("GET "+race, "")} {
				if event := stream.until(text); !reflect.DeepEqual(event.json(), read.json()) {
					s.Errorf("the event is %s, but a read gives %s", event.body, read.body)
				}
			}
		}
		wantBoth(`"waiting"`)
		ben.ask("POST "+race+"/join", "")
		wantBoth(`"Ben"`)
		ann.ask("POST "+race+"/start", "")
		wantBoth(`"running"`)
		s.advanceClock(countdown)
		ben.win(ben.gameIn(race), 1)
		wantBoth(`"CCCCC"`)
		ben.ask("PATCH /players/me", `{"name":"Benjamin"}`)
		wantBoth(`"Benjamin"`)
		ann.resign(ann.gameIn(race))
		wantBoth(`"finished"`)
		wantBoth(ben.ask("POST "+race+"/rematch", "").text("id"))
	})
}

func TestAStreamTellsOfTheDeadlineUnasked(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		race, _ := s.runRace(`{"time_limit_seconds":5}`, s.newPerson("Ann"))
		stream := s.watch(race)
		stream.until(`"running"`)
		s.advanceClock(5 * time.Second)
		stream.until(`"finished"`).want(200, object("secret", s.secretOf(race)))
	})
}

func TestAStreamEndsWithItsRaceOrItsServer(t *testing.T) {
	s := newSite(t, Config{})
	ann := s.newPerson("Ann")
	deserted, waiting := ann.host(`{}`), ann.host(`{}`)
	first, second := s.watch(deserted), s.watch(waiting)
	s.call("HEAD "+waiting+"/events", "").wantHeader("Content-Type", "text/event-stream")
	ann.ask("POST "+deserted+"/leave", "")
	first.wantEnd()
	s.awaitStreams(1, 1)

	ctx, cancel := context.WithTimeout(t.Context(), testTimeout)
	defer cancel()
	storetest.Want(t, s.server.Shutdown(ctx), nil)
	second.wantEnd()
	s.awaitStreams(0, 0)
}

func TestStreamsLeaveRoomForOtherClientsAndForRequests(t *testing.T) {
	s := newSite(t, Config{Connections: connections.Limits{Total: 8, PerClient: 8}, TrustedProxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}})
	race := s.newPerson("Ann").host(`{}`)
	school, home, another := "X-Forwarded-For: 192.0.2.1", "X-Forwarded-For: 192.0.2.2", "X-Forwarded-For: 192.0.2.3"
	refuse := func(client string, status int, code string) {
		s.Helper()
		if s.call("GET "+race+"/events", "", client).refused(status, code).header.Get("Retry-After") == "" {
			t.Error("the refusal has no Retry-After")
		}
		s.call("GET "+race, "", client).want(200, `{}`)
	}
	var last eventStream
	for _, client := range []string{school, home} {
		for range 3 {
			last = s.watch(race, client)
		}
		refuse(client, 429, "rate_limited")
	}
	refuse(another, 503, "unavailable")

	last.close()
	s.eventually("a closed stream frees its place", func() bool { return s.call("HEAD "+race+"/events", "", another).status == http.StatusOK })
}

func TestAClassBehindOneAddressCanRace(t *testing.T) {
	s := newSite(t, Config{RateLimit: 100, Connections: connections.Limits{Total: 8192, PerClient: 2048}})
	class := make([]person, 50)
	for i := range class {
		s.advanceClock(100 * time.Millisecond)
		class[i] = s.newPerson(fmt.Sprint("Pupil ", i))
	}
	race := class[0].host(`{"time_limit_seconds":5}`, class[1:]...)
	streams := make([]eventStream, len(class))
	for i, pupil := range class {
		streams[i] = s.watch(race, pupil.bearer())
	}
	class[0].ask("POST "+race+"/start", "").want(200, `{}`)
	s.advanceClock(5 * time.Second)
	games := make([]string, len(class))
	for i, stream := range streams {
		games[i] = "/games/" + stream.until(`"running"`).text("game_id")
	}
	// Checking every event of every stream would take so long that they stalled.
	var endings []<-chan error
	for _, stream := range streams[1:] {
		endings = append(endings, stream.skipTo(`"finished"`))
	}
	for i, pupil := range class {
		pupil.win(games[i], 1)
		streams[0].until(fmt.Sprintf(`"rank":%d,`, i+1))
	}
	for _, ending := range endings {
		storetest.Want(t, <-ending, nil)
	}
	for _, pupil := range class {
		pupil.ask("POST "+race+"/rematch", "").want(200, `{}`)
	}
}

// raceReads is a store whose reads of races can be made to fail.
type raceReads struct {
	store.Backend
	down atomic.Bool
}

func (r *raceReads) Race(ctx context.Context, id uuid.UUID) (store.Race, []store.Entrant, error) {
	if r.down.Load() {
		return store.Race{}, nil, store.ErrUnavailable
	}
	return r.Backend.Race(ctx, id)
}

func (r *raceReads) wrapStore(c *services.Config) { r.Backend, c.Store = c.Store, r }

func TestAStreamOutlastsAnOutageOfTheStore(t *testing.T) {
	var reads raceReads
	s := newSite(t, Config{}, reads.wrapStore, fastPolling)
	race, games := s.runRace(`{}`, s.newPerson("Ann"))
	stream := s.watch(race)
	stream.until(`"running"`)

	reads.down.Store(true)
	s.call("GET "+race+"/events", "").refused(503, "unavailable")
	game, _ := s.config.Store.Game(t.Context(), parseID(path.Base(games[0])))
	storetest.Want(t, s.config.Store.UpdateGame(t.Context(), game.GivenUp(s.config.Clock())), nil)
	reads.down.Store(false)
	stream.until(`"finished"`)
}

func TestAReaderThatStallsGetsTheLatestStateAndDelaysNobody(t *testing.T) {
	s := newSite(t, Config{})
	ann := s.newPerson("Ann")
	race := ann.host(`{}`)
	stalled, stop := s.services.Races.Watch(parseID(path.Base(race)))
	defer stop()
	reader := s.watch(race)
	for i := range 20 {
		name := fmt.Sprint("Racer ", i, ".")
		s.newPerson(name).ask("POST "+race+"/join", "")
		reader.until(name)
	}
	s.awaitStreams(2, 1) // which also waits until the last state has been offered to everyone
	if latest := (<-stalled).State; len(latest.Racers) != 21 || len(stalled) != 0 {
		t.Errorf("the reader got %d racers, and %d more states wait", len(latest.Racers), len(stalled))
	}
}

func TestANameCannotForgeAnEvent(t *testing.T) {
	s := newSite(t, Config{})
	name := `"}\n\ndata: {"é`
	s.watch(s.newPerson(name).host(`{}`)).until("data").wantEach("racers", "name", name)
}

// blockingRaceStore is a store that counts the reads of races, and holds each write of their games back.
type blockingRaceStore struct {
	store.Backend
	reads, writes atomic.Int64
	release       chan struct{}
}

func (h *blockingRaceStore) Race(ctx context.Context, id uuid.UUID) (store.Race, []store.Entrant, error) {
	defer h.reads.Add(1)
	return h.Backend.Race(ctx, id)
}

func (h *blockingRaceStore) UpdateRaceGames(ctx context.Context, games []store.Game) error {
	h.writes.Add(1)
	<-h.release
	return h.Backend.UpdateRaceGames(ctx, games)
}

func TestReadersAtADeadlineShareTheWriteThatEndsTheRace(t *testing.T) {
	const readers = 20
	held := blockingRaceStore{release: make(chan struct{})}
	s := newSite(t, Config{}, func(c *services.Config) { held.Backend, c.Store = c.Store, &held })
	race, _ := s.runRace(`{}`, s.newPerson("Ann"), s.newPerson("Ben"))
	s.advanceClock(time.Hour)
	held.reads.Store(0)

	statuses := make(chan map[int]int)
	go func() {
		statuses <- concurrently(readers, func(int) reply { return s.call("GET "+race, "").want(200, `{"status":"finished"}`) })
	}()
	s.eventually("everyone has found the race overdue", func() bool { return held.reads.Load() == readers && held.writes.Load() > 0 })
	if writes := held.writes.Load(); writes != 1 {
		t.Errorf("%d writes are under way", writes)
	}
	close(held.release)
	<-statuses
}
