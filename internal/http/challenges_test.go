package http

import (
	"maps"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/expiry"
	"fivesix/internal/services"
)

func TestAPuzzleShowsItsAuthorAndTheCallersGame(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ada, bob := s.newPerson("Ada"), s.newPerson("Bob")
		id := ada.ask("POST /puzzles", crane).want(201, `{"author_name":"Ada","expires_at":"2030-06-15T13:00:00Z","hints":true,"game":null}`).text("id")
		ada.ask("PATCH /players/me", object("name", `"A" <b>`))
		game := bob.miss(bob.begin(id), 1)
		shown := bob.ask("GET /puzzles/"+id, "").want(200, object("author_name", `"A" <b>`))
		if !reflect.DeepEqual(shown.json()["game"], game.json()) || shown.text("expires_at") < "2033" {
			s.Errorf("the puzzle is %s", shown.body)
		}
		ada.ask("GET /puzzles/"+id, "").want(200, `{"game":null}`)
		s.call("GET /puzzles/daily", "").want(200, `{"author_name":null,"expires_at":null,"hints":true,"game":null}`)

		s.advanceClock(playerTTL - aDay)
		s.newPerson("Cy").begin(id)
		s.advanceClock(playerTTL / 2)
		s.sweep()
		s.call("GET /puzzles/"+id, "").want(200, `{"author_name":null}`)
	})
}

func TestABanOnHintsOutlivesItsChallenge(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		s = s.withRhymes()
		ada, bob := s.newPerson("Ada"), s.newPerson("Bob")
		id := ada.ask("POST /puzzles", `{"secret":"match","hints":false}`).want(201, `{"hints":false}`).text("id")
		game := bob.begin(id)
		ada.ask("DELETE /players/me", "").want(204, `{}`)
		bob.ask("POST "+game+"/hints", "").refused(409, "hints_not_allowed")
		bob.win(game, 2).want(200, `{"hints":false,"hints_used":0}`)
		bob.ask("POST "+game+"/hints", "").refused(409, "game_finished")
		bob.ask("GET "+game+"/analysis", "").want(200, `{}`)
		bob.ask("POST /games", `{"hints":false}`).invalid("hints")
	})
}

func TestAnAuthorListsTheirChallenges(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ada, bob := s.newPerson("Ada"), s.newPerson("Bob")
		ada.ask("GET /players/me/puzzles", "").want(200, `{"puzzles":[],"next_cursor":null}`)
		bob.challenge("")
		// The clock stands still, so these are all made in one millisecond.
		chosen, drawn, name, unplayed := ada.challenge(crane), ada.challenge(""), ada.challenge(`{"secret":"priya"}`), ada.challenge("")
		bob.win(bob.begin(chosen), 2)
		ada.win(ada.begin(chosen), 1)
		ada.resign(ada.begin(drawn))
		bob.miss(bob.begin(name), 1)

		first := ada.ask("GET /players/me/puzzles?limit=3", "").wantEach("puzzles", "id", unplayed, name, drawn).
			wantEach("puzzles", "secret", nil, "PRIYA", nil).wantEach("puzzles", "played", 0., 0., 1.).wantEach("puzzles", "author_name", "Ada", "Ada", "Ada")
		last := ada.ask("GET /players/me/puzzles?limit=1&cursor="+first.text("next_cursor"), "").want(200, `{"next_cursor":null}`).
			wantEach("puzzles", "secret", "CRANE").wantEach("puzzles", "played", 1.).wantEach("puzzles", "created_at", "2030-06-15T12:00:00Z")
		last.wantEach("puzzles", "game", ada.ask("GET /puzzles/"+chosen, "").json()["game"])

		s.advanceClock(time.Hour)
		renewed := person{s, ada.ask("POST /players/me/token", "").text("token")}
		renewed.ask("GET /players/me/puzzles", "").wantEach("puzzles", "id", name, drawn, chosen)
		renewed.ask("GET /players/me/puzzles?cursor=x", "").invalid("cursor")
	})
}

