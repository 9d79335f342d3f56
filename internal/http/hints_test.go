package http

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/uuid"

	"fivesix/internal/services"
	"fivesix/internal/store"
	"fivesix/internal/store/storetest"
)

// withRhymes is a site on which only CLIMB tells the answers apart. The best
// first guess is thus no secret, and the harness's search for one still holds.
func (s *site) withRhymes() *site {
	languages := addLists(s.T, nil, fstest.MapFS{
		"en/answers.txt":     {Data: []byte("batch,catch,latch,match,patch")},
		"en/allowed.txt":     {Data: []byte("climb,audio,watch,hatch,ratch")},
		"en/blocked.txt":     {Data: []byte("ratch")},
		"en/definitions.tsv": {Data: []byte("match\ta stick that makes \"fire\"\tnoun\nmatch\tto be alike\nratch\ta rude word\n")},
	})
	return s.replica(func(c *services.Config) { c.Catalog.Languages = languages })
}

// withEnglish replaces the English lists. Under the race detector, a first hint from the
// built-in ones takes many seconds, so cmd/api and internal/released ask the binary for those.
func withEnglish(t *testing.T, answers, allowed string) func(*services.Config) {
	return func(c *services.Config) {
		c.Catalog.Languages = addLists(t, c.Catalog.Languages, fstest.MapFS{
			"en/answers.txt": {Data: []byte(answers)},
			"en/allowed.txt": {Data: []byte(allowed)},
		})
	}
}

const firstHint = `{"suggestion":"CLIMB", "remaining":5, "could_be_answer":false, "secret_known":true}`

