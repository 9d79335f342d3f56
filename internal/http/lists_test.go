package http

import (
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"fivesix/internal/services"
	"fivesix/internal/store/storetest"
)

const spellings = "cat, dog, necessary, separate, beautiful, definitely, friend, rhythm, because, Wednesday"

func listOf(text string, more ...string) string {
	return "{" + strings.Join(append(more, fmt.Sprintf(`"name":"Week 12","extends":"en","text":%q`, text)), ",") + "}"
}

// makeList returns the list's code.
func (p person) makeList(text string, more ...string) string {
	p.Helper()
	return p.ask("POST /lists", listOf(text, more...)).want(201, `{}`).text("code")
}

// nextOf begins the player's next word of a list.
func (p person) nextOf(code string) string {
	p.Helper()
	return p.practise(`{"no_repeats":true,"language":"` + code + `"}`)
}

// catchUp does what a replica does within a second.
func (s *site) catchUp() {
	s.advanceClock(time.Second)
	storetest.Want(s, s.services.Library.Refresh(s.Context()), nil)
}

func numberedWords(count int) string {
	words := make([]string, count)
	for i := range words {
		words[i] = "q" + strings.Map(func(digit rune) rune { return digit - '0' + 'm' }, fmt.Sprint(i))
	}
	return strings.Join(words, "\n")
}

func TestAPupilWorksThroughAList(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		teacher, pupil := s.newPerson("Ms Lee"), s.newPerson("Ada").at(s.replica())
		code := teacher.ask("POST /lists", listOf(spellings+", ice cream")).
			want(201, `{"name":"Week 12","word_count":10,"hints":false,"skipped":[{"entry":"ice cream","reason":"has_space","line":1}]}`).text("code")
		pupil.call("GET /languages/"+strings.ToUpper(code), "").want(200, `{"name":"Week 12","word_lengths":[3,6,7,8,9,10],"built_in":false,"author_sees_plays":true}`)
		pupil.call("GET /languages/es", "").want(200, `{"built_in":true}`)
		s.call("GET /languages", "").wantEach("languages", "code", "de", "en", "es", "fr", "it", "nl", "pl", "pt")

		pupil.nextOf(code) // a word that is left unplayed comes again
		had := map[string]bool{}
		for played := range 10 {
			pupil.ask("GET /lists/"+code+"/progress", "").want(200, fmt.Sprintf(`{"word_count":10,"played":%d,"won":%d}`, played, max(0, played-1)))
			game := pupil.nextOf(code)
			had[s.secretOf(game)] = true
			if played == 0 {
				pupil.ask("POST "+game+"/hints", "").refused(409, "hints_not_allowed")
				pupil.resign(game)
			} else {
				pupil.win(game, 1)
			}
		}
		if len(had) != 10 {
			s.Errorf("the words were %v", had)
		}
		pupil.ask("GET /players/me/stats?language="+code, "").want(200, `{}`)
	})
}

func TestALengthWithNoDictionaryTakesAnyLetters(t *testing.T) {
	s := newSite(t, Config{})
	ada := s.newPerson("Ada")
	long := ada.practise(`{"dictionary":true,"language":"` + ada.makeList("embarrassment") + `"}`)
	s.guess(long, "embarassmentt", ada.bearer()).want(200, `{"dictionary":false,"attempts_left":5}`)
	short := ada.nextOf(ada.makeList("friend"))
	s.guess(short, "freind", ada.bearer()).refused(422, "not_valid_word")
	s.guess(short, "garden", ada.bearer()).want(200, `{"dictionary":true}`)
}

func TestAListWorksWhereverALanguageDoes(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		teacher, ada := s.newPerson("Ms Lee"), s.newPerson("Ada")
		code := teacher.makeList("accidentally\tI accidentally fell.")
		const fields = `{"word_length":12,"clue":"I ____ fell.","hints":false}`
		language := object("language", code)
		s.call("POST /games", language).want(201, fields)
		ada.ask("POST /puzzles", language).want(201, fields)
		_, games := s.runRace(language, ada)
		ada.ask("GET "+games[0], "").want(200, fields)

		group := teacher.createGroup(`{"name":"Class 4","spectator":true,"language":"` + code + `"}`)
		ada.join(group.code)
		daily := ada.begin(ada.ask("GET /puzzles/daily?language="+code, "").want(200, fields).text("id"))
		s.guess(daily, "accidentilly", ada.bearer()).want(200, fields)
		teacher.ask("GET "+group.path+"/days/2030-06-15", "").wantEach("members", "guesses", []any{"ACCIDENTILLY"})
		ada.ask("GET "+group.path+"/days/2030-06-15", "").wantEach("members", "guesses", nil)
	})
}