func TestOnlyItsAuthorDeletesAChallenge(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ada, bob := s.newPerson("Ada"), s.newPerson("Bob")
		id := ada.challenge(crane)
		game := bob.begin(id)
		s.call("DELETE /puzzles/"+id, "").refused(401, "unauthorized")
		bob.ask("DELETE /puzzles/"+id, "").refused(403, "forbidden")
		ada.ask("DELETE /puzzles/"+s.daily(""), "").refused(403, "forbidden")
		ada.ask("DELETE /puzzles/"+id, "").want(204, `{}`)
		for _, request := range []string{"DELETE /puzzles/" + id, "GET /puzzles/" + id, "GET /puzzles/" + id + "/results", "DELETE /puzzles/x"} {
			ada.ask(request, "").refused(404, "puzzle_not_found")
		}
		ada.ask("GET /players/me/puzzles", "").want(200, `{"puzzles":[]}`)
		bob.ask("POST /games", object("puzzle_id", id)).want(200, `{"status":"incomplete"}`)
		bob.win(game, 2)
	})
}

func TestARepeatedRequestMakesOneChallenge(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		const key, options = "Idempotency-Key: k", `{"language":"es","hints":false}`
		ada := s.newPerson("Ada")
		ada.ask("POST /puzzles", `{"secret":"oops"}`, key).refused(422, "invalid_secret") // which leaves the key free
		devices, ids := []person{ada, {s.replica(), ada.token}}, make([]string, 12)
		got := concurrently(len(ids), func(i int) reply {
			made := devices[i%2].ask("POST /puzzles", options, key)
			ids[i], _ = made.json()["id"].(string)
			return made
		})
		id := ids[0]
		if !maps.Equal(got, map[int]int{201: 12}) || len(slices.Compact(ids)) != 1 || uuid.MustParse(id).Version() != 4 {
			s.Fatalf("statuses %v for the challenges %v", got, ids)
		}
		ada.ask("POST /puzzles", `{ "hints": false, "secret": null, "language": "es" }`, key).want(201, object("id", id)).wantHeader("Location", "/puzzles/"+id)
		for _, other := range []string{`{"language":"es"}`, `{"language":"es","hints":true}`, `{"secret":"oops"}`, ""} {
			ada.ask("POST /puzzles", other, key).want(422, `{"code":"idempotency_key_reused","field":"Idempotency-Key"}`)
		}
		ada.ask("GET /players/me/puzzles", "").wantEach("puzzles", "id", id)

		bobs := s.newPerson("Bob").ask("POST /puzzles", options, key).want(201, `{"author_name":"Bob"}`).text("id")
		s.advanceClock(time.Hour)
		if again := ada.ask("POST /puzzles", options, key).want(201, `{}`).text("id"); again == id || bobs == id {
			s.Error("a key gave an expired challenge, or another player's")
		}
	})
}

func TestHowLongTheUnusedAreKept(t *testing.T) {
	for want, lifetimes := range map[time.Duration]expiry.Lifetimes{
		30 * aDay: {Game: aDay, Unused: 30 * aDay, Player: playerTTL},
		2 * aDay:  {Game: 2 * aDay, Unused: aDay, Player: playerTTL},
		7 * aDay:  {Game: aDay, Unused: 30 * aDay, Player: 7 * aDay},
	} {
		s := newSite(t, Config{}, func(c *services.Config) { c.Lifetimes = lifetimes })
		idle, challenge, game := s.newPerson("Ada"), s.newPerson("Bob").challenge(""), s.newGame("")
		s.advanceClock(want - time.Second)
		s.sweep()
		idle.ask("GET /puzzles/"+challenge, "").want(200, `{}`)
		s.advanceClock(time.Second)
		idle.ask("GET /players/me", "").refused(401, "unauthorized")
		s.call("GET /puzzles/"+challenge, "").refused(404, "puzzle_not_found")
		s.call("GET "+game, "").refused(404, "game_not_found")
	}
}

func TestAChallengeMayHaveAnyLength(t *testing.T) {
	ada := newSite(t, Config{}, func(c *services.Config) { c.Catalog.AllowVariants = true }).newPerson("Ada")
	ada.ask("POST /puzzles", `{"secret":"planet"}`).refused(422, "invalid_secret")
	ada.ask("POST /puzzles", `{"secret":"planet", "any_length":true}`).want(201, `{"word_length":6}`)
	ada.ask("POST /puzzles", `{"word_length":5, "any_length":true}`).invalid("any_length")
}
