package http

import (
	"fmt"
	"strings"
	"testing"

	"fivesix/internal/services"
)

func allowVariants(c *services.Config) { c.Catalog.AllowVariants = true }

func TestFiveAndSixAreTheRule(t *testing.T) {
	s := newSite(t, Config{})
	s.call("POST /games", `{"language":"FR", "word_length":5, "max_attempts":6}`).want(201, `{"language":"fr"}`)
	for field, value := range map[string]string{"word_length": "6", "max_attempts": "7", "language": `"xx"`} {
		s.call("POST /games", `{"`+field+`":`+value+`}`).want(400, `{"code":"invalid_request", "field":"`+field+`"}`)
	}
	offer := s.call("GET /languages", "").want(200, `{"max_attempts":[6]}`).body
	for _, want := range []string{`{"code":"es","name":"Español","word_lengths":[5],"keyboard_rows":["QWERTYUIOP","ASDFGHJKLÑ","ZXCVBNM"]`, `"ñ":"Ñ"`, `"É":"E"`} {
		if !strings.Contains(offer, want) {
			t.Errorf("no %s in %s", want, offer)
		}
	}
}

func TestVariants(t *testing.T) {
	s := newSite(t, Config{}, allowVariants)
	s.call("GET /languages", "").want(200, `{"max_attempts":[1,2,3,4,5,6,7,8,9,10]}`)
	for _, language := range []string{"en", "es", "fr"} {
		for length := 4; length <= 7; length++ {
			game := s.newGame(fmt.Sprintf(`{"language":%q, "word_length":%d}`, language, length))
			if secret := s.call("POST "+game+"/resign", "").json()["secret"].(string); len([]rune(secret)) != length {
				t.Errorf("%s/%d drew %s", language, length, secret)
			}
		}
	}
	for _, attempts := range []int{1, 10} {
		game := s.newGame(fmt.Sprintf(`{"secret":"kitchen", "word_length":7, "max_attempts":%d}`, attempts))
		s.guess(game, "crane").refused(422, "invalid_guess")
		for range attempts - 1 {
			s.guess(game, "chicken").want(200, `{"status":"incomplete"}`)
		}
		s.guess(game, "chicken").want(200, `{"message":"You lost! KITCHEN"}`)
	}
	s.call("POST /games", `{"secret":"garden"}`).refused(422, "invalid_secret")
	for _, option := range []string{`"word_length":2`, `"word_length":12`, `"word_length":-1`, `"word_length":5.5`, `"max_attempts":0`, `"max_attempts":11`, `"language":""`} {
		s.call("POST /games", `{`+option+`}`).want(400, `{"field":`+strings.Split(option, ":")[0]+`}`)
	}
}

func TestAccentsAreReadAlikeEverywhere(t *testing.T) {
	s := newSite(t, Config{})
	game := s.newGame(`{"language":"es", "secret":"sen\u0303or", "difficulty":"hard"}`)
	s.guess(game, "SUEÑO", "Idempotency-Key: k").want(200, `{"history":[{"guess":"SUEÑO","feedback":"CAPPP"}]}`)
	s.guess(game, `suen\u0303o`, "Idempotency-Key: k").want(200, `{"attempts_left":5}`)
	s.guess(game, "senos").want(422, `{"detail":"Guess must contain Ñ", "clue":{"demand":"at_least","letter":"Ñ","count":1}}`)
	s.guess(game, "dueño").want(422, `{"clue":{"demand":"must_be_at","letter":"S","place":1}}`)
	s.guess(game, "señór").want(200, `{"status":"win"}`)

	game = s.newGame(`{"secret":"crane", "difficulty":"ultra"}`)
	s.guess(game, "candy")
	s.guess(game, "candy").want(422, `{"clue":{"demand":"at_most","letter":"D","count":0}}`)
	s.guess(game, "canoe").want(422, `{"clue":{"demand":"must_not_be_at","letter":"A","place":2}}`)
}

func TestFrenchLigaturesAreTwoLetters(t *testing.T) {
	s := newSite(t, Config{})
	if offer := s.call("GET /languages", "").body; !strings.Contains(offer, `"expansions":{"Æ":"AE","æ":"AE","Œ":"OE","œ":"OE"}`) {
		t.Errorf("got %s", offer)
	}
	game := s.newGame(`{"language":"fr", "secret":"cœur", "dictionary":false}`)
	s.guess(game, "sœur").want(200, `{"history":[{"guess":"SOEUR","feedback":"ACCCC"}]}`)
	s.guess(game, "cœurs").refused(422, "invalid_guess")
	s.guess(game, "CŒUR").want(200, `{"status":"win"}`)
}

func TestARightToLeftList(t *testing.T) {
	s := newSite(t, Config{}, withZoo(t, "שולחן"))
	if offer := s.call("GET /languages", "").want(200, `{"default_language":"zoo"}`).body; !strings.Contains(offer, `"direction":"rtl"`) {
		t.Errorf("got %s", offer)
	}
	s.guess(s.newGame(`{"secret":"שולחן"}`), "שולחן").want(200, `{"status":"win"}`)
}

func TestAListWithNoFiveLetterWord(t *testing.T) {
	s := newSite(t, Config{}, withZoo(t, "lion", "badger"))
	drawn := map[any]bool{}
	for range 40 {
		drawn[s.call("POST /games", `{}`).want(201, `{"language":"zoo"}`).json()["word_length"]] = true
	}
	if len(drawn) != 2 {
		t.Errorf("games had the lengths %v", drawn)
	}
	s.call("POST /games", `{"word_length":6}`).want(201, `{"word_length":6}`)
	s.call("POST /games", `{"word_length":5}`).invalid("word_length")
	s.call("POST /games", `{"secret":"mole"}`).want(201, `{"word_length":4}`)
	s.call("POST /games", `{"secret":"tiger"}`).refused(422, "invalid_secret")

	today := s.call("GET /puzzles/daily?"+zooDaily(0), "").json()["word_length"]
	if yesterday := s.call("GET /puzzles/daily?"+zooDaily(1), "").json()["word_length"]; !drawn[today] || !drawn[yesterday] || today == yesterday {
		t.Errorf("two dailies have %v and %v letters", today, yesterday)
	}
}

func TestARefusalNamesTheLengthsInPlainWords(t *testing.T) {
	for want, answers := range map[string][]string{"4": {"lion"}, "4 or 6": {"lion", "badger"}, "4, 6 or 7": {"lion", "badger", "giraffe"}} {
		s := newSite(t, Config{}, withZoo(t, answers...))
		if body := s.call("POST /games", `{"word_length":5}`).body; !strings.Contains(body, "must be "+want+" in this language") {
			t.Errorf("got %s, want %s", body, want)
		}
	}
}
