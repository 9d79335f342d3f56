package http

import (
	"fmt"
	"strings"
	"testing"

	"fivesix/internal/calendar"
	"fivesix/internal/puzzles"
	"fivesix/internal/services"
)

// The sites' clocks start at noon UTC on 2030-06-15, when that date and the next are open.

func (s *site) schedule(date, body string) reply {
	s.Helper()
	return s.callAsOperator("PUT /admin/dailies/en/"+date, body)
}

// entry returns one date of the English schedule.
func (s *site) entry(date string) reply {
	s.Helper()
	listed := s.callAsOperator("GET /admin/dailies?from="+date+"&to="+date, "").want(200, `{}`)
	listed.body = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(listed.body), `{"dailies":[`), "]}")
	return listed
}

func TestAScheduledWordIsHiddenUntilItsDayAndThenPlayed(t *testing.T) {
	onEachStore(t, withKey, func(s *site) {
		s.entry("2030-06-20").want(200, `{"secret":null,"scheduled":false,"number":1997,"opens_at":"2030-06-19T10:00:00Z"}`)
		s.schedule("2030-06-20", `{"secret":" crane "}`).want(200, `{"date":"2030-06-20","secret":"CRANE","scheduled":true,"begun":0}`)

		other := s.replica()
		other.setClock("2030-06-19T09:59:59Z")
		ann := other.newPerson("Ann")
		id := puzzles.DailyID("en", calendar.DayOf(noon)+5, 1).String()
		for _, request := range []string{"GET /puzzles/daily?date=2030-06-20", "GET /puzzles/" + id, "GET /puzzles/" + id + "/results", "DELETE /puzzles/" + id} {
			ann.ask(request, "").refused(404, "puzzle_not_found")
		}
		ann.ask("POST /games", object("puzzle_id", id)).refused(404, "puzzle_not_found")

		other.setClock("2030-06-19T10:00:00Z")
		ann.ask("GET /puzzles/daily?date=2030-06-20", "").want(200, fmt.Sprintf(`{"id":%q,"secret_from":null,"dictionary":true}`, id))
		ann.guess(ann.begin(id), "crane", ann.bearer()).want(200, `{"status":"win"}`)
		s.entry("2030-06-20").want(200, `{"begun":1,"played":1,"won":1}`)
	})
}

func TestAnEmergencyChangeSparesGamesThatHaveBegun(t *testing.T) {
	onEachStore(t, withKey, func(s *site) {
		s.schedule("2030-06-15", `{"secret":"crane"}`).want(200, `{}`)
		other := s.replica()
		ann, ben, cy := other.newPerson("Ann"), other.newPerson("Ben"), other.newPerson("Cy")
		id := other.daily("date=2030-06-15")
		early := ann.begin(id)

		s.schedule("2030-06-15", `{"secret":"moist"}`).refused(409, "puzzle_in_play")
		s.callAsOperator("DELETE /admin/dailies/en/2030-06-15", "").refused(409, "puzzle_in_play")
		s.callAsOperator("DELETE /admin/dailies/en/2030-06-15", `{"replace":false}`).refused(409, "puzzle_in_play")
		s.schedule("2030-06-15", `{"secret":"crane"}`).want(200, `{"begun":1,"played":0}`)
		s.schedule("2030-06-15", `{"secret":"moist","replace":true}`).want(200, `{"secret":"MOIST"}`)
		ann.guess(early, "crane", ann.bearer()).want(200, `{"status":"win"}`)
		ben.ask("POST "+ben.begin(id)+"/resign", "").want(200, `{"secret":"MOIST"}`)

		if cleared := s.callAsOperator("DELETE /admin/dailies/en/2030-06-15?replace=true", ""); cleared.status != 204 {
			s.Errorf("got %d %s", cleared.status, cleared.body)
		}
		s.callAsOperator("DELETE /admin/dailies/en/2030-06-15", `{"replace":true}`).want(204, `{}`)
		drawn := s.entry("2030-06-15").want(200, `{"scheduled":false,"begun":2,"played":2,"won":1}`).text("secret")
		if got := s.secretOf(cy.begin(id)); got != drawn || got == "MOIST" {
			s.Errorf("the word is %s, and the schedule says %s", got, drawn)
		}
		ann.ask("GET /puzzles/"+id+"/results", "").want(200, `{"played":2,"won":1}`)
		for _, action := range []string{`"set a daily's word"`, `"cleared a daily's word"`, `"date":"2030-06-15"`} {
			if !strings.Contains(s.logs.String(), action) {
				s.Errorf("the log lacks %s", action)
			}
		}
	})
}

func TestADateThatIsClearedAheadHasNoWord(t *testing.T) {
	onEachStore(t, withKey, func(s *site) {
		for _, date := range []string{"2030-07-01", "2030-07-02"} { // the operator may repeat a word
			s.schedule(date, `{"secret":"crane"}`).want(200, `{}`)
		}
		for range 2 {
			if cleared := s.callAsOperator("DELETE /admin/dailies/EN/2030-07-01", ""); cleared.status != 204 {
				s.Errorf("got %d %s", cleared.status, cleared.body)
			}
		}
		if lines := strings.Count(s.logs.String(), "cleared"); lines != 1 {
			s.Errorf("one change has %d lines in the log", lines)
		}
		s.entry("2030-07-01").want(200, `{"secret":null,"scheduled":false}`)
		s.entry("2030-07-02").want(200, `{"secret":"CRANE","scheduled":true}`)
	})
}

