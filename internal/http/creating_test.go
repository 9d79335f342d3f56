package http

import (
	"fmt"
	"maps"
	"testing"
	"time"
)

// creatingRate gives each caller one creation every two seconds, and an address 150 at once.
const creatingRate, creationTime, ceilingAtOnce = 5, 2 * time.Second, 150

func (r reply) limited() reply {
	r.Helper()
	return r.refused(429, "rate_limited")
}

// exhaustAddressLimit makes players until the address may store no more, and returns how many.
func (s *site) exhaustAddressLimit() (made int) {
	s.Helper()
	for ; s.call("POST /players", "").status == 201; made++ {
		s.advanceClock(time.Second / creatingRate) // for the next request
	}
	return made
}

func TestWhateverIsStoredCountsAndARepeatDoesNot(t *testing.T) {
	s := newSite(t, Config{RateLimit: creatingRate})
	unlimited := s.replica()
	ann, ben := s.newPerson("Ann"), unlimited.newPerson("Ben")
	finished, games := unlimited.runRace(`{}`, ann.at(unlimited), ben)
	ann.at(unlimited).resign(games[0])
	ben.resign(games[1])
	followed, games := unlimited.runRace(`{}`, ann.at(unlimited), ben)
	ann.at(unlimited).resign(games[0])
	ben.resign(games[1])
	ben.ask("POST "+followed+"/rematch", "").want(200, `{}`)
	invitation := object("invite_code", ben.ask("POST /groups", `{"name":"Ben's"}`).text("invite_code"))

	for i, test := range []struct {
		request, body string
		repeatable    bool
	}{
		{"POST /games", "", true},
		{"POST /games", `{"no_repeats":true}`, true},
		{"POST /games", object("puzzle_id", unlimited.daily("")), true},
		{"POST /games", object("puzzle_id", ben.challenge("")), true},
		{"GET /puzzles/daily?date=2030-06-01", "", true},
		{"POST /puzzles", "", true},
		{"POST /groups", `{"name":"Ann's"}`, true},
		{"POST /groups/join", invitation, true},
		{"POST /races", "", true},
		{"POST " + ben.host("") + "/join", "", true},
		{"POST " + finished + "/rematch", "", true},
		{"POST " + followed + "/rematch", "", true},
		{"POST /players/me/pairing-codes", "", false},
		{"POST /players/me/token", "", true},
	} {
		key := fmt.Sprint("Idempotency-Key: 0123456789abcdef", i)
		s.advanceClock(creationTime)
		ann.practise("")
		if refused := ann.ask(test.request, test.body, key); refused.status != 429 || refused.header.Get("Retry-After") != "2" {
			t.Fatalf("%+v got %d with no creation left", test, refused.status)
		}
		s.advanceClock(creationTime)
		first, again := ann.ask(test.request, test.body, key), ann.ask(test.request, test.body, key)
		if first.status > 201 || (again.status <= 201) != test.repeatable {
			t.Errorf("%+v got %d, and then %d", test, first.status, again.status)
		}
	}
}

func TestALoopOfStartsAndRematchesKeepsToTheCreatingRate(t *testing.T) {
	s := newSite(t, Config{RateLimit: 100})
	ann := s.newPerson("Ann")
	race := ann.host("")
	unlimited := s.replica()
	unlimited.advanceClock(time.Minute) // past each countdown, while no time passes for the limit
	const concurrently = 20
	for games := 1; games <= concurrently; games++ {
		game := ann.ask("POST "+race+"/start", "").want(200, `{}`).text("game_id")
		ann.at(unlimited).resign("/games/" + game)
		if rematch := ann.ask("POST "+race+"/rematch", ""); games < concurrently {
			race = "/races/" + rematch.text("id")
		} else {
			rematch.limited()
		}
	}
}

func TestNewPlayersStayUnderTheCeiling(t *testing.T) {
	provider := newProvider(t)
	s := newSite(t, Config{RateLimit: creatingRate}, provider.trusted)
	const key = "Idempotency-Key: 0123456789abcdef"
	idToken := provider.token("zoe")
	s.signInWith(idToken, key).want(200, `{}`)
	ann, ben := s.newPerson("Ann"), s.newPerson("Ben")
	race := ann.host("", ben)

	// A tenth of those made are paid for by the time that making them takes.
	if made := s.exhaustAddressLimit(); made-made/10 != ceilingAtOnce-5 {
		t.Errorf("%d more players were made", made)
	}
	ann.ask("POST /games", "").limited()
	s.signInWith(provider.token("yan")).limited()
	s.signInWith(idToken, key).want(200, `{}`)
	ann.ask("POST "+race+"/start", "").want(200, `{"status":"running"}`)
}

func TestAClassSignsUpAndJoinsAtOnce(t *testing.T) {
	s := newSite(t, Config{RateLimit: 100})
	race := s.newPerson("Teacher").host(`{"spectator":true}`)
	join := func(i int) reply { return s.newPerson(fmt.Sprint("Pupil ", i)).ask("POST "+race+"/join", "") }
	if got := concurrently(50, join); !maps.Equal(got, map[int]int{200: 50}) {
		t.Errorf("statuses: %v", got)
	}
}

func TestEveryGuessAtAPairingCodeCounts(t *testing.T) {
	s := newSite(t, Config{RateLimit: creatingRate})
	ann := s.newPerson("Ann")
	s.advanceClock(creationTime)
	s.signIn("0000-0000").refusedCode()
	s.signIn("0000-0001").limited()
	s.signIn("0000-0002", ann.bearer()).limited()
}
