package http

import (
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/labstack/echo/v4"

	"fivesix/internal/auth"
	"fivesix/internal/services"
)

const wrongKey = "Authorization: Bearer a-wrong-key-that-is-long-enough-to-be-one"

// actFor is call with the operator's key, for one of their users.
func (s *site) actFor(user, request, body string, headers ...string) reply {
	s.Helper()
	return s.callAsOperator(request, body, append(headers, headerPlayer+": "+user)...)
}

// deviceOf signs a new device in as one of the operator's users.
func (s *site) deviceOf(user string) person {
	s.Helper()
	return person{s, s.actFor(user, "POST /sign-in", "").want(200, `{}`).text("token")}
}

// operatedReplica is a replica that has the key.
func (s *site) operatedReplica(changes ...func(*services.Config)) *site {
	return newSiteWith(s.T, s.config.Store, withKey, changes...)
}

func TestWithNoKeyThereIsNoAdmin(t *testing.T) {
	s := newSite(t, Config{CORSOrigins: []string{"*"}})
	for _, path := range []string{"/admin", "/admin/", "/admin/players", "/admin/dailies/en/2030-06-20", "/admin/nothing"} {
		for _, method := range []string{"GET", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"} {
			s.callAsOperator(method+" "+path, "", "Origin: https://example.com").refused(404, "not_found").wantHeader("Allow", "")
		}
	}
	s.actFor("ada", "GET /players/me", "").refused(401, "unauthorized")
}

func TestOnlyAKeyOpensAdmin(t *testing.T) {
	next := strings.Repeat("n", MinOperatorKeyLen)
	s := newSite(t, Config{OperatorKeys: []string{operatorKey, next}})
	ada := s.newPerson("Ada")
	if len(ada.token) >= MinOperatorKeyLen {
		t.Error("a player's token would count as a guess at the key")
	}
	for path, item := range strictSpec.Paths.Map() {
		for method := range item.Operations() {
			if !strings.HasPrefix(path, "/admin/") {
				continue
			}
			for _, header := range []string{"Accept: */*", ada.bearer(), wrongKey, keyHeader + "x", keyHeader + "," + next, "Authorization: Basic " + operatorKey} {
				s.call(method+" "+strings.NewReplacer("{", "", "}", "").Replace(path), "", header).refused(401, "unauthorized")
			}
		}
	}
	s.callAsOperator("GET /admin/players", "").want(200, `{}`)
	s.call("GET /admin/players", "", "Authorization: Bearer "+next).want(200, `{}`)
}

func behindAProxy(rateLimit float64) Config {
	config := withKey
	config.RateLimit, config.TrustedProxies = rateLimit, []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}
	return config
}

func TestAGuesserLearnsNothingOnceLimited(t *testing.T) {
	const guesser, operator = "X-Forwarded-For: 192.0.2.1", "X-Forwarded-For: 192.0.2.2"
	for _, route := range []string{"GET /admin/players", "GET /players/me", "GET /languages"} {
		s := newSite(t, behindAProxy(1000))
		ada := s.newPerson("Ada")
		for range wrongKeysBurst {
			if guess := s.call(route, "", wrongKey, guesser); guess.status == 429 {
				t.Fatalf("%s was limited early", route)
			}
		}
		wrong := s.call(route, "", wrongKey, guesser).refused(429, "rate_limited").wantHeader("Retry-After", "1")
		if right := s.callAsOperator(route, "", guesser).wantHeader("Retry-After", "1"); right.body != wrong.body {
			t.Errorf("%s gave the right key away with %s", route, right.body)
		}
		ada.ask("GET /players/me", "", guesser).want(200, `{}`)
		s.callAsOperator("GET /admin/players", "", operator).want(200, `{}`)
		s.advanceClock(time.Second)
		s.callAsOperator("GET /admin/players", "", guesser).want(200, `{}`)
	}
}

