package http

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// countdown is from a start at noon, which is half-way through a second, to starts_at.
const countdown = 3500 * time.Millisecond

// host returns the new race's path.
func (p person) host(options string, others ...person) string {
	p.Helper()
	race := p.ask("POST /races", options).want(201, `{"status":"waiting"}`).header.Get("Location")
	for _, each := range others {
		each.ask("POST "+race+"/join", "").want(200, `{}`)
	}
	return race
}

func (p person) gameIn(race string) string {
	p.Helper()
	return "/games/" + p.ask("GET "+race, "").text("game_id")
}

// runRace has the first racer host a race, and waits out the countdown on this site's clock.
func (s *site) runRace(options string, racers ...person) (race string, games []string) {
	s.Helper()
	race = racers[0].host(options, racers[1:]...)
	s.setClock(racers[0].ask("POST "+race+"/start", "").text("starts_at"))
	for _, each := range racers {
		games = append(games, each.gameIn(race))
	}
	return race, games
}

// at is the same player, calling another replica.
func (p person) at(replica *site) person { return person{replica, p.token} }

func TestARaceIsRunFromLobbyToPodium(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann, ben, cy := s.newPerson("Ann"), s.newPerson("Ben"), s.newPerson("<b>Cy")
		race := ann.host(`{"time_limit_seconds":60}`, ben, cy, ben)
		s.call("GET "+race, "").want(200, `{"starts_at":null,"ends_at":null,"game_id":null,"secret":null,"time_limit_seconds":60}`).
			want(200, object("host_id", ann.id())).wantColumn("Ann incomplete [], Ben incomplete [], <b>Cy incomplete []", "racers", "name", "status", "feedback")

		ben.ask("POST "+race+"/start", "").refused(403, "forbidden")
		for range 2 {
			ann.ask("POST "+race+"/start", "").want(200, `{"status":"running","starts_at":"2030-06-15T12:00:04Z","ends_at":"2030-06-15T12:01:04Z"}`)
			s.advanceClock(countdown / 2)
		}
		s.newPerson("Di").ask("POST "+race+"/join", "").refused(409, "race_started")
		ben.ask("POST "+race+"/leave", "").refused(409, "race_started")
		ben.ask("POST "+race+"/join", "").want(200, `{}`)

		s.advanceClock(10 * time.Second)
		cy.win(cy.gameIn(race), 3).want(200, `{"kind":"race","hints":false}`).want(200, object("race_id", path.Base(race)))
		s.advanceClock(1500 * time.Millisecond)
		ann.win(ann.gameIn(race), 1)
		podium := []string{"name", "status", "rank", "duration_ms"}
		cy.ask("GET "+race, "").want(200, `{"status":"running","secret":null}`).wantEach("racers", "guesses", nil, nil, nil).
			wantColumn("Ann win 2 11500, Ben incomplete <nil> <nil>, <b>Cy win 1 10000", "racers", podium...)

		word := s.secretOf(race)
		ben.miss(ben.gameIn(race), 6).want(200, object("message", "You lost! "+word))
		finished := s.call("GET "+race, "").want(200, object("secret", word)).want(200, `{"status":"finished"}`).
			wantColumn("Ann win 2 11500, Ben game_over <nil> <nil>, <b>Cy win 1 10000", "racers", podium...)
		if guesses := fmt.Sprint(finished.each("racers", "guesses")); !strings.HasPrefix(guesses, "[["+word+"] [") || strings.Count(guesses, " ") != 9 {
			s.Errorf("the guesses are %s", guesses)
		}
		for _, kind := range []string{"daily", "practice"} {
			if played := ann.ask("GET /players/me/stats", "").json()[kind].(map[string]any)["played"]; played != 0.0 {
				s.Errorf("%s has %v played", kind, played)
			}
		}
	})
}

