package http

import (
	"path"
	"testing"
	"time"
)

// startAndWait starts a race, and waits out its countdown.
func (p person) startAndWait(race string) {
	p.Helper()
	p.setClock(p.ask("POST "+race+"/start", "").want(200, `{}`).text("starts_at"))
}

// startAndEnd finishes a race in which nobody has played.
func (p person) startAndEnd(race string) {
	p.Helper()
	p.ask("POST "+race+"/start", "").want(200, `{}`)
	p.ask("POST "+race+"/end", "").want(200, `{"status":"finished"}`)
}

func (p person) rematch(race, body string) string {
	p.Helper()
	return "/races/" + p.ask("POST "+race+"/rematch", body).want(200, `{}`).text("id")
}

func (p person) remove(race string, racer person) reply {
	p.Helper()
	return p.ask("DELETE "+race+"/racers/"+racer.id(), "")
}

func TestASpectatorRacesOthersOnTheirOwnWord(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		teacher, ann := s.newPerson("Teacher"), s.newPerson("Ann")
		for word, from := range map[string]string{"crane": "answers", "aahed": "guesses", "priya": "anything"} {
			race := teacher.host(`{"spectator":true,"no_repeats":true,"secret":"`+word+`"}`, ann)
			teacher.ask("GET "+race, "").want(200, `{"secret":null,"chosen":true}`)
			teacher.startAndWait(race)
			ann.guess(ann.gameIn(race), word, ann.bearer()).want(200, `{"status":"win"}`).want(200, object("secret_from", from))
		}
		teacher.ask("POST /races", `{"spectator":true,"secret":"cr4ne"}`).refused(422, "invalid_secret")
		teacher.ask("POST /races", `{"spectator":false,"secret":"crane"}`).invalid("secret")
	})
}

func TestWhoeverChoseTheWordCannotRace(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		teacher, ann := s.newPerson("Teacher"), s.newPerson("Ann")
		race := teacher.host(`{"spectator":true,"secret":"crane"}`, ann)
		teacher.ask("POST "+race+"/leave", "").want(204, `{}`)
		teacher.ask("GET "+race, "").want(200, `{"spectator":false}`).want(200, object("host_id", ann.id()))
		ann.remove(race, teacher).invalid("player_id")
		teacher.ask("POST "+race+"/join", "").want(200, `{"spectator":true}`).want(200, object("host_id", teacher.id())).wantColumn("Ann", "racers", "name")

		for _, each := range []person{teacher, ann} {
			each.ask("POST "+race+"/leave", "").want(204, `{}`)
		}
		teacher.ask("POST "+race+"/join", "").refused(404, "race_not_found")
	})
}

func TestTheHostEndsARaceEarly(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann, ben, cy := s.newPerson("Ann"), s.newPerson("Ben"), s.newPerson("Cy")
		race := ann.host(`{}`, ben, cy)
		ann.ask("POST "+race+"/end", "").refused(409, "race_not_started")
		ann.startAndWait(race)
		ann.win(ann.gameIn(race), 2)
		ben.miss(ben.gameIn(race), 1)
		ben.ask("POST "+race+"/end", "").refused(403, "forbidden")
		stream := s.watch(race)
		stream.until(`"ended_by_host":false`)

		s.advanceClock(10 * time.Second)
		word := s.secretOf(race)
		concurrently(4, func(int) reply {
			return ann.ask("POST "+race+"/end", "").want(200, `{"status":"finished","ended_by_host":true}`).want(200, object("secret", word)).
				wantColumn("win 1, game_over <nil>, game_over <nil>", "racers", "status", "rank")
		})
		stream.until(`"ended_by_host":true`)
		ben.guess(ben.gameIn(race), word, ben.bearer()).refused(409, "game_finished")
		cy.ask("GET "+cy.gameIn(race), "").want(200, `{"resigned":false,"finished_at":"2030-06-15T12:00:14Z"}`).want(200, object("secret", word))
	})
}

