package http

import (
	"fmt"
	"reflect"
	"testing"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/store"
	"fivesix/internal/store/storetest"
)

const noGames = `{"played":0,"won":0,"distribution":[0,0,0,0,0,0],"current_streak":0,"max_streak":0}`

func (p person) stats(query string) reply {
	p.Helper()
	return p.ask("GET /players/me/stats?"+query, "")
}

// wantStreak checks the dailies' streaks as seen from a time zone.
func (p person) wantStreak(zone string, current, best int) {
	p.Helper()
	daily, _ := p.stats("time_zone="+zone).want(200, `{}`).json()["daily"].(map[string]any)
	if got, want := fmt.Sprint(daily["current_streak"], daily["max_streak"]), fmt.Sprint(current, best); got != want {
		p.Errorf("at %v in %s the current and best streaks are %s, want %s", p.config.Clock(), zone, got, want)
	}
}

func (p person) winToday(zone string) {
	p.Helper()
	p.win(p.begin(p.daily("time_zone="+zone)), 1)
}

func TestNoGamesGivesZeros(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ada := s.newPerson("Ada")
		ada.stats("").want(200, `{"daily":`+noGames+`,"practice":`+noGames+`}`)
		ada.miss(ada.begin(s.daily("")), 1)
		ada.miss(ada.practise(""), 1)
		ada.win(ada.practise(crane), 1)
		ada.resign(ada.practise(crane))
		ada.win(ada.begin(ada.challenge(crane)), 1)
		ada.win(ada.practise(`{"language":"es"}`), 1)
		ada.stats("").want(200, `{"daily":`+noGames+`,"practice":`+noGames+`}`)
		ada.stats("language=ES").want(200, `{"practice":{"played":1,"won":1,"distribution":[1,0,0,0,0,0],"current_streak":1,"max_streak":1}}`)
		ada.stats("language=xx").invalid("language")
		ada.stats("time_zone=Mars/Olympus").invalid("time_zone")
	})
}

func TestAStreakCrossesAClockChange(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		for _, times := range [][]string{
			{"2030-03-09T23:59:00-05:00", "2030-03-10T00:01:00-05:00", "2030-03-11T00:01:00-04:00"}, // a day of 23 hours
			{"2030-11-02T00:01:00-04:00", "2030-11-03T23:59:00-05:00", "2030-11-04T23:59:00-05:00"}, // one of 25
		} {
			s.setClock(times[0])
			ada := s.newPerson("Ada")
			for i, now := range times {
				s.setClock(now)
				ada.wantStreak("America/New_York", i, i)
				ada.winToday("America/New_York")
			}
			ada.wantStreak("America/New_York", 3, 3)
		}
	})
}

func TestAMissedDayEndsAStreakForGood(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ada := s.newPerson("Ada")
		for range 3 {
			ada.winToday("UTC")
			s.advanceClock(aDay)
		}
		s.setClock("2030-06-18T23:59:59Z")
		ada.wantStreak("UTC", 3, 3)
		s.advanceClock(time.Second)
		ada.wantStreak("UTC", 0, 3)
		ada.wantStreak("America/Lima", 3, 3) // where it is still the 18th

		s.setClock("2030-06-19T12:00:00Z")
		ada.winToday("UTC")
		ada.wantStreak("UTC", 1, 3)
		ada.win(ada.begin(s.daily("date=2030-06-18")), 4) // from the archive
		ada.stats("").want(200, `{"practice":`+noGames+`,
			"daily":{"played":5,"won":5,"distribution":[4,0,0,1,0,0],"current_streak":1,"max_streak":3}}`)
		ada.resign(ada.begin(s.daily("date=2030-06-01")))
		ada.wantStreak("UTC", 1, 3)
	})
}

func TestAGameBelongsToItsPuzzlesDate(t *testing.T) {
	const zone = "Etc/GMT%2B12" // the last on Earth, so that the date closes during the game
	onEachStore(t, Config{}, func(s *site) {
		s.setClock("2030-06-15T23:59:00-12:00")
		ada := s.newPerson("Ada")
		game := ada.begin(s.daily("time_zone=" + zone))
		s.advanceClock(2 * time.Minute)
		ada.win(game, 1).want(200, `{"puzzle_date":"2030-06-15"}`)
		ada.wantStreak(zone, 1, 1)
		ada.ask("GET /puzzles/daily?time_zone="+zone, "").want(200, `{"date":"2030-06-16","game_id":null}`)
		ada.winToday(zone)
		ada.wantStreak(zone, 2, 2)
	})
}

