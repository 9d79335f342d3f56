package http

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

const (
	withTexts    = `{"secret":"crane","clue":" A crane\nlifts <b>\u202e","note":"NOTED \"it\"\r\n\u0000twice","link":"https://example.com/LINKED","hints":false}`
	beforeTheEnd = `{"clue":"A ____ lifts <b>","note":null,"link":null,"hints":false}`
	atTheEnd     = `{"clue":"A ____ lifts <b>","note":"NOTED \"it\"\ntwice","link":"https://example.com/LINKED"}`
)

func TestADailysNoteWaitsForTheEnd(t *testing.T) {
	onEachStore(t, withKey, func(s *site) {
		ada, bob := s.newPerson("Ada"), s.newPerson("Bob")
		s.schedule("2030-06-15", withTexts).want(200, atTheEnd)
		game := ada.begin(ada.ask("GET /puzzles/daily", "").want(200, beforeTheEnd).text("id"))
		ada.miss(game, 1).want(200, beforeTheEnd)
		ada.ask("POST "+game+"/hints", "").refused(409, "hints_not_allowed")
		tag := ada.win(game, 1).want(200, atTheEnd).header.Get("ETag")
		ada.ask("GET /puzzles/daily", "").want(200, atTheEnd)
		ada.ask("GET /players/me/games", "").wantEach("games", "link", "https://example.com/LINKED")
		bob.ask("GET /puzzles/daily", "").want(200, beforeTheEnd)

		s.schedule("2030-06-15", `{"secret":"crane","note":"MENDED"}`).want(200, `{"clue":null,"hints":true}`)
		ada.ask("GET "+game, "", "If-None-Match: "+tag).want(200, `{"note":"MENDED","link":null}`)
		s.schedule("2030-06-15", `{"secret":"moist","clue":"damp","note":"MOISTURE","replace":true}`)
		ada.ask("GET /puzzles/daily", "").want(200, `{"clue":"A ____ lifts <b>","note":null}`)
	})
}

func TestTextsThatAreRefused(t *testing.T) {
	s := newSite(t, withKey)
	for field, values := range map[string][]string{
		"clue": {strings.Repeat("é", 201)}, "note": {strings.Repeat("é", 1001)},
		"link": {"javascript:alert(1)", "example.com", "//example.com", "https://", "data:text/html,x", "https://example.com/" + strings.Repeat("x", 2000)},
	} {
		for _, value := range values {
			s.schedule("2030-06-15", fmt.Sprintf(`{"secret":"crane",%q:%q}`, field, value)).invalid(field)
		}
	}
	ada := s.newPerson("Ada")
	ada.ask("POST /puzzles", `{"secret":"crane","link":"https://example.com"}`).invalid("link")
	ada.ask("POST /puzzles", `{"clue":"a bird"}`).invalid("clue")
}

func TestAChallengesNoteGoesWithIt(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ada, bob := s.newPerson("Ada"), s.newPerson("Bob")
		puzzle := ada.ask("POST /puzzles", `{"secret":"crane","clue":"a bird","note":"NOTED"}`).want(201, `{"clue":"a bird","note":null}`).text("id")
		ada.ask("GET /players/me/puzzles", "").wantEach("puzzles", "note", "NOTED")
		game := bob.begin(puzzle)
		bob.resign(game).want(200, `{"clue":"a bird","note":"NOTED","link":null}`)
		ada.ask("DELETE /players/me", "")
		bob.ask("GET "+game, "").want(200, `{"note":null}`)
	})
}

func TestAVoidDayBreaksNoStreak(t *testing.T) {
	onEachStore(t, withKey, func(s *site) {
		loser, absent, winner := s.newPerson("Ann"), s.newPerson("Ben"), s.newPerson("Cy")
		for _, each := range []person{loser, absent, winner} {
			each.win(each.begin(s.daily("")), 1)
		}
		s.advanceClock(aDay)
		loser.resign(loser.begin(s.daily("")))
		winner.win(winner.begin(s.daily("")), 1)
		s.advanceClock(aDay)
		loser.win(loser.begin(s.daily("")), 1)
		wantStreaks := func(want string) {
			s.Helper()
			var got []any
			for _, each := range []person{loser, absent, winner} {
				got = append(got, each.ask("GET /players/me/stats", "").json()["daily"].(map[string]any)["current_streak"])
			}
			if fmt.Sprint(got) != want {
				s.Errorf("the streaks are %v, want %s", got, want)
			}
		}
		wantStreaks("[1 0 2]")
		s.callAsOperator("PUT /admin/dailies/en/2030-06-16/void", "").want(204, `{}`)
		s.entry("2030-06-16").want(200, `{"void":true}`)
		wantStreaks("[2 1 2]")
		s.callAsOperator("DELETE /admin/dailies/en/2030-06-16/void", "").want(204, `{}`)
		wantStreaks("[1 0 2]")
	})
}