func TestNoMoveIsTakenDuringTheCountdown(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann := s.newPerson("Ann")
		race := ann.host(`{}`)
		game := "/games/" + ann.ask("POST "+race+"/start", "").text("game_id")
		s.advanceClock(countdown - time.Millisecond)
		ann.guess(game, "audio", ann.bearer()).refused(409, "race_not_started")
		ann.ask("POST "+game+"/resign", "").refused(409, "race_not_started")
		ann.ask("POST "+game+"/hints", "").refused(409, "hints_not_allowed")
		s.advanceClock(time.Millisecond)
		ann.ask("POST "+game+"/hints", "").refused(409, "hints_not_allowed")
		ann.miss(game, 1).want(200, `{"attempts_left":5}`)
		// The replica's clock is still in the countdown.
		ann.at(s.replica()).miss(game, 1).want(200, `{"attempts_left":4}`)
	})
}

func TestALoserLearnsTheWordOnlyWhenTheRaceIsFinished(t *testing.T) {
	onEachStore(t, withKey, func(s *site) {
		ann, ben, cy := s.newPerson("Ann"), s.newPerson("Ben"), s.newPerson("Cy")
		race, games := s.runRace(`{}`, ann, ben, cy)
		held := "If-None-Match: " + ann.resign(games[0]).want(200, `{"secret":null,"message":"You lost!","resigned":true}`).header.Get("ETag")
		ben.win(games[1], 2)
		ann.ask("GET "+games[0], "", held).want(304, `{}`)
		for i, racer := range []person{ann, ben} {
			racer.ask("GET "+games[i]+"/analysis", "").refused(409, "race_not_finished")
			racer.ask("GET "+games[i]+"/definition", "").refused(409, "race_not_finished")
			racer.ask("POST "+games[i]+"/hints", "").refused(409, "game_finished")
			racer.ask("POST "+race+"/rematch", "").refused(409, "race_not_finished")
		}
		ann.ask("GET "+games[1], "").refused(404, "game_not_found")
		ann.ask("POST /games", object("puzzle_id", path.Base(race))).refused(404, "puzzle_not_found")
		ann.ask("GET /puzzles/"+path.Base(race), "").refused(404, "puzzle_not_found")
		wantListed := func(secret any) {
			s.Helper()
			ann.ask("GET /players/me/games?kind=race", "").wantEach("games", "secret", secret)
			ann.ask("GET /players/me/export", "").wantEach("games", "secret", secret)
			s.callAsOperator("GET /admin/players/"+ann.id()+"/export", "").wantEach("games", "secret", secret)
		}
		wantListed(nil)

		cy.resign(games[2])
		word := s.secretOf(race)
		wantListed(word)
		ann.ask("GET "+games[0], "", held).want(200, object("message", "You lost! "+word))
		ann.ask("GET "+games[0]+"/definition", "").want(200, object("word", word))
	})
}

func TestARaceEndsOnTimeWithNobodyThere(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann, ben := s.newPerson("Ann"), s.newPerson("Ben")
		for _, firstToAsk := range []string{"race", "game", "guess", "history"} {
			race, games := s.runRace(`{"time_limit_seconds":5}`, ann, ben)
			word := s.secretOf(race)
			s.advanceClock(5*time.Second - time.Millisecond)
			ann.miss(games[0], 1)
			s.call("GET "+race, "").want(200, `{"status":"running"}`)
			s.advanceClock(time.Millisecond)
			switch firstToAsk {
			case "game":
				ann.ask("GET "+games[0], "").want(200, object("secret", word))
			case "guess":
				ann.guess(games[0], word, ann.bearer()).refused(409, "game_finished")
			case "history":
				ann.ask("GET /players/me/games?limit=1", "").wantEach("games", "secret", word)
			}
			over := s.call("GET "+race, "").want(200, `{"status":"finished"}`).wantColumn("game_over <nil>, game_over <nil>", "racers", "status", "rank")
			s.advanceClock(time.Minute)
			ben.ask("GET "+games[1], "").want(200, `{"status":"game_over","resigned":false}`).want(200, object("finished_at", over.text("ends_at")))
		}
	})
}

