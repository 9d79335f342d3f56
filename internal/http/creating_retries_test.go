package http

import (
	"maps"
	"path"
	"strings"
	"testing"
	"time"
)

// sameOnReplicas sends one keyed request to two replicas many times at once, and returns their one reply.
func (s *site) sameOnReplicas(request, body string, headers ...string) reply {
	s.Helper()
	sites, replies := []*site{s, s.replica()}, make([]reply, 12)
	sites[1].elapsed.Store(s.elapsed.Load())
	concurrently(len(replies), func(i int) reply {
		replies[i] = sites[i%2].call(request, body, headers...).want(201, `{}`)
		return replies[i]
	})
	for _, other := range replies {
		if other.body != replies[0].body {
			s.Errorf("got both %s and %s", replies[0].body, other.body)
		}
	}
	return replies[0]
}

func TestARetriedGameIsBegunOnce(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ada, bob := s.newPerson("Ada"), s.newPerson("Bob")
		games := map[string]bool{}
		for _, headers := range [][]string{{firstKey}, {secondKey}, {firstKey, ada.bearer()}, {firstKey, bob.bearer()}, {"Idempotency-Key: k", bob.bearer()}} {
			game := s.sameOnReplicas("POST /games", crane, headers...).header.Get("Location")
			if games[game] {
				s.Errorf("%q reached another's game", headers)
			}
			games[game] = true
			s.guess(game, "candy", headers[1:]...).want(200, `{}`)
			s.call("POST /games", `{"language":null, "secret":"crane"}`, headers...).want(201, `{"attempts_left":5}`).wantHeader("Location", game)
			s.call("POST /games", `{"secret":"moist"}`, headers...).refused(422, "idempotency_key_reused")
		}
		if listed := ada.ask("GET /players/me/games", "").each("games", "id"); len(listed) != 1 {
			s.Errorf("Ada has the games %v", listed)
		}
	})
}

func TestAGamesKeyLastsAsLongAsTheGame(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ada := s.newPerson("Ada")
		finished := ada.resign(ada.newGame("", secondKey, ada.bearer())).text("id")
		for _, headers := range [][]string{{firstKey}, {firstKey, ada.bearer()}} {
			s.guess(s.newGame(crane, headers...), "candy", headers[1:]...).want(200, `{}`)
			s.advanceClock(time.Hour)
			s.sameOnReplicas("POST /games", `{"difficulty":"hard"}`, headers...).want(201, `{"attempts_left":6, "difficulty":"hard"}`)
		}
		s.advanceClock(100 * aDay)
		s.sweep()
		ada.ask("POST /games", "", secondKey).want(201, `{"status":"game_over", "id":"`+finished+`"}`)
	})
}

func TestAPuzzlesGameTakesAnyKey(t *testing.T) {
	s := newSite(t, Config{})
	ada, body := s.newPerson("Ada"), object("puzzle_id", s.daily(""))
	ada.newGame("", firstKey, ada.bearer())
	id := path.Base(ada.newGame(body, firstKey, ada.bearer()))
	for _, key := range []string{firstKey, secondKey, "Idempotency-Key: "} {
		ada.ask("POST /games", body, key).want(200, object("id", id))
	}
}

func TestAShortKeyIsIgnoredWithoutAToken(t *testing.T) {
	s := newSite(t, Config{})
	for _, request := range []string{"POST /games", "POST /players"} {
		for key, honoured := range map[string]bool{"": false, `"` + strings.Repeat("é", 15) + `"`: false, strings.Repeat("k", 16): true} {
			create := func() string { return s.call(request, "", "Idempotency-Key: "+key).want(201, `{}`).text("id") }
			if first, again := create(), create(); (first == again) != honoured {
				t.Errorf("%s with the key %q gave %s and %s", request, key, first, again)
			}
		}
		s.call(request, "", "Idempotency-Key: "+strings.Repeat("k", 256)).invalid("Idempotency-Key")
	}
}

func TestARetriedSignUpMakesOnePlayerWithOneDevice(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		first := s.sameOnReplicas("POST /players", `{"name":"Ada"}`, firstKey)
		ada := person{s, first.text("token")}
		ada.ask("GET /players/me/devices", "").wantEach("devices", "current", true)
		ada.ask("PATCH /players/me", `{"name":"Lovelace"}`).want(200, `{}`)
		ada.practise("") // or she would expire as unused
		s.advanceClock(aDay - time.Second)
		s.sweep()
		s.call("POST /players", `{"name":"Ada"}`, firstKey).want(201, object("token", ada.token)).want(201, `{"name":"Lovelace"}`)
		s.call("POST /players", `{"name":"Bob"}`, firstKey).refused(422, "idempotency_key_reused")
	})
}

func TestASignUpsKeyMakesANewPlayerOnceItHasEnded(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		for name, ending := range map[string]struct {
			end         func(person)
			tokenStatus int
		}{
			"replaced": {func(p person) { p.ask("POST /players/me/token", "") }, 401},
			"deleted":  {func(p person) { p.ask("DELETE /players/me", "") }, 401},
			"signed out": {func(p person) {
				p.ask("DELETE /players/me/devices/"+p.ask("GET /players/me/devices", "").each("devices", "id")[0].(string), "")
			}, 401},
			"a day later": {func(p person) { p.practise(""); p.advanceClock(aDay) }, 200},
		} {
			first := s.call("POST /players", "", firstKey+name)
			old := person{s, first.text("token")}
			ending.end(old)
			next := s.sameOnReplicas("POST /players", `{"name":"Bob"}`, firstKey+name)
			if next.text("id") == first.text("id") || next.text("token") == old.token {
				s.Errorf("%s: the key gave the old player or token", name)
			}
			person{s, next.text("token")}.ask("GET /players/me", "").want(200, `{"name":"Bob"}`)
			old.ask("GET /players/me", "").want(ending.tokenStatus, `{}`)
		}
	})
}

func TestRetriesAreNotCreations(t *testing.T) {
	s := newSite(t, Config{RateLimit: creatingRate})
	game := func(int) reply { return s.call("POST /games", "", firstKey) }
	if got := concurrently(4, game); !maps.Equal(got, map[int]int{201: 4}) {
		t.Errorf("statuses: %v", got)
	}
	s.advanceClock(time.Second / creatingRate)
	s.call("POST /games", "", secondKey).limited()

	s.advanceClock(time.Minute)
	s.call("POST /players", "", firstKey).want(201, `{}`)
	s.exhaustAddressLimit()
	s.call("POST /players", "", secondKey).limited()
	s.call("POST /players", "", firstKey).want(201, `{}`)
}
