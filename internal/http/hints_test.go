package http

import (
	"context"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"

	"fivesix/internal/services"
	"fivesix/internal/words"
)

// withRhymes is a site on which only CLIMB tells the answers apart. The best
// first guess is thus no secret, and the harness's search for one still holds.
func (s *site) withRhymes() *site {
	languages, _, err := words.Catalog{}.With(fstest.MapFS{
		"en/answers.txt":     {Data: []byte("batch,catch,latch,match,patch")},
		"en/allowed.txt":     {Data: []byte("climb,audio,watch,hatch,ratch")},
		"en/blocked.txt":     {Data: []byte("ratch")},
		"en/definitions.tsv": {Data: []byte("match\ta stick that makes \"fire\"\tnoun\nmatch\tto be alike\nratch\ta rude word\n")},
	}, func(int) bool { return true })
	if err != nil {
		s.Fatal(err)
	}
	return s.replica(func(c *services.Config) { c.Offer.Languages = languages })
}

const firstHint = `{"suggestion":"CLIMB", "remaining":5}`

func TestHintsCountOnceATurn(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		s = s.withRhymes()
		game := s.newGame(`{"secret":"match"}`)
		hint := func(int) reply { return s.call("POST "+game+"/hints", "").want(200, firstHint) }
		s.call("POST "+game+"/hints", `{"turn":1}`).invalid("turn")
		s.call("GET "+game, "").want(200, `{"hints_used":0}`)
		atOnce(8, hint)
		s.call("GET "+game, "", `If-None-Match: "1"`).want(200, `{"hints_used":1, "attempts_left":6}`).wantHeader("ETag", `"2"`)

		first := s.guess(game, "audio", "Idempotency-Key: k").want(200, `{"hints_used":1}`)
		hint(0)
		if again := s.guess(game, "audio", "Idempotency-Key: k").wantHeader("ETag", `"3"`); again.body != first.body {
			s.Errorf("the retry is %s, not %s", again.body, first.body)
		}
		s.guess(game, "match").want(200, `{"hints_used":2, "share":"Fivesix 2/6 (2 hints)\n\n🟨⬛⬛⬛⬛\n🟩🟩🟩🟩🟩"}`)
		s.call("POST "+game+"/hints", "").refused(409, "game_finished")
	})
}

func TestHintsShowInARankingAndLeaveItsOrder(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		s = s.withRhymes()
		ada, bob := s.newPerson("Ada"), s.newPerson("Bob")
		puzzle := s.newPerson("").challenge(`{"secret":"match", "difficulty":"hard"}`)
		game := ada.begin(puzzle)
		bob.ask("POST "+game+"/hints", "").refused(404, "game_not_found")
		ada.ask("POST "+game+"/hints", "").want(200, firstHint)
		ada.win(game, 1).want(200, `{"share":"Fivesix 1/6* (1 hint)\n\n🟩🟩🟩🟩🟩"}`)
		bob.ask("GET "+game+"/analysis", "").refused(404, "game_not_found")
		bob.win(bob.begin(puzzle), 2)
		ada.ask("GET /puzzles/"+puzzle+"/results", "").want(200, `{
			"me":{"rank":1,"status":"win","attempts":1,"duration_ms":0,"hints_used":1}, "ranking":[
			{"rank":1,"name":"Ada","attempts":1,"duration_ms":0,"difficulty":"hard","hints_used":1},
			{"rank":2,"name":"Bob","attempts":2,"duration_ms":0,"difficulty":"hard","hints_used":0}]}`)
	})
}

func TestHintsForAChosenSecret(t *testing.T) {
	s := newSite(t, Config{}).withRhymes()
	game := s.newGame(`{"secret":"natch"}`)
	s.call("POST "+game+"/hints", "").want(200, firstHint)
	for _, word := range []string{"climb", "ratch", "patch", "hatch"} {
		s.guess(game, word)
	}
	s.call("POST "+game+"/hints", "").want(200, `{"suggestion":"WATCH", "remaining":1}`)
	s.guess(game, "watch")
	s.call("POST "+game+"/hints", "").want(200, `{"suggestion":null, "remaining":0}`)
	s.call("GET "+game, "").want(200, `{"hints_used":2}`)
}

func TestAnalysis(t *testing.T) {
	s := newSite(t, Config{}).withRhymes()
	game := s.newGame(`{"secret":"match"}`)
	s.guess(game, "climb")
	s.call("GET "+game+"/analysis", "").refused(409, "game_not_finished")
	s.guess(game, "match")
	body := s.call("GET "+game+"/analysis", "").want(200, `{}`).body
	for _, want := range []string{
		`[{"guess":"CLIMB","remaining_before":5,"remaining_after":1,"best_guess":"CLIMB","skill":100,`,
		`,{"guess":"MATCH","remaining_before":1,"remaining_after":1,"best_guess":"MATCH","skill":100,`,
	} {
		if !strings.Contains(body, want) {
			t.Errorf("no %s in %s", want, body)
		}
	}

	game = s.newGame(`{"secret":"match"}`)
	s.call("POST "+game+"/resign", "")
	s.call("GET "+game+"/analysis", "").want(200, `{"turns":[]}`)
}

func TestACancelledHintIsNoFault(t *testing.T) {
	s := newSite(t, Config{})
	game, sent := s.newGame(`{"secret":"crane"}`), httptest.NewRecorder()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	newRouter(s.services, slog.New(slog.NewJSONHandler(&s.logs, nil)), Config{}).
		ServeHTTP(sent, httptest.NewRequestWithContext(ctx, http.MethodPost, game+"/hints", http.NoBody))
	if sent.Code != http.StatusServiceUnavailable || strings.Contains(s.logs.String(), "ERROR") {
		t.Errorf("got %d, and the log has %s", sent.Code, s.logs.String())
	}
	s.call("GET "+game, "").want(200, `{"hints_used":0}`)
}