func TestTheStoreSettlesADeadlineOnWhichClocksDisagree(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann, ben, cy, behind := s.newPerson("Ann"), s.newPerson("Ben"), s.newPerson("Cy"), s.replica()
		race, games := s.runRace(`{"time_limit_seconds":5}`, ann, ben, cy)
		s.advanceClock(3 * time.Second)
		ann.win(games[0], 1)
		s.advanceClock(2 * time.Second)
		behind.advanceClock(countdown + time.Second)
		cy.at(behind).miss(games[2], 1)
		ben.at(behind).win(games[1], 1)

		results := "1 3000, 2 3000, <nil> <nil>"
		s.call("GET "+race, "").want(200, `{"status":"finished"}`).wantColumn(results, "racers", "rank", "duration_ms")
		behind.guess(games[2], s.secretOf(race), cy.bearer()).refused(409, "game_finished")
		behind.call("GET "+race, "").want(200, `{"status":"finished"}`).wantColumn(results, "racers", "rank", "duration_ms")
	})
}

func TestAHostWhoGoesStrandsNobody(t *testing.T) {
	onEachStore(t, withKey, func(s *site) {
		ann, ben, cy, di := s.newPerson("Ann"), s.newPerson("Ben"), s.newPerson("Cy"), s.newPerson("Di")
		race := ann.host(`{}`, ben, cy, di)
		for range 2 {
			ann.ask("POST "+race+"/leave", "").want(204, `{}`)
		}
		ann.ask("POST "+race+"/join", "").want(200, object("host_id", ben.id())).wantColumn("Ben, Cy, Di, Ann", "racers", "name")
		ben.ask("DELETE /players/me", "").want(204, `{}`)
		s.callAsOperator("PATCH /admin/players/"+cy.id(), `{"banned":true}`).want(200, `{}`)
		di.ask("POST "+race+"/start", "").want(200, `{}`).wantColumn("Di, Ann", "racers", "name")

		empty := ann.host(`{}`)
		ann.ask("POST "+empty+"/leave", "").want(204, `{}`)
		di.ask("POST "+empty+"/join", "").refused(404, "race_not_found")
	})
}

func TestARaceDoesNotWaitForTheBannedOrTheDeleted(t *testing.T) {
	onEachStore(t, withKey, func(s *site) {
		ann, ben, cy := s.newPerson("Ann"), s.newPerson("Ben"), s.newPerson("Cy")
		race, games := s.runRace(`{}`, ann, ben, cy)
		s.callAsOperator("PATCH /admin/players/"+ben.id(), `{"banned":true}`).want(200, `{}`)
		cy.ask("DELETE /players/me", "").want(204, `{}`)
		s.call("GET "+race, "").want(200, `{"status":"running"}`)
		ann.win(games[0], 1)
		s.call("GET "+race, "").want(200, `{"status":"finished"}`).wantColumn("Ann win,  game_over", "racers", "name", "status")
	})
}

func TestASpectatorRunsARaceWithoutRacing(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		teacher := s.newPerson("Teacher")
		race := teacher.host(`{"spectator":true}`)
		teacher.ask("POST "+race+"/join", "").want(200, `{"racers":[]}`)
		teacher.ask("POST "+race+"/start", "").refused(409, "race_empty")

		class := make([]person, 55)
		for i := range class {
			class[i] = s.newPerson("Pupil")
		}
		if got := concurrently(len(class), func(i int) reply { return class[i].ask("POST "+race+"/join", "") }); got[200] != 50 || got[409] != 5 {
			s.Errorf("got %v", got)
		}
		s.newPerson("Late").ask("POST "+race+"/join", "").refused(409, "race_full")
		if racers := teacher.ask("POST "+race+"/start", "").want(200, `{"game_id":null}`).each("racers", "name"); len(racers) != 50 {
			s.Errorf("%d race", len(racers))
		}
		s.advanceClock(time.Hour)
		teacher.ask("POST "+race+"/rematch", "").want(200, `{"racers":[]}`).want(200, object("host_id", teacher.id()))
	})
}