func TestReplacingAListChangesNoGame(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		teacher, other := s.newPerson("Ms Lee"), s.replica()
		ada := s.newPerson("Ada").at(other)
		code := teacher.makeList("said - spoke", `"hints":true`)
		finished, inPlay := ada.nextOf(code), ada.begin(other.daily("language="+code))
		other.guess(finished, "sand", ada.bearer())
		ada.resign(finished)
		review, hint := ada.ask("GET "+finished+"/analysis", "").want(200, `{}`).body, ada.ask("POST "+inPlay+"/hints", "").want(200, `{}`)
		if hint.json()["suggestion"] == "SAID" {
			s.Errorf("the first hint is %s", hint.body)
		}

		teacher.ask("PUT /lists/"+code, `{"name":"Week 13","words":[{"word":"tiger"}]}`).want(200, `{"extends":"en","word_count":1}`)
		other.catchUp()
		ada.ask("POST /games", object("language", code)).want(201, `{"word_length":5,"clue":null,"hints":false}`)
		ada.ask("GET "+finished+"/analysis", "").want(200, review)
		ada.ask("POST "+inPlay+"/hints", "").want(200, hint.body)
		other.guess(inPlay, "siad", ada.bearer()).refused(422, "not_valid_word")
		other.guess(inPlay, "said", ada.bearer()).want(200, `{"status":"win","clue":"spoke"}`)
	})
}

func TestAListIsItsAuthorsAlone(t *testing.T) {
	s := newSite(t, Config{})
	teacher, ada := s.newPerson("Ms Lee"), s.newPerson("Ada")
	code := teacher.makeList("zorbs, crane")
	for _, request := range []string{"GET /lists/" + code, "PUT /lists/" + code, "DELETE /lists/" + code, "GET /lists/" + code + "/report", "GET /lists/%00", "GET /languages/list-aaaaaaaaa%00"} {
		ada.ask(request, listOf("cat")).refused(404, "list_not_found")
	}
	// A secret that is chosen shows nothing of the list, and its game is not the author's to see.
	for secret, dictionary := range map[string]bool{"zorbs": false, "zorbz": false, "crane": true, "moist": true} {
		made := ada.ask("POST /games", `{"language":"`+code+`","secret":"`+secret+`"}`).want(201, fmt.Sprintf(`{"secret_from":null,"dictionary":%t}`, dictionary))
		ada.resign(made.header.Get("Location"))
	}
	teacher.ask("GET /lists/"+code+"/report", "").want(200, `{"plays":[]}`)
}

func TestAListsReport(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		teacher, ada := s.newPerson("Ms Lee"), s.newPerson("Åda")
		code := teacher.makeList("friend")
		report, daily := "GET /lists/"+code+"/report", s.daily("language="+code)
		ada.ask("POST /games", `{"puzzle_id":"`+daily+`","if_guess_valid":"freind"}`).refused(422, "not_valid_word")
		game := ada.begin(daily)
		for _, guess := range []string{"frend", "freind", "frined", "garden", "friend"} {
			s.guess(game, guess, ada.bearer())
		}
		s.advanceClock(13 * time.Hour)
		bob := s.newPerson("=1+1")
		bob.nextOf(code)
		s.guess(bob.nextOf(code), "garden", bob.bearer())
		s.advanceClock(2 * aDay)
		s.sweep()

		teacher.ask(report, "").wantColumn("=1+1 FRIEND incomplete [GARDEN] [], Åda FRIEND win [GARDEN FRIEND] [FREIND FRINED]", "plays", "name", "word", "status", "guesses", "refused")
		teacher.ask(report+"?from=2030-06-15&to=2030-06-15", "").wantEach("plays", "player_id", ada.id())
		teacher.ask(report+"?from=2030-06-15&to=2030-06-15&time_zone=America/Chicago", "").wantEach("plays", "player_id", bob.id(), ada.id())
		teacher.ask(report+"?from=2030-06-15", "").invalid("to")
		sheet := teacher.ask(report, "", "Accept: text/csv").wantHeader("Content-Type", "text/csv; charset=utf-8").body
		if !strings.HasPrefix(sheet, "\ufeffname,word,") || !strings.Contains(sheet, "\r\n'=1+1,FRIEND,incomplete,1,") || !strings.Contains(sheet, "\r\nÅda,FRIEND,win,2,GARDEN FRIEND,FREIND FRINED,") {
			s.Errorf("the file is %q", sheet)
		}
		ada.ask("GET /players/me/export", "").wantEach("refusals", "refused", []any{"FREIND", "FRINED"})
		bob.ask("DELETE /players/me", "")
		teacher.ask(report, "").wantEach("plays", "name", "Åda")
	})
}

