package http

import (
	"bytes"
	"encoding/json"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
)

func TestBodiesAsTheyAreReallySent(t *testing.T) {
	s := newSite(t, Config{})
	const body = `{"guess":"candy"}`
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(body)
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(body)
	for _, sent := range []string{body, "\uFEFF" + body, little, big, "\r\n " + body + "\r\n", body + strings.Repeat(" ", maxBodyBytes-len(body))} {
		game := s.newGame(crane)
		for _, header := range []string{"Content-Type: application/x-www-form-urlencoded", "Content-Type: text/plain", "Transfer-Encoding: chunked"} {
			s.call("POST "+game+"/guesses", sent, header).want(200, `{}`)
		}
	}
}

var badBodies = []struct{ route, body, field, cause string }{
	{"guesses", ``, "guess", "is required"},
	{"guesses", `{"guess":null}`, "guess", "is required"},
	{"guesses", `{"gues":"candy"}`, "gues", "this request takes guess"},
	{"guesses", `{"Guess":"candy"}`, "Guess", "not a known field"},
	{"guesses", `{"guess":12345}`, "guess", "must be a string"},
	{"guesses", `{"guess":"candy","guess":"crane"}`, "guess", "given twice"},
	{"guesses", `{"guess":"candy"} x`, "", "trailing text"},
	{"guesses", `{"guess":"candy"}{}`, "", "trailing text"},
	{"guesses", `{"guess":"candy"`, "", "ends too early"},
	{"guesses", `{"guess":"candy",}`, "", "not valid JSON at byte 17"},
	{"guesses", `{'guess':'candy'}`, "", "double quotes"},
	{"guesses", "{\"guess\":\"se\xf1or\"}", "", "UTF-8"},
	{"guesses", `guess=candy`, "", "must be a JSON object"},
	{"resign", `{"now":true}`, "now", "takes none"},
	{"/games", `null`, "", "must be a JSON object"},
	{"/games", `{"dictionary":"yes"}`, "dictionary", "true or false"},
	{"/games", `{"difficulty":"easy"}`, "difficulty", "one of normal, hard, ultra"},
	{"/games", `{"difficulty":""}`, "difficulty", "one of normal, hard, ultra"},
	{"/games", `{"id":"x"}`, "id", "not a known field"},
	{"/simulations", `{"secret":"crane"}`, "guesses", "is required"},
	{"/simulations", `{"guesses":[]}`, "secret", "is required"},
	{"/simulations", `{"secret":"crane","guesses":"candy"}`, "guesses", "must be an array"},
	{"/simulations", `{"secret":"crane","guesses":["candy",5]}`, "guesses[1]", "must be a string"},
	{"/simulations", `{"secret":"crane","guesses":[null]}`, "guesses[0]", "is required"},
}

var goInternals = regexp.MustCompile(`(?i)unmarshal|struct|\*string|jsontext|[a-z]Request`)

func TestBadBodiesNameTheCause(t *testing.T) {
	s := newSite(t, Config{})
	game := s.newGame(crane)
	for _, test := range badBodies {
		path := test.route
		if !strings.HasPrefix(path, "/") {
			path = game + "/" + path
		}
		got := s.call("POST "+path, test.body).refused(400, "invalid_request").json()
		detail, _ := got["detail"].(string)
		field, _ := got["field"].(string)
		if field != test.field || !strings.Contains(detail, field) || !strings.Contains(detail, test.cause) || goInternals.MatchString(detail) {
			t.Errorf("%s gave %v, want %q and %q", test.body, got, test.field, test.cause)
		}
	}
	s.call("GET "+game, "").wantHeader("ETag", `"1"`)
}

func TestBodyLimit(t *testing.T) {
	s := newSite(t, Config{})
	for _, path := range []string{"/games", "/simulations", s.newGame(crane) + "/resign"} {
		s.call("POST "+path, strings.Repeat(" ", maxBodyBytes+1)).refused(413, "body_too_large")
		s.call("POST "+path, strings.Repeat(" ", maxBodyBytes+1), "Transfer-Encoding: chunked").refused(413, "body_too_large")
	}
}

// FuzzDecode checks that a body is either refused with a short 400, or read
// just as the standard library reads it.
func FuzzDecode(f *testing.F) {
	for _, test := range badBodies {
		f.Add([]byte(test.body))
	}
	f.Add([]byte(`{"guess":"cr\u0061ne"}`))
	f.Add([]byte(`{"guess":"Crane"}`))
	f.Add([]byte(`{"guess":"}`))
	f.Add([]byte(`{"name":"Ada"}`))
	f.Add([]byte(`{"puzzle_id":"x","language":"es","word_length":6,"dictionary":null}`))
	f.Add([]byte(`{"time_limit_seconds":5,"spectator":true}`))
	f.Add([]byte(`{"words":["crane",null]}`))
	f.Add([]byte("\xff\xfe{\x00}\x00"))
	f.Fuzz(func(t *testing.T, body []byte) {
		for _, shape := range []any{
			guessRequest{}, newGameRequest{}, simulationRequest{}, challengeRequest{}, newPlayerRequest{}, renameRequest{}, signInRequest{},
			groupRequest{}, joinRequest{}, raceRequest{}, scheduleRequest{}, wordChecksRequest{}, moderationRequest{}, struct{}{},
		} {
			got, want := reflect.New(reflect.TypeOf(shape)).Interface(), reflect.New(reflect.TypeOf(shape)).Interface()
			if err := decode(body, got); err != nil {
				if reply := problemOf(err); reply.Status != 400 || len(reply.Detail) > 1000 || !utf8.ValidString(reply.Detail) {
					t.Fatalf("%q gave %+v", body, reply)
				}
			} else if len(bytes.TrimSpace(body)) > 0 && body[0] < 0xEF {
				if err := json.Unmarshal(body, want); err != nil || !reflect.DeepEqual(got, want) {
					t.Fatalf("%q was read as %+v, but is %+v, %v", body, got, want, err)
				}
			}
		}
	})
}