func TestAReplacedWordIsRemembered(t *testing.T) {
	onEachStore(t, withKey, func(s *site) {
		s.schedule("2030-06-15", `{"secret":"tiger"}`)
		for i, secret := range []string{"crane", "moist", "zebra"} {
			s.schedule("2030-06-15", `{"replace":true,"secret":"`+secret+`"}`).want(200, `{}`)
			for range 2 - i {
				s.newPerson("Ada").begin(s.daily(""))
			}
		}
		s.entry("2030-06-15").want(200, `{"secret":"ZEBRA","begun":3}`).wantColumn("CRANE 2, MOIST 1", "replaced", "secret", "begun")
		s.callAsOperator("POST /admin/word-checks", `{"words":["crane","tiger"]}`).wantColumn("[2030-06-15], []", "words", "dates")
	})
}

func TestAChangeCountsEveryGameThatHasTheOldWord(t *testing.T) {
	onEachStore(t, withKey, func(s *site) {
		other := s.replica()
		players := []person{s.newPerson("Ann"), s.newPerson("Ben"), s.newPerson("Cy").at(other), s.newPerson("Di").at(other)}
		for round := range 20 {
			date := noon.AddDate(0, 0, -round).Format(time.DateOnly)
			s.schedule(date, `{"secret":"crane"}`)
			daily, games := s.daily("date="+date), make([]string, len(players))
			var change reply
			concurrently(len(players)+1, func(i int) reply {
				if i == len(players) {
					change = s.schedule(date, fmt.Sprintf(`{"secret":"moist","replace":%t}`, round%2 == 0))
				} else {
					games[i] = players[i].begin(daily)
				}
				return reply{}
			})
			old := 0.0
			for _, game := range games {
				if s.secretOf(game) == "CRANE" {
					old++
				}
			}
			if change.status != 409 && change.json()["begun"] != old {
				s.Errorf("%v games have the old word, and the change gave %s", old, change.body)
			}
		}
	})
}

func TestTheAudience(t *testing.T) {
	onEachStore(t, withKey, func(s *site) {
		ann, ben := s.newPerson("Ann"), s.newPerson("Ben")
		ann.resign(ann.begin(s.daily("")))
		ben.resign(ben.begin(s.daily("language=es")))
		s.advanceClock(100 * aDay)
		ben.resign(ben.begin(s.daily("date=2030-09-01"))) // from the archive
		for _, each := range []person{ann, ben} {
			each.win(each.begin(s.daily("")), 1)
		}
		const audience = "GET /admin/audience?language=en&from=2030-09-22&to=2030-09-23"
		s.callAsOperator(audience, "").wantColumn("2030-09-22 0 0 0, 2030-09-23 2 1 1", "days", "date", "players", "new", "returning")
		if sheet := s.callAsOperator(audience, "", "Accept: text/csv").body; sheet != "\ufeffdate,players,new,returning\r\n2030-09-22,0,0,0\r\n2030-09-23,2,1,1\r\n" {
			s.Errorf("the file is %q", sheet)
		}
	})
}

func TestAPasteIsReadForTheEditor(t *testing.T) {
	s := newSite(t, withKey)
	s.callAsOperator("POST /admin/sheets", object("text", "Date\tDaily\tClue\n16/06/2030\tcrane\ta bird\n\n18/06/2030\tmangoo")).
		wantColumn("crane 0 2030-06-16 a bird, mangoo 2 2030-06-18 <nil>", "rows", "word", "position", "date", "clue")
	s.callAsOperator("POST /admin/sheets", object("text", numberedWords(401))).invalid("text")
}
