package http

import (
	"crypto/sha256"
	"log/slog"
	"maps"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"fivesix/internal/expiry"
	"fivesix/internal/services"

	"github.com/google/uuid"
)

// routesUnder lists the router's routes that begin with a prefix, with an id filled in.
func routesUnder(t *testing.T, prefix, id string) (requests []string) {
	for _, route := range newRouter(services.Set{}, slog.Default(), Config{}).Routes() {
		if strings.HasPrefix(route.Path, prefix) {
			requests = append(requests, route.Method+" "+strings.Replace(route.Path, ":id", id, 1))
		}
	}
	if len(requests) < 2 {
		t.Fatalf("the only routes under %s are %q", prefix, requests)
	}
	return requests
}

// bodyFor is a body that a route accepts.
func bodyFor(request string) string {
	switch {
	case strings.HasSuffix(request, "/guesses"):
		return `{"guess":"candy"}`
	case strings.HasPrefix(request, http.MethodPatch):
		return `{"name":"Eve"}`
	}
	return ""
}

func TestAPlayersGameIsHiddenOnEveryRoute(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ada, bob := s.newPerson("Ada"), s.newPerson("Bob")
		inPlay, finished, daily := ada.practise(crane), ada.practise(crane), ada.begin(s.daily(""))
		ada.guess(inPlay, "candy", ada.bearer(), "Idempotency-Key: used").want(200, `{}`)
		ada.resign(finished)
		missing := s.call("GET /games/"+uuid.NewString(), "").refused(404, "game_not_found")
		for _, game := range []string{inPlay, finished, daily} {
			before := ada.ask("GET "+game, "").want(200, `{}`)
			// A replay and a 304 are short cuts that must not come before the check.
			shortCuts := []string{"Idempotency-Key: used", "If-None-Match: " + before.header.Get("ETag")}
			for _, request := range routesUnder(s.T, "/games/:id", path.Base(game)) {
				for _, headers := range [][]string{nil, shortCuts, {bob.bearer()}, append(shortCuts, bob.bearer())} {
					got := s.call(request, bodyFor(request), headers...).want(404, `{}`).wantHeader("ETag", "")
					if got.body != missing.body && !strings.HasPrefix(request, http.MethodHead) {
						s.Errorf("%s differs from a missing game: %s", request, got.body)
					}
				}
			}
			ada.ask("GET "+game, "").want(200, before.body)
		}
		bob.guess(s.newGame(crane), "candy", bob.bearer()).want(200, `{}`) // nobody's game is anybody's
	})
}

func TestTokensAreCheckedOnEveryRoute(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ada := s.newPerson("Ada")
		game, personal := s.newGame(crane), routesUnder(s.T, "/players/me", uuid.NewString())
		for _, request := range slices.Concat(personal, routesUnder(s.T, "/games", path.Base(game)), routesUnder(s.T, "/puzzles", ada.challenge(""))) {
			for _, wrong := range []string{ada.token + "A", strings.ToLower(ada.token), "é"} {
				s.call(request, bodyFor(request), "Authorization: Bearer "+wrong).want(401, `{}`).wantHeader("WWW-Authenticate", "Bearer")
			}
		}
		for _, request := range append(personal, "POST /puzzles") {
			s.call(request, bodyFor(request)).want(401, `{}`)
		}
		s.call("POST /games", object("puzzle_id", s.daily(""))).refused(401, "unauthorized")
		s.call("POST /players", "", "Authorization: Bearer stale").want(201, `{"name":""}`)
		s.call("GET "+game, "", "Authorization: Basic YTpi").want(200, `{"attempts_left":6}`)
		s.call("GET /players/me", "", "Authorization: bearer "+ada.token).want(200, `{"name":"Ada"}`).wantHeader("Cache-Control", "no-store")
		if _, err := s.config.Store.PlayerByToken(s.Context(), sha256.Sum256([]byte(ada.token))); err != nil || len(ada.token) < 22 {
			s.Errorf("a token of %d characters is not kept under its hash: %v", len(ada.token), err)
		}
	})
}

