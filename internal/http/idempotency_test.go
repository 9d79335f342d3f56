package http

import (
	"strings"
	"testing"
)

func TestARetryShowsTheGameAsItStood(t *testing.T) {
	s := newSite(t, Config{})
	game := s.newGame(crane)
	first := s.guess(game, "candy", `Idempotency-Key: o"ne`)
	s.guess(game, "candy", "Idempotency-Key: two").want(200, `{"attempts_left":4}`)
	s.call("POST "+game+"/resign", "")

	retry := s.guess(game, " CANDY ", `Idempotency-Key: "o\"ne"`).wantHeader("ETag", `"2"`)
	if retry.body != first.body {
		t.Errorf("%s came back as %s", first.body, retry.body)
	}
	s.guess(game, "candy", "Idempotency-Key: two").want(200, `{"status":"incomplete", "secret":null}`)
	s.call("GET "+game, "").want(200, `{"status":"game_over", "attempts_left":4}`)
}

func TestSimultaneousRetriesCountOnce(t *testing.T) {
	s := newSite(t, Config{})
	for _, word := range []string{"candy", "crane"} {
		game := s.newGame(crane)
		concurrently(16, func(int) reply { return s.guess(game, word, "Idempotency-Key: k").want(200, `{"attempts_left":5}`) })
		s.call("GET "+game, "").want(200, `{"attempts_left":5}`)
	}
}

func TestAKeyBelongsToOneWord(t *testing.T) {
	s := newSite(t, Config{})
	game := s.newGame(crane)
	s.guess(game, "zzzzz", "Idempotency-Key: k").refused(422, "not_valid_word")
	s.guess(game, "candy", "Idempotency-Key: k").want(200, `{"attempts_left":5}`)
	for _, word := range []string{"crane", "zzzzz", "no"} {
		s.guess(game, word, "Idempotency-Key: k").refused(422, "idempotency_key_reused")
	}
}

func TestKeyLimits(t *testing.T) {
	s := newSite(t, Config{})
	game, longest := s.newGame(crane), strings.Repeat("k", 255)
	s.guess(game, "candy", `Idempotency-Key: "`+longest+`"`).want(200, `{}`)
	for _, headers := range [][]string{
		{"Idempotency-Key: k" + longest}, {"Idempotency-Key: "}, {`Idempotency-Key: ""`}, {"Idempotency-Key: a", "Idempotency-Key: b"},
	} {
		s.guess(game, "candy", headers...).want(400, `{"field":"Idempotency-Key"}`)
	}
}
