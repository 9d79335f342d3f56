package http

import (
	"maps"
	"net/http"
	"net/netip"
	"testing"
	"time"
)

func TestRateLimit(t *testing.T) {
	s := newSite(t, Config{RateLimit: 2})
	game := s.newGame(crane)
	s.call("POST /games", "").refused(429, "rate_limited").wantHeader("Retry-After", "5")
	s.wait(5 * time.Second)
	s.newGame("")

	s.wait(time.Minute)
	if got := atOnce(10, func(int) reply { return s.call("GET "+game, "") }); !maps.Equal(got, map[int]int{200: 4, 429: 6}) {
		t.Errorf("statuses: %v", got)
	}
	s.guess(game, "candy", "X-Forwarded-For: 192.0.2.1").refused(429, "rate_limited").wantHeader("Retry-After", "1")
	s.call("GET /healthz", "").want(200, `{}`)
	s.call("GET /readyz", "").want(200, `{}`)
	s.wait(time.Second)
	s.call("GET "+game, "").want(200, `{"attempts_left":6}`)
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

func TestLimiterForgetsOnlyQuietClients(t *testing.T) {
	limiter, busy, other := newLimiter(0.5, 1), netip.MustParseAddr("192.0.2.1"), netip.MustParseAddr("198.18.0.0")
	limiter.take(busy, noon)
	for range mostClients + 100 {
		other = other.Next()
		if limiter.take(other, noon) != 0 || limiter.take(busy, noon) == 0 {
			t.Fatal("a new client was refused, or the busy one was forgotten")
		}
	}
	if held := limiter.buckets.Len(); held != mostClients {
		t.Errorf("it holds %d clients", held)
	}
}