func TestEveryoneGetsTheSameRematch(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		racers := []person{s.newPerson("Ann"), s.newPerson("Ben"), s.replica().newPerson("Cy")}
		options := `{"language":"es","difficulty":"hard","time_limit_seconds":5}`
		race, _ := s.runRace(options, racers...)
		s.advanceClock(time.Minute)
		s.newPerson("Di").ask("POST "+race+"/rematch", "").refused(403, "forbidden")

		var answers sync.Map
		concurrently(9, func(i int) reply {
			next := racers[i%3].ask("POST "+race+"/rematch", "").want(200, options)
			answers.Store(next.text("id"), true)
			return next
		})
		nextID := s.call("GET "+race, "").text("next_race_id")
		for id := range answers.Range {
			if id != nextID {
				s.Errorf("someone was sent to %s, not %s", id, nextID)
			}
		}
		next := s.call("GET /races/"+nextID, "")
		if ids := next.each("racers", "player_id"); len(ids) != 3 || slices.Index(ids, next.json()["host_id"]) != 0 || s.secretOf(nextID) == s.secretOf(race) {
			s.Errorf("the rematch is %s", next.body)
		}

		for _, each := range racers {
			each.ask("POST /races/"+nextID+"/leave", "").want(204, `{}`)
		}
		another := racers[1].ask("POST "+race+"/rematch", "").wantColumn("Ben", "racers", "name").text("id")
		racers[1].ask("POST /races/"+another+"/start", "").want(200, `{}`)
		racers[0].ask("POST "+race+"/rematch", "").refused(409, "race_started")
		s.call("GET "+race, "").want(200, object("next_race_id", another))
	})
}

func TestARaceIsNotSentAgainUntilItChanges(t *testing.T) {
	s := newSite(t, Config{})
	ann := s.newPerson("Ann")
	race, games := s.runRace(`{}`, ann)
	for _, change := range []func(){
		func() { ann.miss(games[0], 1) },
		func() { ann.ask("PATCH /players/me", `{"name":"Anne"}`) },
		func() { s.advanceClock(time.Hour) },
	} {
		held := "If-None-Match: " + s.call("GET "+race, "").header.Get("ETag")
		s.call("GET "+race, "", held).want(304, `{}`)
		ann.ask("GET "+race, "", held).want(200, `{}`) // hers has a game_id
		change()
		s.call("GET "+race, "", held).want(200, `{}`)
	}
}

func TestMakingARaceIsSafeToRepeatAndChecksItsOptions(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann, key := s.newPerson("Ann"), "Idempotency-Key: once"
		race := ann.ask("POST /races", "", key).want(201, `{"time_limit_seconds":300,"word_length":5,"max_attempts":6}`).text("id")
		concurrently(8, func(int) reply { return ann.ask("POST /races", `{}`, key).want(201, object("id", race)) })
		ann.ask("POST /races", `{"spectator":true}`, key).refused(422, "idempotency_key_reused")
		for field, value := range map[string]string{"secret": `"crane"`, "puzzle_id": `"` + anID + `"`, "language": `"xx"`, "difficulty": `"easy"`} {
			ann.ask("POST /races", fmt.Sprintf(`{%q:%s}`, field, value)).invalid(field)
		}
		for _, seconds := range []string{"4", "3601", "-1", "7.5", `"60"`} {
			ann.ask("POST /races", `{"time_limit_seconds":`+seconds+`}`).invalid("time_limit_seconds")
		}
		s.call("POST /races", "").refused(401, "unauthorized")

		s.advanceClock(time.Hour)
		for _, request := range []string{"GET %s", "GET %s/events", "POST %s/join", "POST %s/leave", "POST %s/start", "POST %s/end", "POST %s/rematch", "DELETE %s/racers/" + anID} {
			for _, id := range []string{race, anID, "unknown"} {
				ann.ask(fmt.Sprintf(request, "/races/"+id), "").refused(404, "race_not_found")
			}
		}
		if ann.ask("POST /races", "", key).want(201, `{}`).text("id") == race {
			s.Error("an expired race was given again")
		}
	})
}