func TestHintsCountOnceATurn(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		s = s.withRhymes()
		game := s.newGame(`{"secret":"match"}`)
		hint := func(int) reply { return s.call("POST "+game+"/hints", "").want(200, firstHint) }
		s.call("POST "+game+"/hints", `{"row":1}`).invalid("row")
		s.call("GET "+game, "").want(200, `{"hints_used":0}`)
		concurrently(8, hint)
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

func TestHintsShowInARanking(t *testing.T) {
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
			"me":{"rank":2,"status":"win","attempts":1,"duration_ms":0,"hints_used":1}, "ranking":[
			{"rank":1,"name":"Bob","attempts":2,"duration_ms":0,"difficulty":"hard","hints_used":0},
			{"rank":2,"name":"Ada","attempts":1,"duration_ms":0,"difficulty":"hard","hints_used":1}]}`)
	})
}

func TestFamiliarHintsAreAnswers(t *testing.T) {
	s := newSite(t, Config{}).withRhymes()
	game := s.newGame(`{"secret":"patch"}`)
	s.call("POST "+game+"/hints", `{"vocabulary":"easy"}`).invalid("vocabulary")
	s.call("POST "+game+"/hints", `{"vocabulary":"familiar"}`).want(200, `{"suggestion":"BATCH", "remaining":5, "could_be_answer":true}`)
	for _, body := range []string{`{"vocabulary":"any"}`, `{"vocabulary":null}`} {
		s.call("POST "+game+"/hints", body).want(200, firstHint)
	}
	s.guess(game, "patch").want(200, `{"hints_used":1}`)

	for query, best := range map[string]string{"": "CLIMB", "?vocabulary=any": "CLIMB", "?vocabulary=familiar&_=1": "BATCH"} {
		if body := s.call("GET "+game+"/analysis"+query, "").body; !strings.Contains(body, `"best_guess":"`+best+`","skill":100`) {
			t.Errorf("%q gave %s", query, body)
		}
	}
	for _, query := range []string{"?vocabulary=", "?vocabulary=any&vocabulary=any"} {
		s.call("GET "+game+"/analysis"+query, "").invalid("vocabulary")
	}
}

func TestAFamiliarHintIsTheCommonestWordThatFits(t *testing.T) {
	languages := addLists(t, nil, fstest.MapFS{
		"en/answers.txt": {Data: []byte("march,crane")},
		"en/allowed.txt": {Data: []byte("maggs,masks,malls,maxes")},
		"en/common.txt":  {Data: []byte("maxes,masks,malls")},
		"en/unfit.txt":   {Data: []byte("maxes")},
	})
	s := newSite(t, Config{}, func(c *services.Config) { c.Catalog.Languages = languages })
	game := s.newGame(`{"secret":"malls"}`)
	s.guess(game, "march")
	s.call("POST "+game+"/hints", `{"vocabulary":"familiar"}`).want(200, `{"suggestion":"MASKS", "remaining":4, "could_be_answer":true}`)
}

func TestSecretFromIsKeptWithGamesAndPuzzles(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		s = s.withRhymes()
		ada := s.newPerson("Ada")
		for options, source := range map[string]string{
			`{}`: "answers", `{"secret":"match"}`: "answers", `{"secret":"watch"}`: "guesses", `{"secret":"ratch"}`: "guesses", `{"secret":"priya"}`: "anything",
		} {
			want := `{"secret_from":"` + source + `"}`
			s.call("GET "+s.newGame(options), "").want(200, want)
			ada.ask("POST /games", options).want(201, want)
			puzzle := ada.challenge(options)
			s.call("GET /puzzles/"+puzzle, "").want(200, want)
			ada.ask("GET "+ada.begin(puzzle), "").want(200, want)
		}
		daily := s.call("GET /puzzles/daily", "").want(200, `{"secret_from":null}`).json()["id"].(string)
		ada.ask("GET "+ada.begin(daily), "").want(200, `{"secret_from":null}`)
	})
}

func TestAnOlderRecordShowsItsSourceOnlyIfItWasDrawn(t *testing.T) {
	s := newSite(t, Config{})
	ada := s.newPerson("Ada")
	owner := store.Player{ID: uuid.MustParse(ada.ask("GET /players/me", "").json()["id"].(string))}
	for chosen, want := range map[bool]string{false: `{"secret_from":"answers"}`, true: `{"secret_from":null}`} {
		game, puzzle := storetest.Played(owner, uuid.Nil, "", 0), storetest.NewChallenge(owner, playerTTL)
		game.OwnSecret, puzzle.Chosen = chosen, chosen
		storetest.Want(t, errors.Join(s.config.Store.CreateGame(t.Context(), game), s.config.Store.CreatePuzzle(t.Context(), puzzle)), nil)
		ada.ask("GET /games/"+game.ID.String(), "").want(200, want)
		ada.ask("GET /puzzles/"+puzzle.ID.String(), "").want(200, want)
		ada.ask("GET "+ada.begin(puzzle.ID.String()), "").want(200, want)
	}
}

func TestABlockedWordIsCountedAndNeverHinted(t *testing.T) {
	s := newSite(t, Config{}).withRhymes()
	game := s.newGame(`{"secret":"ratch"}`)
	s.guess(game, "watch")
	s.call("POST "+game+"/hints", "").want(200, `{"suggestion":"HATCH", "remaining":2, "could_be_answer":true, "secret_known":true}`)
	s.guess(game, "hatch")
	s.call("POST "+game+"/hints", "").want(200, `{"suggestion":null, "remaining":1, "could_be_answer":false}`)
	s.guess(game, "ratch").want(200, `{"status":"win", "hints_used":1}`)
	const lastTurn = `{"guess":"RATCH","remaining_before":1,"remaining_after":1,"best_guess":null,"skill":100,`
	if body := s.call("GET "+game+"/analysis", "").body; !strings.Contains(body, lastTurn) {
		t.Errorf("the analysis is %s", body)
	}
}

func TestTheSolverSaysThatItCannotKnowAName(t *testing.T) {
	s := newSite(t, Config{}).withRhymes()
	game := s.newGame(`{"secret":"natch"}`)
	s.call("POST "+game+"/hints", "").want(200, `{"remaining":10, "could_be_answer":false, "secret_known":false}`)
	for _, word := range []string{"climb", "ratch", "patch", "hatch"} {
		s.guess(game, word)
	}
	s.call("POST "+game+"/hints", "").want(200, `{"suggestion":"WATCH", "remaining":1, "could_be_answer":false}`)
	s.guess(game, "watch")
	s.call("POST "+game+"/hints", "").want(200, `{"suggestion":null, "remaining":0, "secret_known":false}`)
	s.guess(game, "natch").want(200, `{"hints_used":2}`)
	s.call("GET "+game+"/analysis", "").want(200, `{"secret_known":false}`)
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
	s.call("GET "+game+"/analysis", "").want(200, `{"turns":[], "secret_known":true}`)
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

func TestHintsFollowASecretThatHasLeftTheAnswers(t *testing.T) {
	for allowed, hints := range map[string][]string{
		"tiger,tider,timer,liver": {`{"remaining":4, "secret_known":true}`, `{"suggestion":"TIDER", "remaining":2, "could_be_answer":true}`},
		"timer,liver,moist":       {`{"suggestion":null, "secret_known":false}`, `{"suggestion":null, "secret_known":false}`},
	} {
		s := newSite(t, Config{}, withZoo(t, "tiger"))
		daily, practice := s.daily(""), s.newGame(`{}`)
		languages := addLists(t, nil, fstest.MapFS{
			"zoo/answers.txt": {Data: []byte("tiler,zebra")},
			"zoo/allowed.txt": {Data: []byte(allowed)},
		})
		ada := s.replica(func(c *services.Config) { c.Catalog.Languages = languages }).newPerson("Ada")
		for game, source := range map[string]string{ada.begin(daily): `null`, practice: `"answers"`} {
			ada.ask("POST "+game+"/hints", "").want(200, hints[0])
			ada.ask("POST "+game+"/guesses", `{"guess":"timer"}`).want(200, `{"secret_from":`+source+`}`)
			ada.ask("POST "+game+"/hints", "").want(200, hints[1])
		}
	}
}

func TestASecretIsUnknownOnceItsListIsGone(t *testing.T) {
	s := newSite(t, Config{}, withZoo(t, "tiger"))
	game := s.newGame(`{}`)
	s.withRhymes().call("POST "+game+"/hints", "").want(200, `{"suggestion":null, "remaining":0, "secret_known":false}`)
}
