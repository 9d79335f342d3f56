package http

import (
	"encoding/json"
	"fmt"
	"path"
	"reflect"
	"strings"
	"testing"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"fivesix/internal/services"
	"fivesix/internal/store"
	"fivesix/internal/store/pgtest"
	"fivesix/internal/store/storetest"
	"fivesix/internal/store/teststore"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// onEachStore runs a test against a new site on each of the three stores in turn, and in
// parallel with other tests.
func onEachStore(t *testing.T, config Config, test func(s *site)) {
	t.Parallel()
	t.Run("memory", func(t *testing.T) { test(newSiteWith(t, teststore.New(t), config)) })
	t.Run("sqlite", func(t *testing.T) { test(newSiteWith(t, teststore.SQLite(t), config)) })
	t.Run("postgres", func(t *testing.T) { test(newSiteWith(t, teststore.Postgres(t), config)) })
}

// replica is another server on the same store, with a clock of its own.
func (s *site) replica(changes ...func(*services.Config)) *site {
	return newSiteWith(s.T, s.config.Store, Config{}, changes...)
}

// sweep deletes what has expired, as the server does from time to time.
func (s *site) sweep() {
	s.Helper()
	if _, err := s.config.Store.DeleteExpired(s.Context(), s.config.Clock(), 1000); err != nil {
		s.Fatal(err)
	}
}

// secretOf takes the id or the path of a game, a puzzle or a race.
func (s *site) secretOf(id string) string {
	s.Helper()
	state, found := s.stateOf(path.Base(id))
	if !found {
		s.Fatalf("%s is not in the store", id)
	}
	return state.Secret().String()
}

// daily returns the id of the daily that a query names.
func (s *site) daily(query string) string {
	s.Helper()
	return s.call("GET /puzzles/daily?"+query, "").want(200, `{}`).text("id")
}

// person is a player at a site.
type person struct {
	*site
	token string
}

func (s *site) newPerson(name string) person {
	s.Helper()
	return person{s, s.call("POST /players", object("name", name)).want(201, `{}`).text("token")}
}

func (p person) bearer() string { return "Authorization: Bearer " + p.token }

// ask is call with the player's token.
func (p person) ask(request, body string, headers ...string) reply {
	p.Helper()
	return p.call(request, body, append(headers, p.bearer())...)
}

func (p person) id() string {
	p.Helper()
	return p.ask("GET /players/me", "").text("id")
}

// challenge returns the new puzzle's id.
func (p person) challenge(options string) string {
	p.Helper()
	return p.ask("POST /puzzles", options).want(201, `{}`).text("id")
}

// practise and begin return the game's path.
func (p person) practise(options string) string {
	p.Helper()
	return p.newGame(options, p.bearer())
}

func (p person) begin(puzzle string) string {
	p.Helper()
	return p.practise(object("puzzle_id", puzzle))
}

func (p person) miss(game string, times int) (last reply) {
	p.Helper()
	word := "audio"
	if p.secretOf(game) == "AUDIO" {
		word = "radio"
	}
	for range times {
		last = p.guess(game, word, p.bearer()).want(200, `{}`)
	}
	return last
}

func (p person) win(game string, attempts int) reply {
	p.Helper()
	p.miss(game, attempts-1)
	return p.guess(game, p.secretOf(game), p.bearer()).want(200, `{"status":"win"}`)
}

func (p person) resign(game string) reply {
	p.Helper()
	return p.ask("POST "+game+"/resign", "").want(200, `{"status":"game_over"}`)
}

func (r reply) text(field string) string {
	r.Helper()
	text, ok := r.json()[field].(string)
	if !ok {
		r.Fatalf("%s is not text in %d %s", field, r.status, r.body)
	}
	return text
}

func (r reply) invalid(field string) {
	r.Helper()
	r.refused(400, "invalid_request").want(400, object("field", field))
}

// object is JSON with one field.
func object(field, value string) string {
	quoted, _ := json.Marshal(value) // text always can be
	return fmt.Sprintf(`{%q:%s}`, field, quoted)
}

// storeGames gives a player games straight in the store, as playing so many would be
// slow. It returns the player's id.
func (p person) storeGames(count int, game func(owner store.Player, i int) store.Game) uuid.UUID {
	owner := store.Player{ID: uuid.MustParse(p.ask("GET /players/me", "").text("id"))}
	var writers errgroup.Group
	for i := range count {
		writers.Go(func() error { return p.config.Store.CreateGame(p.Context(), game(owner, i)) })
	}
	storetest.Want(p, writers.Wait(), nil)
	return owner.ID
}

// each gives one field of every item in an array of the reply.
func (r reply) each(array, field string) (values []any) {
	r.Helper()
	items, isArray := r.json()[array].([]any)
	if !isArray {
		r.Fatalf("%s is not an array in %d %s", array, r.status, r.body)
	}
	for _, item := range items {
		values = append(values, item.(map[string]any)[field])
	}
	return values
}

func (r reply) wantEach(array, field string, want ...any) reply {
	r.Helper()
	if got := r.each(array, field); !reflect.DeepEqual(got, want) {
		r.Errorf("%s has the %s %v, want %v", array, field, got, want)
	}
	return r
}

// wantColumn checks some fields of each item of an array, written as in "Ann 3, Ben 0".
func (r reply) wantColumn(want, array string, fields ...string) reply {
	r.Helper()
	lines := make([]string, len(r.each(array, fields[0])))
	for _, field := range fields {
		for i, value := range r.each(array, field) {
			lines[i] += " " + fmt.Sprint(value)
		}
	}
	if got := strings.TrimPrefix(strings.Join(lines, ","), " "); got != want {
		r.Errorf("%s has %q, want %q, in %d %s", array, got, want, r.status, r.body)
	}
	return r
}
