package http

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/services"
	"fivesix/internal/words"
)

// withZoo makes a list of animals the only language.
func withZoo(t *testing.T, animals ...string) func(*services.Config) {
	folder := fstest.MapFS{"zoo/answers.txt": {Data: []byte(strings.Join(animals, "\n"))}}
	catalog := addLists(t, nil, folder)
	return func(c *services.Config) { c.Catalog.Languages = catalog }
}

// addLists is a catalog with a folder's languages in it too, at any word length.
func addLists(t *testing.T, catalog words.LanguageSet, folder fstest.MapFS) words.LanguageSet {
	t.Helper()
	catalog, _, err := catalog.LoadDir(folder, func(int) bool { return true })
	if err != nil {
		t.Fatal(err)
	}
	return catalog
}

func zooDaily(daysAgo int) string {
	return "language=zoo&date=" + noon.AddDate(0, 0, -daysAgo).Format(time.DateOnly)
}

func TestWhichDatesAreOpen(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		for _, test := range []struct{ now, first, last string }{
			{"2030-06-15T09:59:59Z", "2029-06-14", "2030-06-15"},
			{"2030-06-15T10:00:00Z", "2029-06-14", "2030-06-16"}, // midnight at UTC+14
			{"2030-06-15T11:59:59Z", "2029-06-14", "2030-06-16"},
			{"2030-06-15T12:00:00Z", "2029-06-15", "2030-06-16"}, // midnight at UTC-12
		} {
			s.setClock(test.now)
			for date, step := range map[string]int{test.first: -1, test.last: 1} {
				s.call("GET /puzzles/daily?date="+date, "").want(200, object("date", date))
				edge, _ := time.Parse(time.DateOnly, date)
				s.call("GET /puzzles/daily?date="+edge.AddDate(0, 0, step).Format(time.DateOnly), "").refused(404, "puzzle_not_found")
			}
		}
		oldest := s.daily("date=2029-06-15")
		s.advanceClock(aDay)
		s.call("GET /puzzles/"+oldest, "").refused(404, "puzzle_not_found")
		s.call("GET /puzzles/"+oldest+"/results", "").refused(404, "puzzle_not_found")
		s.newPerson("").ask("POST /games", object("puzzle_id", oldest)).refused(404, "puzzle_not_found")

		s.setClock("2025-01-01T12:00:00Z")
		s.call("GET /puzzles/daily", "").want(200, `{"number":1}`)
		for _, date := range []string{"2024-12-31", "0001-01-01", "9999-12-31"} {
			s.call("GET /puzzles/daily?date="+date, "").refused(404, "puzzle_not_found")
		}
	})
}

func TestADailyIsTheSameEverywhere(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		today := s.call("GET /puzzles/daily", "").wantHeader("Cache-Control", "no-store").want(200,
			`{"date":"2030-06-15","number":1992,"language":"en","word_length":5,"max_attempts":6,"dictionary":true,"game_id":null}`)
		for _, query := range []string{"time_zone=Asia/Tokyo", "time_zone=America/Lima", "language=EN", "date=2030-06-15&time_zone=Pacific/Kiritimati"} {
			s.call("GET /puzzles/daily?"+query, "").want(200, today.body)
		}
		s.replica().call("GET /puzzles/daily", "").want(200, today.body)
		s.call("GET /puzzles/"+today.text("id"), "").want(200, today.body)
		s.call("GET /puzzles/daily?time_zone=Pacific/Kiritimati", "").want(200, `{"date":"2030-06-16","number":1993}`)
		s.call("GET /puzzles/daily?language=es", "").want(200, `{"language":"es","number":1992}`)
		for _, query := range []string{"date=2030-02-30", "date=today", "time_zone=Mars/Olympus", "time_zone=Local", "language=xx", "zone=UTC"} {
			field, _, _ := strings.Cut(query, "=")
			s.call("GET /puzzles/daily?"+query, "").invalid(field)
		}
		for _, id := range []string{uuid.NewString(), "junk"} {
			s.call("GET /puzzles/"+id, "").refused(404, "puzzle_not_found")
		}
		s.replica(withZoo(s.T, "lion")).call("GET /puzzles/daily?language=zoo", "").want(200, `{"word_length":4}`)
	})
}

func TestDailiesCannotBeComputed(t *testing.T) {
	week := func() (secrets []string) {
		s := newSite(t, Config{})
		for date := 1; date <= 7; date++ {
			secrets = append(secrets, s.secretOf(s.daily(fmt.Sprint("date=2030-06-0", date))))
		}
		return secrets
	}
	if first := week(); slices.Equal(first, week()) {
		t.Errorf("two stores both drew %v", first)
	}
}

func TestNoWordReturnsUntilTheListIsUsedUp(t *testing.T) {
	animals := []string{"CAMEL", "HORSE", "OTTER", "SHEEP", "TIGER", "WHALE", "ZEBRA"}
	onEachStore(t, Config{}, func(s *site) {
		replicas := []*site{s.replica(withZoo(s.T, animals...)), s.replica(withZoo(s.T, animals...))}
		for round := range 4 {
			query := func(i int) string { return zooDaily(round*len(animals) + i%len(animals)) }
			if round%2 == 1 { // every date on both replicas at once
				concurrently(2*len(animals), func(i int) reply {
					return replicas[i%2].call("GET /puzzles/daily?"+query(i), "").want(200, `{}`)
				})
			}
			var drawn []string
			for i := range animals {
				drawn = append(drawn, s.secretOf(replicas[i%2].daily(query(i))))
			}
			if slices.Sort(drawn); !slices.Equal(drawn, animals) {
				s.Errorf("round %d drew %v", round+1, drawn)
			}
		}
	})
}

