package http

import (
	"context"
	"strings"
	"testing"

	"fivesix/internal/services"
	"fivesix/internal/store"
)

func TestRouting(t *testing.T) {
	s := newSite(t, Config{})
	game := s.newGame(crane)
	s.call("GET /healthz", "").want(200, `{"status":"ok"}`)
	s.call("GET /readyz", "").want(200, `{"status":"ok"}`)
	s.call("HEAD /healthz", "").want(200, `{}`)
	s.call("POST /games/", "").want(201, `{}`)
	s.call("GET /nowhere"+game, "").refused(404, "not_found")
	s.call("GET "+game+"/nowhere", "").refused(404, "not_found")
	s.call("GET /games", "").refused(405, "method_not_allowed").wantHeader("Allow", "OPTIONS, POST")
	s.call("DELETE "+game, "").refused(405, "method_not_allowed").wantHeader("Allow", "OPTIONS, GET, HEAD")
}

func TestCORS(t *testing.T) {
	const origin, exposed = "https://play.example", "ETag,Location,Retry-After,X-Request-Id,Date"
	s := newSite(t, Config{CORSOrigins: []string{origin}, RateLimit: 1})
	game := s.newGame(crane)
	for _, status := range []int{422, 429} {
		s.guess(game, "no", "Origin: "+origin).want(status, `{}`).
			wantHeader("Access-Control-Allow-Origin", origin).wantHeader("Access-Control-Expose-Headers", exposed)
	}
	s.call("OPTIONS "+game+"/guesses", "", "Origin: "+origin, "Access-Control-Request-Method: POST").want(204, `{}`).
		wantHeader("Access-Control-Allow-Methods", "OPTIONS, POST").wantHeader("Access-Control-Max-Age", "7200").
		wantHeader("Access-Control-Allow-Headers", "Authorization,Content-Type,Idempotency-Key,If-None-Match")
	s.call("GET /healthz", "", "Origin: https://other.example").wantHeader("Access-Control-Allow-Origin", "")

	newSite(t, Config{}).call("GET /healthz", "", "Origin: "+origin).wantHeader("Access-Control-Allow-Origin", "")
	newSite(t, Config{CORSOrigins: []string{"*"}}).call("GET /nowhere", "", "Origin: "+origin).wantHeader("Access-Control-Allow-Origin", "*")
}

func TestTheLogLine(t *testing.T) {
	s := newSite(t, Config{})
	id := s.guess(s.newGame(crane), "no", "X-Request-Id: mine").header.Get("X-Request-Id")
	s.call("GET /healthz", "")
	s.call("MINE /games", "")
	logs := s.logs.String()
	for _, want := range []string{`"route":"POST /games/:id/guesses","status":422`, `"client":"127.0.0.1","request_id":"` + id + `","code":"invalid_guess"`, `"OTHER /games"`} {
		if !strings.Contains(logs, want) {
			t.Errorf("no %s in %s", want, logs)
		}
	}
	if strings.Contains(strings.ToLower(logs), "mine") || strings.Contains(logs, "healthz") {
		t.Errorf("too much in %s", logs)
	}
}

type panickingStore struct{ store.Backend }

func (panickingStore) UpdateGame(context.Context, store.Game) error { panic("a loose wire") }

func TestAPanicIsAnOpaque500(t *testing.T) {
	s := newSite(t, Config{}, func(c *services.Config) { c.Store = panickingStore{c.Store} })
	game := s.newGame(crane)
	if r := s.guess(game, "candy").refused(500, "internal_error"); strings.Contains(r.body, "wire") {
		t.Errorf("the reply tells the cause: %s", r.body)
	}
	s.call("GET "+game, "").want(200, `{"attempts_left":6}`)
	if logs := s.logs.String(); !strings.Contains(logs, "a loose wire") || !strings.Contains(logs, "panickingStore.UpdateGame") {
		t.Errorf("the log lacks the cause: %s", logs)
	}
}

type silentStore struct{ store.Backend }

func (silentStore) Ping(context.Context) error { return store.ErrUnavailable }

func TestReadinessFollowsTheStore(t *testing.T) {
	s := newSite(t, Config{}, func(c *services.Config) { c.Store = silentStore{c.Store} })
	s.call("GET /readyz", "").refused(503, "unavailable")
	s.call("GET /healthz", "").want(200, `{}`)
}
