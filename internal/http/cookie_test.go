package http

import (
	"net/http"
	"strings"
	"testing"
	"time"
)

const iPhone = "User-Agent: Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.6 Mobile/15E148 Safari/604.1"

func (s *site) ownOrigin() string { return "Origin: " + s.url }

// cookie returns the header with which the player's browser would send it back.
func (p person) cookie() string {
	p.Helper()
	set := p.ask("PUT /browser/cookies/player", "", p.ownOrigin()).want(204, `{}`).header.Get("Set-Cookie")
	pair, _, _ := strings.Cut(set, ";")
	p.private.Store(strings.TrimPrefix(pair, "player="), true)
	return "Cookie: " + pair
}

func (s *site) redeem(cookie string) reply {
	s.Helper()
	return s.call("POST /browser/cookies/player", "", cookie, s.ownOrigin())
}

func TestACookieBringsBackTheSameDevice(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ada := s.newPerson("Ada")
		cookie := ada.cookie()
		s.replica().redeem(cookie).want(200, object("token", ada.token))
		s.redeem("Cookie: player=another-app; "+strings.TrimPrefix(cookie, "Cookie: ")).want(200, `{"name":"Ada"}`)
		ada.ask("GET /players/me/devices", "").wantEach("devices", "current", true)
	})
}

func TestAFrameHasACookieOfItsOwn(t *testing.T) {
	s := newSite(t, Config{})
	direct := s.newPerson("Ada").cookie()
	framed, _, _ := strings.Cut(s.newPerson("Bob").ask("PUT /browser/cookies/framed-player", "", s.ownOrigin()).header.Get("Set-Cookie"), ";")
	s.redeem(direct+"; "+framed).want(200, `{"name":"Ada"}`)
	s.call("POST /browser/cookies/framed-player", "", s.ownOrigin(), direct+"; "+framed).want(200, `{"name":"Bob"}`)
	s.call("POST /browser/cookies/framed-player", "", s.ownOrigin(), direct).want(200, `{"name":"Ada"}`)
	s.call("DELETE /browser/cookies/session", "", s.ownOrigin()).invalid("name")
}

func TestTheCookiesAttributes(t *testing.T) {
	s := newSite(t, Config{Site: Site{URL: "https://example.com/puzzle"}})
	ada := s.newPerson("Ada")
	for origin, isSecure := range map[string]bool{s.url: false, "https://example.com": true} {
		set := ada.ask("PUT /browser/cookies/player", "", "Origin: "+origin).want(204, `{}`).header.Get("Set-Cookie")
		cookie, err := http.ParseSetCookie(set)
		if err != nil || !cookie.HttpOnly || cookie.SameSite != http.SameSiteStrictMode || cookie.Secure != isSecure ||
			cookie.MaxAge != 400*24*3600 || cookie.Path+cookie.Domain != "" || strings.Contains(set, ada.token) {
			t.Errorf("for %s the cookie is %s", origin, set)
		}
	}
	s.call("DELETE /browser/cookies/player", "", s.ownOrigin()).wantHeader("Set-Cookie", "player=; Max-Age=0; HttpOnly; SameSite=Strict")
}

func TestACookieCanDoNothingElse(t *testing.T) {
	s := newSite(t, withKey)
	ada := s.newPerson("Ada")
	cookie := ada.cookie()
	s.call("GET /players/me", "", cookie, s.ownOrigin()).refused(401, "unauthorized")
	s.call("PUT /browser/cookies/player", "", cookie, s.ownOrigin()).refused(401, "unauthorized")
	person{s, strings.TrimPrefix(cookie, "Cookie: player=")}.ask("GET /players/me", "").refused(401, "unauthorized")
	s.redeem("Cookie: player="+ada.token).want(204, `{}`)
	newSite(t, Config{}).redeem(cookie).want(204, `{}`)
	s.call("POST /players", "", s.ownOrigin()).wantHeader("Set-Cookie", "")

	for _, method := range []string{"PUT", "POST", "DELETE"} {
		for _, headers := range [][]string{
			nil, {"Origin: null"}, {"Origin: https://other.example"}, {s.ownOrigin(), "Sec-Fetch-Site: same-site"},
		} {
			ada.ask(method+" /browser/cookies/player", "", append(headers, cookie)...).refused(403, "forbidden").
				wantHeader("Set-Cookie", "").wantHeader("Access-Control-Allow-Credentials", "")
		}
	}
	s.callAsOperator("PUT /browser/cookies/player", "", s.ownOrigin(), "Fivesix-Player: ada").refused(403, "forbidden")
}

func TestACookieEndsWithItsToken(t *testing.T) {
	s := newSite(t, Config{})
	for _, end := range []func(person){
		func(p person) { p.pair().ask("DELETE "+p.device(), "") },
		func(p person) { p.ask("POST /players/me/token", "") },
		func(p person) { p.ask("DELETE /players/me", "") },
		func(p person) { p.advanceClock(2 * time.Hour) }, // which expires a player who never played
	} {
		ada := s.newPerson("Ada")
		cookie := ada.cookie()
		end(ada)
		s.redeem(cookie).want(204, `{}`)
	}
}

func TestDevicesAreLabelled(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		phone := person{s, s.call("POST /players", "", iPhone).text("token")}
		script := phone.pair()
		s.advanceClock(time.Second)
		s.signIn(phone.pairingCode(), "User-Agent: Mozilla/5.0 (Windows NT 10.0; rv:140.0) Gecko/20100101 Firefox/140.0")
		phone.ask("GET /players/me/devices", "").wantEach("devices", "label", "Safari on iPhone", nil, "Firefox on Windows")

		script.ask("PUT /browser/cookies/player", "", s.ownOrigin(), "User-Agent: App (Linux; Android 15)")
		script.ask("PUT /browser/cookies/player", "", s.ownOrigin(), iPhone)
		phone.ask("GET /players/me/export", "").wantEach("devices", "label", "Safari on iPhone", "Android", "Firefox on Windows")
		renewed := person{s, phone.ask("POST /players/me/token", "", iPhone).text("token")}
		renewed.ask("GET /players/me/devices", "").wantEach("devices", "label", "Safari on iPhone")
	})
}