func TestEditingAListMovesNoDaily(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		id := s.replica(withZoo(s.T, "tiger")).daily(zooDaily(0))
		grown := s.replica(withZoo(s.T, "tiger", "zebra"))
		if next := s.secretOf(grown.daily(zooDaily(1))); next != "ZEBRA" {
			s.Errorf("%s returned before the new word was used", next)
		}
		replaced := s.replica(withZoo(s.T, "horse", "camel"))
		replaced.call("GET /puzzles/daily?"+zooDaily(0), "").want(200, object("id", id))
		ada := replaced.newPerson("Ada")
		ada.guess(ada.begin(id), "tiger", ada.bearer()).want(200, `{"status":"win"}`)
	})
}

func TestOnePlayEach(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ada, daily := s.newPerson("Ada"), s.daily("")
		devices, ids := []person{ada, {s.replica(), ada.token}}, make([]string, 8)
		got := concurrently(len(ids), func(i int) reply {
			begun := devices[i%2].ask("POST /games", `{"puzzle_id":"`+daily+`","difficulty":"hard"}`)
			ids[i], _ = begun.json()["id"].(string)
			return begun
		})
		if !maps.Equal(got, map[int]int{201: 1, 200: 7}) || len(slices.Compact(ids)) != 1 {
			s.Fatalf("statuses %v for the games %v", got, ids)
		}
		ada.resign("/games/" + ids[0])
		s.advanceClock(30 * aDay)
		s.sweep()
		ada.ask("POST /games", object("puzzle_id", daily)).want(200, object("id", ids[0])).want(200, object("puzzle_id", daily)).
			want(200, `{"status":"game_over","difficulty":"hard","puzzle_date":"2030-06-15","puzzle_number":1992}`)
		ada.ask("GET /puzzles/"+daily, "").want(200, object("game_id", ids[0]))

		bob := s.newPerson("Bob")
		for field, value := range map[string]string{"secret": `"crane"`, "language": `"en"`, "dictionary": "false", "max_attempts": "6", "word_length": "5"} {
			bob.ask("POST /games", fmt.Sprintf(`{"puzzle_id":%q,%q:%s}`, daily, field, value)).invalid(field)
		}
		bob.ask("GET /puzzles/"+daily, "").want(200, `{"game_id":null}`)
		bob.ask("GET "+bob.begin(daily), "").want(200, `{"status":"incomplete","difficulty":"normal"}`)
	})
}

func TestMakingAChallenge(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ada, bob := s.newPerson("Ada"), s.newPerson("Bob")
		made := ada.ask("POST /puzzles", `{"secret":"priya","difficulty":"hard"}`).
			want(201, `{"date":null,"number":null,"dictionary":false,"difficulty":"hard","game_id":null}`)
		id := made.text("id")
		made.wantHeader("Location", "/puzzles/"+id)
		s.call("GET /puzzles/"+id, "").want(200, made.body)
		if ada.challenge(`{"secret":"priya","difficulty":"hard"}`) == id {
			s.Error("the link follows from the word, so trying words would find it")
		}
		bob.guess(bob.begin(id), "priya", bob.bearer()).want(200, `{"status":"win","difficulty":"hard"}`)
		ada.ask("POST /puzzles", `{"secret":"toolong"}`).refused(422, "invalid_secret")
		ada.ask("POST /puzzles", object("puzzle_id", id)).invalid("puzzle_id")

		for _, puzzle := range []string{ada.challenge(""), s.daily("")} { // nobody chose these words
			ada.win(ada.begin(puzzle), 2)
			ada.ask("GET /puzzles/"+puzzle+"/results", "").want(200, `{"won":1,"me":{"rank":1,"status":"win","attempts":2,"duration_ms":0,"hints_used":0}}`)
		}
	})
}

func TestShareText(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		s.setClock("2027-09-27T12:00:00Z")
		ada := s.newPerson("Ada")
		hard := ada.practise(`{"puzzle_id":"` + s.daily("") + `","difficulty":"hard"}`)
		ada.win(hard, 1).want(200, `{"share":"Fivesix 1000 1/6*\n\n🟩🟩🟩🟩🟩"}`)
		ada.resign(ada.begin(s.daily("language=es"))).want(200, `{"share":"Fivesix ES 1000 X/6"}`)
		ada.miss(ada.begin(ada.challenge(crane)), 6).want(200, object("share", "Fivesix X/6\n"+strings.Repeat("\n🟨⬛⬛⬛⬛", 6)))

		game := s.newGame(`{"secret":"crane","difficulty":"ultra"}`)
		if inPlay := s.guess(game, "candy"); strings.Contains(inPlay.body, "share") || strings.Contains(inPlay.body, "puzzle") {
			s.Errorf("fields that do not apply: %s", inPlay.body)
		}
		won := s.guess(game, "crane").want(200, `{"share":"Fivesix 2/6*\n\n🟩🟨🟨⬛⬛\n🟩🟩🟩🟩🟩"}`)
		s.call("GET "+game, "").want(200, won.body)
	})
}