func TestTheKeyIsExemptFromLimits(t *testing.T) {
	s := newSite(t, behindAProxy(1))
	large := strings.Repeat(" ", maxBodyBytes)
	for i := range 2 * wrongKeysBurst {
		s.actFor(fmt.Sprint("user ", i), "POST /sign-in", "").want(200, `{}`)
		s.callAsOperator("POST /games", large).want(201, `{}`)
	}
	// None of that has used the quota of others at the address.
	s.call("POST /games", "").want(201, `{}`)
	s.call("POST /games", "").refused(429, "rate_limited")
	s.callAsOperator("POST /games", "").want(201, `{}`)
}

func TestTheOperatorActsForAUser(t *testing.T) {
	onEachStore(t, withKey, func(s *site) {
		const zoe = `Zoë "100%" <日本>`
		id := s.actFor(zoe, "PATCH /players/me", `{"name":"Zoë"}`).want(200, `{}`).text("id")
		game := s.actFor(zoe, "POST /games", object("puzzle_id", s.daily(""))).want(201, `{}`).header.Get("Location")
		other := s.operatedReplica()
		other.actFor(zoe, "POST "+game+"/guesses", object("guess", s.secretOf(game))).want(200, `{"status":"win"}`)
		other.actFor(zoe, "GET /players/me", "").want(200, fmt.Sprintf(`{"id":%q,"name":"Zoë"}`, id))
		other.actFor(zoe, "GET /players/me/export", "").want(200, `{"devices":[]}`).wantEach("games", "status", "win")
		s.actFor(strings.ToLower(zoe), "GET "+game, "").refused(404, "game_not_found")
		s.callAsOperator("GET "+game, "").refused(404, "game_not_found")

		phone := s.deviceOf(zoe)
		phone.ask("GET "+game, "").want(200, `{}`)
		for _, route := range []string{"GET /players/me", "POST /games", "POST /sign-in", "POST /players", "POST /players/me/token"} {
			s.call(route, "", headerPlayer+": "+zoe).refused(401, "unauthorized")
			phone.ask(route, "", headerPlayer+": "+zoe).refused(401, "unauthorized")
		}
	})
}

func TestABadExternalIDIsRefused(t *testing.T) {
	s := newSite(t, withKey)
	s.actFor(strings.Repeat("日", 255), "GET /players/me", "").want(200, `{}`)
	for _, user := range []string{"", strings.Repeat("a", 256), "Zo\xeb"} {
		s.actFor(user, "POST /games", "").invalid(headerPlayer)
	}
	s.actFor("ada", "GET /players/me", "", headerPlayer+": bob").invalid(headerPlayer)
	s.actFor("ada", "POST /players", "").invalid(headerPlayer)
	s.actFor("ada", "POST /sign-in", `{"pairing_code":"7K3M-Q9XD"}`).invalid("pairing_code")
	for _, route := range []string{"GET /players/me", "POST /players/me/token"} {
		if refusal := s.callAsOperator(route, "").refused(401, "unauthorized"); !strings.Contains(refusal.body, headerPlayer) {
			t.Errorf("got %s", refusal.body)
		}
	}
}

// wantOnePlayer makes sixteen calls at once, half of them at another replica.
func wantOnePlayer(s, other *site, call func(at *site) reply) {
	s.Helper()
	var ids sync.Map
	statuses := concurrently(16, func(i int) reply {
		answer := call([]*site{s, other}[i%2])
		ids.Store(answer.json()["id"], true)
		return answer
	})
	count := 0
	for range ids.Range {
		count++
	}
	if statuses[200] != 16 || count != 1 {
		s.Errorf("got %v, and %d players", statuses, count)
	}
}

func TestSimultaneousFirstRequestsMakeOnePlayer(t *testing.T) {
	onEachStore(t, withKey, func(s *site) {
		other := s.operatedReplica()
		for range 2 {
			wantOnePlayer(s, other, func(at *site) reply { return at.actFor("ada", "GET /players/me", "") })
			s.callAsOperator("GET /admin/players", "").wantEach("players", "external_id", "ada")
			s.advanceClock(2 * playerTTL) // and again, when they have expired
			other.advanceClock(2 * playerTTL)
		}
	})
}