func TestNames(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ada := s.newPerson("Ada")
		kept := map[string]string{"مريم\u200f": "مريم", "Zoe\u0308": "Zoë", strings.Repeat("e\u0301", 32): strings.Repeat("é", 32)}
		for _, name := range []string{"", "李雷", "مريم", "علی\u200cرضا", "👩\u200d🚀", `<b>"A"&\</b>`, "O'Neil'); --", strings.Repeat("😀", 32)} {
			kept[name] = name
		}
		s.call("POST /players", `{"name":"  Ada L. "}`).want(201, `{"name":"Ada L."}`)
		for sent, want := range kept {
			s.call("POST /players", object("name", sent)).want(201, object("name", want))
			ada.ask("PATCH /players/me", object("name", sent)).want(200, object("name", want))
			ada.ask("GET /players/me", "").want(200, object("name", want))
		}
		before := ada.ask("GET /players/me", "")
		for _, name := range []string{strings.Repeat("a", 33), "a\nb", "a\x00b", "a\x1b[0m", "a\u0085b", "a\u202eb", "a\u2028b"} {
			s.call("POST /players", object("name", name)).invalid("name")
			ada.ask("PATCH /players/me", object("name", name)).invalid("name")
		}
		ada.ask("PATCH /players/me", `{}`).invalid("name")
		ada.ask("GET /players/me", "").want(200, before.body)
	})
}

func TestPagingThroughGames(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ada, bob := s.newPerson("Ada"), s.newPerson("Bob")
		ada.ask("GET /players/me/games", "").want(200, `{"games":[],"next_cursor":null}`)
		bob.practise("")
		begunAt := map[string]int{}
		for i := range 24 { // in threes with the same time, so that pages end among ties
			if i%3 == 0 {
				s.advanceClock(time.Millisecond)
			}
			game := ada.practise("")
			if begunAt[game] = i / 3; i%2 == 0 {
				ada.resign(game)
			}
		}
		if games := ada.ask("GET /players/me/games", "").json()["games"].([]any); len(games) != 20 {
			s.Errorf("a page has %d games by default", len(games))
		}
		latest, query := len(begunAt), ""
		for page := 1; page <= 6; page++ {
			got := ada.ask("GET /players/me/games?limit=4"+query, "").want(200, `{}`)
			for _, game := range got.json()["games"].([]any) {
				id := "/games/" + game.(map[string]any)["id"].(string)
				at, expected := begunAt[id]
				if !expected || at > latest {
					s.Errorf("page %d has a game that is repeated, foreign or out of order", page)
				}
				latest = at
				delete(begunAt, id)
			}
			if page == 6 {
				got.want(200, `{"next_cursor":null}`)
				break
			}
			query = "&cursor=" + url.QueryEscape(got.text("next_cursor"))
			s.advanceClock(time.Second)
			ada.practise("") // must not shift the later pages
		}
		if len(begunAt) > 0 {
			s.Errorf("%d games are on no page", len(begunAt))
		}
		for query, field := range map[string]string{"limit=0": "limit", "limit=101": "limit", "limit=x": "limit", "cursor=x": "cursor", "page=2": "page"} {
			ada.ask("GET /players/me/games?"+query, "").invalid(field)
		}
	})
}

func TestReplacingAToken(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		const key = "Idempotency-Key: 3a9e4d70-61c5-4b2f"
		first, other := s.newPerson("Ada"), s.replica()
		game := first.practise(crane)
		me := other.call("GET /players/me", "", first.bearer()).want(200, `{}`).body
		first.ask("POST /players/me/token", "", "Idempotency-Key: short").invalid("Idempotency-Key")

		second := person{s, first.ask("POST /players/me/token", "").want(200, me).text("token")}
		first.ask("GET "+game, "").refused(401, "unauthorized")
		other.call("GET /players/me", "", first.bearer()).refused(401, "unauthorized")
		first.ask("POST /players/me/token", "").refused(401, "unauthorized")

		third := person{s, second.ask("POST /players/me/token", "", key).want(200, me).text("token")}
		second.ask("POST /players/me/token", "", key).want(200, object("token", third.token))
		second.ask("POST /players/me/token", "", key+"x").refused(401, "unauthorized")
		second.ask("GET /players/me", "", key).refused(401, "unauthorized")
		third.win(game, 1)

		// Every token that is handed out must work, so only one of these may win.
		got := concurrently(8, func(int) reply { return third.ask("POST /players/me/token", "") })
		if !maps.Equal(got, map[int]int{200: 1, 401: 7}) {
			s.Errorf("simultaneous replacements: %v", got)
		}
	})
}