func TestAStreakSurvivesTravel(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ada := s.newPerson("Ada")
		ada.winToday("Pacific/Kiritimati") // the 16th, and then back to the 15th
		ada.winToday("Pacific/Honolulu")
		ada.wantStreak("Pacific/Kiritimati", 2, 2)
		ada.wantStreak("Pacific/Honolulu", 2, 2)
	})
}

func TestALossEndsAStreak(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ada, bob := s.newPerson("Ada"), s.newPerson("Bob")
		ada.winToday("UTC")
		bob.winToday("UTC")
		s.advanceClock(aDay)
		ada.miss(ada.begin(s.daily("")), 6)
		bob.resign(bob.begin(s.daily("")))
		for _, p := range []person{ada, bob} {
			p.stats("").want(200, `{"daily":{"played":2,"won":1,"distribution":[1,0,0,0,0,0],"current_streak":0,"max_streak":1}}`)
		}
		s.advanceClock(aDay)
		ada.winToday("UTC")
		ada.wantStreak("UTC", 1, 1)
	})
}

func TestPracticeStreaksAreWinsInARow(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		s = s.replica(allowVariants)
		ada := s.newPerson("Ada")
		finishedLast := ada.practise("")
		for _, step := range []func(){
			func() { ada.win(ada.practise(""), 6) },
			func() { ada.win(ada.begin(s.newPerson("Bob").challenge(crane)), 2) },
			func() { ada.win(ada.practise(`{"max_attempts":8}`), 7) },
			func() { ada.resign(ada.practise("")) },
			func() { ada.win(finishedLast, 2) },
		} {
			s.advanceClock(time.Minute)
			step()
		}
		s.advanceClock(10 * aDay)
		ada.stats("").want(200, `{"daily":`+noGames+`,
			"practice":{"played":5,"won":4,"distribution":[0,2,0,0,0,1,1],"current_streak":1,"max_streak":3}}`)
	})
}

func TestALongHistoryIsCountedWhole(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ada := s.newPerson("Ada")
		ada.storeGames(store.MaxFastOutcomes+100, func(owner store.Player, i int) store.Game {
			moves := "crane"
			if i == 49 {
				moves = "give-up"
			}
			return storetest.Played(owner, uuid.Nil, moves, time.Duration(i)*time.Second)
		})
		concurrently(8, func(int) reply {
			return ada.ask("GET /players/me/stats", "").
				want(200, `{"practice":{"played":600,"won":599,"distribution":[599,0,0,0,0,0],"current_streak":550,"max_streak":550}}`)
		})
	})
}

func TestOneRequestListsTheStatisticsOfEachLanguagePlayed(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		const list = "GET /players/me/stats/languages"
		ada := s.newPerson("Ada")
		ada.practise(`{"language":"fr"}`)
		ada.ask(list, "").want(200, `{"languages":[]}`)
		ada.ask(list+"?time_zone=Mars", "").invalid("time_zone")
		s.call(list, "").refused(401, "unauthorized")

		ada.resign(ada.practise(`{"language":"es"}`))
		ada.winToday("UTC")
		ada.win(ada.practise(""), 2)
		s.advanceClock(aDay) // the streak has lapsed only where it is already tomorrow
		for _, zone := range []string{"time_zone=UTC", "time_zone=Pacific/Kiritimati"} {
			listed := ada.ask(list+"?"+zone, "").wantEach("languages", "language", "en", "es")
			for i, code := range []string{"en", "es"} {
				for kind, want := range ada.stats(zone + "&language=" + code).json() {
					if got := listed.each("languages", kind)[i]; !reflect.DeepEqual(got, want) {
						s.Errorf("with %s, %s %s is %v, want %v", zone, code, kind, got, want)
					}
				}
			}
		}
	})
}