func TestAListGoesWithItsAuthor(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		for _, request := range []string{"DELETE /lists/CODE", "DELETE /players/me"} {
			teacher, ada := s.newPerson("Ms Lee"), s.newPerson("Ada")
			code := teacher.makeList("necessary")
			teacher.ask("GET /players/me/lists", "").wantEach("lists", "code", code)
			teacher.ask("GET /players/me/export", "").wantColumn("[map[clue:<nil> spelling:necessary word:NECESSARY]]", "lists", "words")
			daily, game := s.daily("language="+code), ada.nextOf(code)

			teacher.ask(strings.Replace(request, "CODE", code, 1), "").want(204, `{}`)
			s.catchUp()
			s.call("GET /languages/"+code, "").refused(404, "list_not_found")
			s.call("GET /puzzles/"+daily, "").refused(404, "puzzle_not_found")
			s.call("POST /games", object("language", code)).invalid("language")
			ada.win(game, 1)
		}
	})
}

func TestTheLimitsOfLists(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ada, key := s.newPerson("Ada"), randomKey()
		code := ada.ask("POST /lists", listOf(numberedWords(2000)), key).want(201, `{"word_count":2000}`).text("code")
		ada.ask("POST /lists", listOf(numberedWords(2000)), key).want(201, object("code", code))
		ada.ask("POST /lists", listOf("cat"), key).refused(422, "idempotency_key_reused")
		ada.ask("POST /lists", listOf(numberedWords(2001))).invalid("text")
		ada.ask("POST /lists", listOf("a, b4")).refused(422, "no_playable_words")
		ada.ask("POST /lists", `{"name":"x","words":[{"word":"cat","clue":"`+strings.Repeat("é", 201)+`"}]}`).invalid("words[0].clue")
		ada.ask("POST /lists", `{"name":"x","words":["cat"]}`).invalid("words[0]")
		ada.ask("POST /lists", `{"name":"x","extends":"`+code+`","text":"cat"}`).invalid("extends")
		ada.ask("POST /lists", `{"text":"cat"}`).invalid("name")
		s.call("POST /list-previews", `{"text":"a"}`).want(200, `{"words":[],"skipped":[{"entry":"a","reason":"too_short","line":1}]}`)

		for range 97 {
			ada.makeList("cat")
		}
		if got := concurrently(4, func(int) reply { return ada.ask("POST /lists", listOf("cat")) }); !maps.Equal(got, map[int]int{201: 2, 409: 2}) {
			s.Errorf("the statuses are %v", got)
		}
	})
}

func TestPlayersListsCanBeTurnedOff(t *testing.T) {
	s := newSite(t, Config{})
	teacher := s.newPerson("Ms Lee")
	code, off := teacher.makeList("cat"), s.replica(func(c *services.Config) { c.Catalog.NoPlayerLists = true })
	off.call("GET /site", "").want(200, `{"player_lists":false}`)
	teacher.at(off).ask("POST /lists", listOf("cat")).refused(403, "forbidden")
	off.call("POST /games", object("language", code)).invalid("language")
	teacher.at(off).ask("DELETE /lists/"+code, "").want(204, `{}`)
}
