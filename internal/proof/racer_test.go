package proof

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
)

// A race's time limit, in seconds. No test outlasts a long one.
const shortRace, longRace = 5, 3600

// race is what everyone is shown of a race.
type race struct {
	ID, Status, Secret string
	Host               string    `json:"host_id"`
	StartsAt           time.Time `json:"starts_at"`
	EndsAt             time.Time `json:"ends_at"`
	Racers             []standing
}

type standing struct {
	Player            string `json:"player_id"`
	Status            string
	Feedback, Guesses []string
	Rank              int
	Took              int `json:"duration_ms"`
}

// ownRace adds the fields that differ between callers, or change after the finish.
type ownRace struct {
	race
	Game string `json:"game_id"`
	Next string `json:"next_race_id"`
}

func (r race) finished() bool { return r.Status == "finished" }

// of is a player's standing, which is empty if they are not in the race.
func (r race) of(player *racer) standing {
	for _, each := range r.Racers {
		if each.Player == player.id {
			return each
		}
	}
	return standing{}
}

// racer is a player who sends every request to one server. Its methods, unlike the
// functions that take a test, may be called from any goroutine.
type racer struct {
	server          *server
	id, token, game string
}

// newRacers deals new players out among the servers.
func newRacers(t *testing.T, count int, servers ...*server) []*racer {
	t.Helper()
	racers := make([]*racer, count)
	for i := range racers {
		racers[i] = &racer{server: servers[i%len(servers)]}
	}
	for i, r := range concurrently(racers, func(r *racer) reply { return r.post("/players", "") }) {
		player := decode[struct{ ID, Token string }](t, r, http.StatusCreated)
		racers[i].id, racers[i].token = player.ID, player.Token
	}
	return racers
}

func anonymous(s *server) *racer { return &racer{server: s} }

func (r *racer) get(path string) reply {
	return r.server.retryOn503(func() reply { return r.server.sendAs(r.token, http.MethodGet, path, "", "") })
}

func (r *racer) post(path, body string) reply {
	return r.server.retryOn503(func() reply { return r.server.sendAs(r.token, http.MethodPost, path, body, "") })
}

func (r *racer) join(id string) reply    { return r.post("/races/"+id+"/join", "") }
func (r *racer) start(id string) reply   { return r.post("/races/"+id+"/start", "") }
func (r *racer) rematch(id string) reply { return r.post("/races/"+id+"/rematch", "") }

// guess uses the word as its own key.
func (r *racer) guess(word string) reply {
	return r.server.retryOn503(func() reply {
		return r.server.sendAs(r.token, http.MethodPost, "/games/"+r.game+"/guesses", `{"guess":"`+word+`"}`, word)
	})
}

// concurrently makes a request for each racer, as nearly as can be at the same instant.
func concurrently(racers []*racer, request func(*racer) reply) []reply {
	replies, signal := make([]reply, len(racers)), make(chan struct{})
	var clients sync.WaitGroup
	for i, r := range racers {
		clients.Go(func() {
			<-signal
			replies[i] = request(r)
		})
	}
	close(signal)
	clients.Wait()
	return replies
}

func decode[T any](t *testing.T, r reply, status int) (body T) {
	t.Helper()
	if r.status != status {
		t.Fatalf("want %d, got %v", status, r)
	}
	must(t, json.Unmarshal([]byte(r.text), &body))
	return body
}

func readRace(t *testing.T, reader *racer, id string) ownRace {
	t.Helper()
	return decode[ownRace](t, reader.get("/races/"+id), http.StatusOK)
}

// createRace makes a race that the first of the racers hosts, and the others join.
func createRace(t *testing.T, racers []*racer, seconds int) (id string) {
	t.Helper()
	host, key := racers[0], rand.Text()
	options := fmt.Sprintf(`{"dictionary":false,"time_limit_seconds":%d}`, seconds)
	created := host.server.retryOn503(func() reply { return host.server.sendAs(host.token, http.MethodPost, "/races", options, key) })
	id = decode[race](t, created, http.StatusCreated).ID
	for _, r := range concurrently(racers[1:], func(r *racer) reply { return r.join(id) }) {
		decode[race](t, r, http.StatusOK)
	}
	return id
}

// startRace starts a race, which has no countdown here, and tells each racer their game.
func startRace(t *testing.T, racers []*racer, id string) race {
	t.Helper()
	started := decode[race](t, racers[0].start(id), http.StatusOK)
	for _, r := range racers {
		r.game = readRace(t, r, id).Game
	}
	return started
}

// allGuess has the racers play one word at once, which must be accepted.
func allGuess(t *testing.T, racers []*racer, word string) {
	t.Helper()
	for _, r := range concurrently(racers, func(r *racer) reply { return r.guess(word) }) {
		if r.status != http.StatusOK {
			t.Fatalf("guessing %s: %v", word, r)
		}
	}
}

// secretOf asks the database, since no reply would tell.
func secretOf(t *testing.T, database, id string) (secret string) {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), database)
	must(t, err)
	defer conn.Close(t.Context())
	must(t, conn.QueryRow(t.Context(), `SELECT secret FROM races WHERE id = uuid_send($1)`, id).Scan(&secret))
	return secret
}

// sleepUntil goes by the wall clock, which the servers share with the test.
func sleepUntil(then time.Time) {
	for time.Now().Before(then) {
		time.Sleep(time.Until(then))
	}
}
