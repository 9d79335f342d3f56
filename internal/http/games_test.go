package http

import (
	"maps"
	"strings"
	"testing"
	"time"
)

const crane = `{"secret":"crane"}`

func TestAWonGame(t *testing.T) {
	s := newSite(t, Config{})
	created := s.call("POST /games", crane).want(201, `{
		"status":"incomplete", "message":"", "secret":null, "history":[], "keyboard":{}, "attempts_left":6, "max_attempts":6,
		"word_length":5, "language":"en", "difficulty":"normal", "dictionary":true, "created_at":"2030-06-15T12:00:00Z"}`)
	game := "/games/" + created.json()["id"].(string)
	created.wantHeader("Location", game).wantHeader("Cache-Control", "private, no-cache")

	s.guess(game, ` cAndy\n`).want(200, `{"status":"incomplete", "message":"", "attempts_left":5,
		"history":[{"guess":"CANDY","feedback":"CPPAA"}],
		"keyboard":{"A":"present","C":"correct","D":"absent","N":"present","Y":"absent"}}`)
	s.guess(game, "crane").want(200, `{"status":"win", "message":"You win!", "secret":null, "attempts_left":4}`)
	s.guess(game, "candy").refused(409, "game_finished")
	s.guess(game, "no").refused(409, "game_finished")
	s.call("POST "+game+"/resign", "").refused(409, "game_finished")
	s.call("GET "+game, "").want(200, `{"status":"win", "attempts_left":4}`)
}

func TestLostGames(t *testing.T) {
	s := newSite(t, Config{})
	const lost = `{"status":"game_over", "message":"You lost! CRANE", "secret":"CRANE"}`
	game := s.newGame(crane)
	for range 5 {
		s.guess(game, "candy").want(200, `{"secret":null}`)
	}
	s.guess(game, "candy").want(200, lost).want(200, `{"attempts_left":0}`)
	s.guess(game, "crane").refused(409, "game_finished")

	game = s.newGame(crane)
	s.call("POST "+game+"/resign", "").want(200, lost)
	s.call("GET "+game, "").want(200, lost)
}

func TestADrawnSecretWins(t *testing.T) {
	s := newSite(t, Config{})
	secret := s.call("POST "+s.newGame("")+"/resign", "").json()["secret"].(string)
	s.guess(s.newGame(`{"secret":"`+secret+`", "dictionary":true}`), secret).want(200, `{"status":"win"}`)
}

func TestRefusedGuessesChangeNothing(t *testing.T) {
	s := newSite(t, Config{})
	game := s.newGame(`{"secret":"crane", "difficulty":"hard"}`)
	before := s.guess(game, "candy")
	for _, word := range []string{"", "cran", "cranes", "cr4ne", "cr ne", "ſlate", "pıano", `cran\u0000`} {
		s.guess(game, word).refused(422, "invalid_guess")
	}
	s.guess(game, "canzz").want(422, `{"code":"not_valid_word", "title":"Not valid word"}`)
	s.guess(game, "brain").want(422, `{"code":"ignores_clue", "detail":"1st letter must be C"}`)
	if after := s.call("GET "+game, "").wantHeader("ETag", before.header.Get("ETag")); after.body != before.body {
		t.Errorf("%s became %s", before.body, after.body)
	}
}

func TestOptions(t *testing.T) {
	s := newSite(t, Config{})
	for options, want := range map[string]string{
		``: `{"dictionary":true, "difficulty":"normal"}`,
		`{"secret":null, "dictionary":null, "difficulty":null}`: `{"dictionary":true, "difficulty":"normal"}`,
		`{"dictionary":false, "difficulty":"ultra"}`:            `{"dictionary":false, "difficulty":"ultra"}`,
		`{"secret":" Hight "}`:                                  `{"dictionary":true}`,
		`{"secret":"priya"}`:                                    `{"dictionary":false}`,
	} {
		s.call("POST /games", options).want(201, want)
	}
	s.guess(s.newGame(`{"dictionary":false}`), "zzzzz").want(200, `{"attempts_left":5}`)
	for _, options := range []string{`{"secret":""}`, `{"secret":"priyas"}`, `{"secret":"priy4"}`, `{"secret":"priya","dictionary":true}`} {
		if r := s.call("POST /games", options).refused(422, "invalid_secret"); strings.Contains(strings.ToLower(r.body), "priy") {
			t.Errorf("the error quotes the secret: %s", r.body)
		}
	}
}

func TestGameIDs(t *testing.T) {
	s := newSite(t, Config{})
	known := strings.TrimPrefix(s.newGame(crane), "/games/")
	s.call("GET /games/"+strings.ToUpper(known), "").want(200, `{}`)
	for _, id := range []string{"x" + known + "y", "0b9f7c1e-52d4-4f0a-9c55-3f6f1d2a8e10", "00000000-0000-0000-0000-000000000000", "ID", "%00", "%FF"} {
		s.call("GET /games/"+id, "").refused(404, "game_not_found")
		s.call("POST /games/"+id+"/resign", "").refused(404, "game_not_found")
		s.guess("/games/"+id, "candy").refused(404, "game_not_found")
	}
}

func TestETag(t *testing.T) {
	s := newSite(t, Config{})
	game := s.newGame(crane)
	for _, held := range []string{`"1"`, `W/"1"`, `"7", "1"`, `*`} {
		s.call("GET "+game, "", "If-None-Match: "+held).want(304, `{}`).wantHeader("ETag", `"1"`)
	}
	s.guess(game, "candy").wantHeader("ETag", `"2"`)
	s.call("GET "+game, "", `If-None-Match: "1"`).want(200, `{"attempts_left":5}`)
	s.call("POST "+game+"/resign", "{}").wantHeader("ETag", `"3"`)
}

func TestAGameExpires(t *testing.T) {
	s := newSite(t, Config{})
	game := s.newGame(crane)
	s.guess(game, "candy").want(200, `{}`)
	s.advanceClock(time.Hour)
	s.call("GET "+game, "").refused(404, "game_not_found")
}

func TestSixOfSixteenGuessesAreTaken(t *testing.T) {
	s := newSite(t, Config{})
	for range 10 {
		game := s.newGame(crane)
		if got := concurrently(16, func(int) reply { return s.guess(game, "candy") }); !maps.Equal(got, map[int]int{200: 6, 409: 10}) {
			t.Fatalf("statuses: %v", got)
		}
		s.call("GET "+game, "").want(200, `{"status":"game_over", "attempts_left":0}`)
	}
}

func TestSimulations(t *testing.T) {
	s := newSite(t, Config{})
	for request, want := range map[string]string{
		`[]`: `{"history":[],"status":"incomplete","secret":null}`,
		`["cat"," crane","zzzzz","Crane","candy"]`: `{"history":[{"guess":"ZZZZZ","feedback":"AAAAA"},{"guess":"CRANE","feedback":"CCCCC"}],"status":"win","secret":null}`,
		`[` + strings.Repeat(`"candy",`, 6) + `"crane"]`: `{"history":[` + strings.Repeat(`{"guess":"CANDY","feedback":"CPPAA"},`, 5) +
			`{"guess":"CANDY","feedback":"CPPAA"}],"status":"game_over","secret":"CRANE"}`,
	} {
		if got := s.call("POST /simulations", `{"secret":"crane","guesses":`+request+`}`).want(200, `{}`).body; got != want+"\n" {
			t.Errorf("%s gave %s", request, got)
		}
	}
	s.call("POST /simulations", `{"secret":"crane ","guesses":[]}`).refused(422, "invalid_secret")
}