func TestAnExternalIDStartsAfreshAfterItsPlayersEnd(t *testing.T) {
	onEachStore(t, withKey, func(s *site) {
		me := func() reply { return s.actFor("ada", "GET /players/me", "").want(200, `{}`) }
		first := s.actFor("ada", "PATCH /players/me", `{"name":"Ada"}`).text("id")
		s.advanceClock(playerTTL - aDay) // they have not played, but count as used
		s.sweep()
		me().want(200, object("id", first))

		s.advanceClock(playerTTL)
		second := me().want(200, `{"name":""}`).text("id")
		s.sweep()
		me().want(200, object("id", second))
		s.actFor("ada", "DELETE /players/me", "").want(204, `{}`)
		if third := me().text("id"); second == first || third == second {
			s.Errorf("the players are %s, %s and %s", first, second, third)
		}
	})
}

func TestTheOperatorManagesAUsersDevices(t *testing.T) {
	onEachStore(t, withKey, func(s *site) {
		const retry = "Idempotency-Key: a-random-key-0123456789"
		newCode := func() string {
			return object("pairing_code", s.actFor("ada", "POST /players/me/pairing-codes", "").want(201, `{}`).text("code"))
		}
		phone := person{s, s.actFor("ada", "POST /sign-in", "", retry).text("token")}
		s.actFor("ada", "POST /sign-in", "", retry).want(200, object("token", phone.token))
		if s.actFor("bob", "POST /sign-in", "", retry).text("token") == phone.token {
			s.Error("two users have one token")
		}
		s.advanceClock(time.Second)
		laptop := person{s, s.call("POST /sign-in", newCode()).want(200, object("id", phone.id())).text("token")}
		devices := s.actFor("ada", "GET /players/me/devices", "").wantEach("devices", "current", false, false)
		s.actFor("ada", fmt.Sprint("DELETE /players/me/devices/", devices.each("devices", "id")[1]), "").want(204, `{}`)
		laptop.ask("GET /players/me", "").refused(401, "unauthorized")

		unused := newCode()
		renewed := person{s, s.actFor("ada", "POST /players/me/token", "", retry).want(200, `{}`).text("token")}
		s.actFor("ada", "POST /players/me/token", "", retry).want(200, object("token", renewed.token))
		phone.ask("GET /players/me", "").refused(401, "unauthorized")
		s.call("POST /sign-in", unused).refused(422, "invalid_pairing_code")
		renewed.ask("GET /players/me/devices", "").wantEach("devices", "current", true)
	})
}

func TestEachUserIsAClientOfTheirOwn(t *testing.T) {
	s := newSite(t, withKey)
	r := newRouter(s.services, slog.New(slog.DiscardHandler), withKey)
	clients := map[netip.Addr]bool{}
	r.GET("/client", r.allowsToken(func(_ echo.Context, caller auth.Caller) error { clients[caller.ClientAddr] = true; return nil }))
	for _, user := range []string{"ada", "bob", "ada", ""} {
		request := httptest.NewRequest(http.MethodGet, "/client", nil)
		request.Header.Set("Authorization", "Bearer "+operatorKey)
		if user != "" {
			request.Header.Set(headerPlayer, user)
		}
		r.ServeHTTP(httptest.NewRecorder(), request)
	}
	if len(clients) != 3 {
		t.Errorf("two users and their backend are the clients %v", clients)
	}
}

func TestABrowserMayMakeTheOperatorsCalls(t *testing.T) {
	config := withKey
	config.CORSOrigins = []string{"https://editor.example"}
	s := newSite(t, config)
	for _, call := range []string{"PUT /admin/dailies/en/2030-06-20", "PATCH /admin/players/x", "DELETE /admin/players/x", "POST /sign-in"} {
		method, path, _ := strings.Cut(call, " ")
		allowed := s.call("OPTIONS "+path, "", "Origin: https://editor.example", "Access-Control-Request-Method: "+method).want(204, `{}`).header
		if headers := allowed.Get("Access-Control-Allow-Headers"); !strings.Contains(allowed.Get("Access-Control-Allow-Methods"), method) ||
			!strings.Contains(headers, "Authorization") || !strings.Contains(headers, headerPlayer) {
			t.Errorf("%s is allowed %v", call, allowed)
		}
	}
}
