package http

import (
	"fmt"
	"log/slog"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/labstack/echo/v4"
)

func TestRateLimit(t *testing.T) {
	s := newSite(t, Config{RateLimit: 2})
	game := s.newGame(crane)
	s.call("POST /games", "").refused(429, "rate_limited").wantHeader("Retry-After", "5")
	s.advanceClock(5 * time.Second)
	s.newGame("")

	s.advanceClock(time.Minute)
	if got := concurrently(10, func(int) reply { return s.call("GET "+game, "") }); !maps.Equal(got, map[int]int{200: 4, 429: 6}) {
		t.Errorf("statuses: %v", got)
	}
	s.guess(game, "candy", "X-Forwarded-For: 192.0.2.1").refused(429, "rate_limited").wantHeader("Retry-After", "1")
	s.call("GET /healthz", "").want(200, `{}`)
	s.call("GET /readyz", "").want(200, `{}`)
	s.advanceClock(time.Second)
	s.call("GET "+game, "").want(200, `{"attempts_left":6}`)
}

func TestAPlayerHasAQuotaOfTheirOwn(t *testing.T) {
	s := newSite(t, Config{RateLimit: 2})
	ann, ben := s.newPerson("Ann"), s.replica().newPerson("Ben").at(s)
	ben.ask("GET /players/me", "").want(200, `{}`) // which shows this server that the token is good
	s.advanceClock(time.Minute)
	for _, caller := range []person{{s, "made-up"}, ann, ben} {
		if got := concurrently(10, func(int) reply { return caller.ask("GET /languages", "") }); !maps.Equal(got, map[int]int{200: 4, 429: 6}) {
			t.Errorf("statuses: %v", got)
		}
	}
	s.call("GET /languages", "").limited()
}

func TestATokenThatIsNotGoodSpendsTheAnonymousQuota(t *testing.T) {
	s := newSite(t, Config{RateLimit: 2})
	deleted, replaced := s.newPerson("Ann"), s.newPerson("Ben")
	deleted.ask("DELETE /players/me", "").want(204, `{}`)
	deleted.ask("GET /players/me", "").refused(401, "unauthorized")
	replaced.ask("POST /players/me/token", "").want(200, `{}`)
	s.advanceClock(time.Minute)
	madeUp := func(i int) reply { return person{s, fmt.Sprint("made-up-", i)}.ask("GET /players/me", "") }
	if got := concurrently(10, madeUp); !maps.Equal(got, map[int]int{401: 4, 429: 6}) {
		t.Errorf("statuses: %v", got)
	}
	deleted.ask("GET /languages", "").limited()
	replaced.ask("GET /languages", "").limited()
}

func TestAProxyThatNobodyNamedIsLoggedOnce(t *testing.T) {
	var logs lockedBuffer
	notice := warnUntrustedProxy(trustedProxies{netip.MustParsePrefix("10.0.0.1/32")}, slog.New(slog.NewJSONHandler(&logs, nil)))
	handler := notice(func(echo.Context) error { return nil })
	for _, test := range []struct {
		peer      string
		forwarded []string
		logged    bool
	}{
		{"172.18.0.9", nil, false}, {"10.0.0.1", []string{"192.0.2.7"}, false},
		{"203.0.113.1", []string{"192.0.2.7"}, true}, {"203.0.113.2", []string{"192.0.2.7"}, false},
		{"172.18.0.1", []string{"192.0.2.7"}, true}, {"172.18.0.1", []string{"192.0.2.8"}, false},
	} {
		request, before := httptest.NewRequest(http.MethodGet, "/", nil), logs.String()
		request.RemoteAddr, request.Header["X-Forwarded-For"] = test.peer+":9", test.forwarded
		err := handler(echo.New().NewContext(request, nil))
		line := strings.TrimPrefix(logs.String(), before)
		if err != nil || strings.Contains(line, `"address":"`+test.peer+`"`) != test.logged {
			t.Errorf("%+v gave %v and logged %s", test, err, line)
		}
	}

	s := newSite(t, Config{})
	if s.call("GET /languages", "", "X-Forwarded-For: 192.0.2.7"); !strings.Contains(s.logs.String(), "--trusted-proxies") {
		t.Errorf("a server logged %s", s.logs.String())
	}
}

func TestClientsBehindAProxy(t *testing.T) {
	s := newSite(t, Config{RateLimit: 0.5, TrustedProxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}})
	for _, test := range []struct {
		client string
		status int
	}{
		{"192.0.2.1", 200}, {"192.0.2.2", 200}, {"::ffff:192.0.2.1", 429},
		{"2001:db8::1", 200}, {"2001:db8::ffff:2", 429}, {"2001:db8:0:1::1", 200},
	} {
		s.call("GET /docs", "", "X-Forwarded-For: "+test.client).want(test.status, `{}`)
	}
}

func TestWhoTheClientIs(t *testing.T) {
	proxies := trustedProxies{netip.MustParsePrefix("198.51.100.0/24")}
	for _, test := range []struct{ peer, forwarded, want string }{
		{"192.0.2.1:9", "192.0.2.2", "192.0.2.1"},
		{"198.51.100.1:9", "", "198.51.100.1"},
		{"198.51.100.1:9", "junk", "198.51.100.1"},
		{"198.51.100.1:9", "192.0.2.9, 192.0.2.2, 198.51.100.7", "192.0.2.2"},
		{"198.51.100.1:9", "192.0.2.9, 10.0.0.1", "10.0.0.1"},
		{"198.51.100.1:9", "192.0.2.2:4711", "192.0.2.2"},
		{"[::ffff:198.51.100.1]:9", "[2001:db8::1]", "2001:db8::1"},
	} {
		request := &http.Request{RemoteAddr: test.peer, Header: http.Header{"X-Forwarded-For": {test.forwarded}}}
		if got := proxies.client(request).String(); got != test.want {
			t.Errorf("%+v: got %s", test, got)
		}
	}
}