func TestARemovedRacerIsOutForGood(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		teacher, ann := s.newPerson("Teacher"), s.newPerson("Ann")
		inLobby, justLeft, inPlay, afterwards := s.newPerson("Ben"), s.newPerson("Cy"), s.newPerson("Di"), s.newPerson("Ed")
		race := teacher.host(`{"spectator":true}`, ann, inLobby, justLeft, inPlay, afterwards)
		ann.remove(race, inLobby).refused(403, "forbidden")
		teacher.remove(race, teacher).invalid("player_id")
		teacher.ask("DELETE "+race+"/racers/me", "").invalid("player_id")
		teacher.ask("DELETE "+race+"/racers/"+anID, "").want(204, `{}`)

		theirs, others := s.watch(race, inLobby.bearer()), s.watch(race, ann.bearer())
		theirs.until(`"removed":false`)
		justLeft.ask("POST "+race+"/leave", "").want(204, `{}`)
		for _, each := range []person{inLobby, justLeft, inLobby} {
			teacher.remove(race, each).want(204, `{}`)
			each.ask("POST "+race+"/leave", "").want(204, `{}`)
			each.ask("POST "+race+"/join", "").refused(403, "removed_from_race")
		}
		theirs.until(`"removed":true`)

		teacher.startAndWait(race)
		game := inPlay.gameIn(race)
		teacher.remove(race, inPlay).want(204, `{}`)
		inPlay.guess(game, s.secretOf(race), inPlay.bearer()).refused(409, "game_finished")
		inPlay.ask("GET "+game, "").want(200, `{"status":"game_over","resigned":false,"secret":null}`)
		inPlay.ask("GET "+race, "").want(200, `{"status":"running","removed":true,"game_id":null}`).wantColumn("Ann, Ed", "racers", "name")
		afterwards.win(afterwards.gameIn(race), 1)
		ann.win(ann.gameIn(race), 1)
		others.until(`"ended_by_host":false,"removed":false`)

		next := afterwards.rematch(race, "")
		teacher.remove(race, afterwards).want(204, `{}`)
		s.call("GET "+race, "").want(200, `{"ended_by_host":false}`).wantColumn("Ann 2", "racers", "name", "rank")
		ann.rematch(race, "")
		teacher.startAndEnd(next)
		third := ann.rematch(next, "")
		for _, each := range []person{inLobby, justLeft, inPlay, afterwards} {
			for _, request := range []string{race + "/rematch", next + "/rematch", third + "/join"} {
				each.ask("POST "+request, "").refused(403, "removed_from_race")
			}
		}
	})
}

func TestRemovingTheLastWhoPlaysFinishesTheRace(t *testing.T) {
	s := newSite(t, Config{})
	ann, idler := s.newPerson("Ann"), s.newPerson("Ben")
	race, games := s.runRace(`{}`, ann, idler)
	ann.win(games[0], 1)
	ann.remove(race, idler).want(204, `{}`)
	s.call("GET "+race, "").want(200, `{"status":"finished"}`).wantColumn("Ann", "racers", "name")
}

func TestASpectatorHostsTheRematchWhoeverAsksFirst(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		teacher, ann := s.newPerson("Teacher"), s.newPerson("Ann")
		race := teacher.host(`{"spectator":true}`, ann)
		teacher.startAndEnd(race)
		next := ann.rematch(race, "")
		ann.ask("POST "+next+"/start", "").refused(403, "forbidden")
		teacher.ask("POST "+race+"/rematch", "").want(200, `{"spectator":true}`).want(200, object("id", path.Base(next)))
		s.advanceClock(30 * time.Minute)
		ann.ask("POST "+next+"/start", "").refused(403, "forbidden")
		teacher.startAndEnd(next)

		// The host need not ask for it at all.
		teacher.startAndEnd(ann.rematch(next, ""))
	})
}

func TestARematchDoesNotWaitForEverForItsHost(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		teacher, ann := s.newPerson("Teacher"), s.newPerson("Ann")
		race := teacher.host(`{"spectator":true}`, ann)
		teacher.startAndEnd(race)
		next := ann.rematch(race, "")
		s.advanceClock(10*time.Minute - time.Millisecond)
		s.call("GET "+next, "").want(200, object("host_id", teacher.id()))
		s.advanceClock(time.Millisecond)
		ann.startAndEnd(next)

		third := ann.rematch(next, "")
		s.call("GET "+third, "").want(200, object("host_id", ann.id()))
		teacher.ask("POST "+next+"/rematch", "").want(200, object("host_id", teacher.id())).want(200, object("id", path.Base(third)))
	})
}

func TestASpectatorGivesTheRematchItsWord(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		teacher, ann := s.newPerson("Teacher"), s.newPerson("Ann")
		race := teacher.host(`{"spectator":true,"secret":"priya"}`, ann)
		teacher.startAndEnd(race)
		ann.ask("POST "+race+"/rematch", `{"secret":"crane"}`).invalid("secret")
		next := ann.rematch(race, "")
		s.call("GET "+next, "").want(200, `{"chosen":false,"dictionary":true}`)

		teacher.ask("POST "+race+"/rematch", `{"secret":"four"}`).refused(422, "invalid_secret")
		teacher.ask("POST "+race+"/rematch", `{"secret":"kofee"}`).want(200, `{"chosen":true,"dictionary":false}`)
		teacher.ask("POST "+race+"/rematch", `{"secret":"crane"}`).want(200, `{"chosen":true,"dictionary":true,"any_length":false}`).wantColumn("Ann", "racers", "name")
		teacher.startAndWait(next)
		teacher.ask("POST "+race+"/rematch", `{"secret":"crane"}`).want(200, `{"status":"running"}`)
		teacher.ask("POST "+race+"/rematch", `{"secret":"moist"}`).refused(409, "race_started")
		ann.guess(ann.gameIn(next), "crane", ann.bearer()).want(200, `{"status":"win","secret_from":"answers"}`)

		if word := s.secretOf(teacher.rematch(next, `{"secret":"moist"}`)); word != "MOIST" {
			s.Errorf("the third word is %s", word)
		}
		anyLetters := teacher.host(`{"spectator":true,"secret":"priya","dictionary":false}`, ann)
		teacher.startAndEnd(anyLetters)
		teacher.ask("POST "+anyLetters+"/rematch", `{"secret":"crane"}`).want(200, `{"dictionary":false}`)
	})
}