func TestAWordFromOutsideTheAnswersCanBeWonAndReviewed(t *testing.T) {
	s := newSite(t, withKey, withEnglish(t, "crane,slate", "tests,bests,jests,vests,zests"))
	s.schedule("2030-06-15", `{"secret":"zelda"}`).refused(422, "invalid_secret")
	for date, day := range map[string]struct {
		body, secret string
		known        bool
	}{
		"2030-06-14": {`{"secret":"zests"}`, "zests", true},
		"2030-06-15": {`{"secret":"zelda","dictionary":false}`, "zelda", false},
	} {
		s.schedule(date, day.body).want(200, `{}`)
		ann := s.newPerson("Ann")
		game, known := ann.begin(s.daily("date="+date)), fmt.Sprintf(`{"secret_known":%t}`, day.known)
		ann.guess(game, "tests", ann.bearer()).want(200, `{}`)
		if hint := ann.ask("POST "+game+"/hints", `{"vocabulary":"familiar"}`).want(200, known); day.known && hint.json()["remaining"] == 0.0 {
			t.Errorf("no word remains in %s", hint.body)
		}
		ann.guess(game, day.secret, ann.bearer()).want(200, `{"status":"win"}`)
		ann.ask("GET "+game+"/analysis", "").want(200, known)
	}
}

func TestTheScheduleRefusesWhatCannotBePlayed(t *testing.T) {
	s := newSite(t, withKey)
	for _, date := range []string{"2030-02-30", "2024-12-31", "2029-06-01", "2041-01-01"} {
		s.schedule(date, `{"secret":"crane"}`).invalid("date")
	}
	s.schedule("2030-07-01", `{}`).invalid("secret")
	s.schedule("2030-07-01", `{"secret":"cranes"}`).refused(422, "invalid_secret")
	s.callAsOperator("PUT /admin/dailies/xx/2030-07-01", `{"secret":"crane"}`).invalid("language")
	s.callAsOperator("DELETE /admin/dailies/en/2030-07-01?replace=please", "").invalid("replace")
	s.callAsOperator("GET /admin/dailies?from=2030-01-01&to=2031-06-01", "").invalid("to")
	s.callAsOperator("POST /admin/word-checks", `{"words":[`+strings.Repeat(`"a",`, 400)+`"a"]}`).invalid("words")
}

func TestADailyOfAWithdrawnLanguageCannotBeBegun(t *testing.T) {
	s := newSite(t, Config{})
	french := s.daily("language=fr")
	english := s.replica(func(c *services.Config) { c.Catalog.Languages, _ = c.Catalog.Languages.Only([]string{"en"}) })
	english.newPerson("Ann").ask("POST /games", object("puzzle_id", french)).refused(404, "puzzle_not_found")
}

func TestWordsAreCheckedBeforeTheyAreScheduled(t *testing.T) {
	s := newSite(t, withKey)
	s.schedule("2030-07-02", `{"secret":"crane"}`).want(200, `{}`)
	s.schedule("2030-07-01", `{"secret":"crane"}`).want(200, `{}`)
	s.callAsOperator("POST /admin/word-checks", `{"words":["Crane ","mnago","bitch"]}`).want(200, `{"words":[
		{"secret":"CRANE","fault":null,"secret_from":"answers","blocked":false,"dates":["2030-07-01","2030-07-02"]},
		{"secret":"MNAGO","fault":null,"secret_from":"anything","blocked":false,"dates":[]},
		{"secret":"BITCH","fault":null,"secret_from":"guesses","blocked":true,"dates":[]}]}`)
	if short := s.callAsOperator("POST /admin/word-checks", `{"words":["cat"]}`); !strings.Contains(short.body, `"secret":null,"fault":"`) {
		t.Errorf("got %s", short.body)
	}
}

func TestASiteHasItsOwnNameAddressAndFirstDaily(t *testing.T) {
	usual := newSite(t, Config{})
	usual.call("GET /site", "").want(200, `{"name":"Fivesix","url":null,"first_daily":"2025-01-01"}`)
	early := usual.newPerson("Ann")
	earlyGame := early.begin(usual.daily("date=2030-06-13"))

	config := withKey
	config.Site.URL = "https://example.com/puzzle"
	s := newSite(t, config, func(c *services.Config) {
		c.Store, c.Catalog.Name, c.Catalog.Dailies = usual.config.Store, `The "Bee" \ <b>`, calendar.SeriesFrom(calendar.DayOf(noon)-1)
	})
	s.call("GET /site", "").want(200, `{"name":"The \"Bee\" \\ <b>","url":"https://example.com/puzzle","first_daily":"2030-06-14"}`)
	s.call("GET /puzzles/daily?date=2030-06-13", "").refused(404, "puzzle_not_found")
	s.entry("2030-06-14").want(200, `{"number":1}`)
	s.callAsOperator("GET /admin/dailies?from=2030-06-01&to=2030-06-13", "").want(200, `{"dailies":[]}`)

	ann := person{s, early.token}
	made := ann.ask("POST /games", object("puzzle_id", s.daily("date=2030-06-15"))).want(201, `{"puzzle_number":2}`)
	made.wantHeader("Location", "https://example.com/puzzle/games/"+made.text("id"))
	ann.resign("/games/"+made.text("id")).want(200, `{"share":"The \"Bee\" \\ <b> 2 X/6"}`)
	ann.resign(earlyGame).want(200, `{"share":"The \"Bee\" \\ <b> 2030-06-13 X/6"}`)
	challenge := ann.ask("POST /puzzles", "")
	challenge.wantHeader("Location", "https://example.com/puzzle/puzzles/"+challenge.text("id"))
}