func TestDeletingEverything(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ada, bob := s.newPerson("Ada"), s.newPerson("Bob")
		daily, challenge := s.daily(""), ada.challenge(crane)
		games := []string{ada.practise(""), ada.begin(daily)}
		ada.win(games[1], 1)
		bob.win(bob.begin(daily), 2)
		begun := bob.begin(challenge)

		ada.ask("DELETE /players/me", "").want(204, `{}`)
		ada.ask("GET /players/me", "").refused(401, "unauthorized")
		for _, id := range append(games, challenge) {
			if _, found := s.stateOf(path.Base(id)); found {
				s.Errorf("%s is still in the store", id)
			}
		}
		s.call("GET /puzzles/"+challenge, "").refused(404, "puzzle_not_found")
		s.call("GET /puzzles/"+daily+"/results", "").want(200, `{"played":1,"distribution":[0,1,0,0,0,0],
			"ranking":[{"rank":1,"name":"Bob","attempts":2,"duration_ms":0,"hints_used":0,"difficulty":"normal"}]}`)
		bob.win(begun, 1)
	})
}

func TestPlayersAndChallengesExpire(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		idle, ada := s.newPerson("Idle"), s.newPerson("Ada")
		unused, played := ada.challenge(""), ada.challenge("")
		abandoned, finished, ofPuzzle := ada.practise(""), ada.practise(""), ada.begin(played)
		ada.win(finished, 1)

		s.advanceClock(time.Hour)
		for range 2 { // before the sweep and after
			idle.ask("GET /players/me", "").refused(401, "unauthorized")
			s.call("GET /puzzles/"+unused, "").refused(404, "puzzle_not_found")
			ada.ask("GET "+abandoned, "").refused(404, "game_not_found")
			if games := ada.ask("GET /players/me/games", "").json()["games"].([]any); len(games) != 2 {
				s.Errorf("the list has %d games, want 2", len(games))
			}
			s.sweep()
		}

		s.advanceClock(playerTTL - 2*time.Hour)
		ada.win(ofPuzzle, 1)
		s.newPerson("Bob").begin(played)
		s.advanceClock(playerTTL - time.Second)
		s.sweep()
		ada.ask("GET "+finished, "").want(200, `{"status":"win"}`)
		s.call("GET /puzzles/"+played+"/results", "").want(200, `{"won":1}`)

		s.advanceClock(playerTTL/100 + time.Second)
		ada.ask("GET /players/me", "").refused(401, "unauthorized")
		s.call("GET /puzzles/"+played, "").refused(404, "puzzle_not_found")
		s.sweep()
		if _, found := s.stateOf(path.Base(finished)); found {
			s.Error("a game outlived its player")
		}
	})
}

func TestAMoveNeverShortensALife(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		hasty := s.replica(func(c *services.Config) { c.Lifetimes = expiry.Lifetimes{Game: time.Second, Player: time.Second} })
		ada, anonymous := s.newPerson("Ada"), s.newGame(crane)
		challenge := ada.challenge("")
		game := ada.begin(challenge)
		person{hasty, ada.token}.win(game, 1)
		hasty.guess(anonymous, "candy").want(200, `{}`)

		s.advanceClock(59 * time.Minute)
		s.sweep()
		s.call("GET "+anonymous, "").want(200, `{"attempts_left":5}`)
		s.advanceClock(playerTTL - time.Hour)
		s.sweep()
		ada.ask("GET /puzzles/"+challenge+"/results", "").want(200, `{"won":1}`)
	})
}

func TestAnEndedTokenStopsAtOnceOnEveryReplica(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ada, other := s.newPerson("Ada"), s.replica()
		game := ada.practise(crane)
		other.guess(game, "candy", ada.bearer()).want(200, `{}`)
		renewed := person{s, ada.ask("POST /players/me/token", "").text("token")}
		other.guess(game, "moist", ada.bearer()).refused(401, "unauthorized")
		other.guess(game, "moist", renewed.bearer()).want(200, `{"attempts_left":4}`)
		renewed.ask("DELETE /players/me", "").want(204, `{}`)
		other.guess(game, "crane", renewed.bearer()).refused(401, "unauthorized")
	})
}
