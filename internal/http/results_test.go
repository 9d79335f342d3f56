package http

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/store"
	"fivesix/internal/store/storetest"
)

func TestResults(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		author := s.newPerson("Author")
		puzzle := author.challenge(crane)
		results := "GET /puzzles/" + puzzle + "/results"
		s.call(results, "").want(200, `{"played":0,"won":0,"distribution":[0,0,0,0,0,0],"ranking":[],"me":null}`)
		winner := func(name string, attempts int, took time.Duration) person {
			p := s.newPerson(name)
			game := p.begin(puzzle)
			s.advanceClock(took)
			p.win(game, attempts)
			return p
		}
		author.win(author.begin(puzzle), 1)
		slow := winner("Slow", 3, 9*time.Second)
		winner("Quick", 3, 1500*time.Millisecond)
		winner("Few", 2, time.Minute).ask("PATCH /players/me", `{"name":"Fewest"}`).want(200, `{}`)
		loser, quitter, busy := s.newPerson("Loser"), s.newPerson("Quitter"), s.newPerson("Busy")
		loser.miss(loser.begin(puzzle), 6)
		quitter.resign(quitter.begin(puzzle))
		busy.miss(busy.begin(puzzle), 1)

		s.call(results, "").want(200, `{"played":5,"won":3,"distribution":[0,1,2,0,0,0],"me":null,"ranking":[
			{"rank":1,"name":"Fewest","attempts":2,"duration_ms":60000,"hints_used":0,"difficulty":"normal"},
			{"rank":2,"name":"Quick","attempts":3,"duration_ms":1500,"hints_used":0,"difficulty":"normal"},
			{"rank":3,"name":"Slow","attempts":3,"duration_ms":9000,"hints_used":0,"difficulty":"normal"}]}`)
		slow.ask(results, "").want(200, `{"me":{"rank":3,"status":"win","attempts":3,"duration_ms":9000,"hints_used":0}}`)
		author.ask(results, "").want(200, `{"me":{"rank":null,"status":"win","attempts":1,"duration_ms":0,"hints_used":0}}`)
		loser.ask(results, "").want(200, `{"me":{"rank":null,"status":"game_over","attempts":6,"duration_ms":0,"hints_used":0}}`)
		busy.ask(results, "").want(200, `{"me":null}`)
	})
}

func TestHintsCountAgainstARank(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		s = s.withRhymes()
		puzzle := s.newPerson("Author").challenge(`{"secret":"match"}`)
		win := func(name string, hints, attempts int) person {
			p := s.newPerson(name)
			game := p.begin(puzzle)
			for range hints {
				p.ask("POST "+game+"/hints", "").want(200, `{}`)
				p.miss(game, 1)
			}
			s.advanceClock(time.Duration(10-hints) * time.Second)
			p.win(game, attempts-hints)
			return p
		}
		follower := win("Follower", 2, 3)
		win("Nudged", 1, 3)
		win("Unaided in four", 0, 4)
		win("Unaided in three", 0, 3)
		follower.ask("GET /puzzles/"+puzzle+"/results", "").
			want(200, `{"distribution":[0,0,3,1,0,0],"me":{"rank":4,"status":"win","attempts":3,"duration_ms":8000,"hints_used":2}}`).
			wantEach("ranking", "name", "Unaided in three", "Unaided in four", "Nudged", "Follower")
	})
}

func TestARankBeyondTheBestHundred(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		daily, people := s.daily(""), make([]person, 102)
		for i := range people { // all tied
			people[i] = s.newPerson(fmt.Sprint(i))
			people[i].win(people[i].begin(daily), 1)
		}
		results := "GET /puzzles/" + daily + "/results"
		unlisted := map[string]bool{}
		for i := range people {
			unlisted[fmt.Sprint(i)] = true
		}
		for _, standing := range s.call(results, "").want(200, `{"won":102}`).json()["ranking"].([]any) {
			delete(unlisted, standing.(map[string]any)["name"].(string))
		}
		var ranks []float64
		for i, p := range people {
			if unlisted[fmt.Sprint(i)] {
				ranks = append(ranks, p.ask(results, "").json()["me"].(map[string]any)["rank"].(float64))
			}
		}
		if slices.Sort(ranks); !slices.Equal(ranks, []float64{101, 102}) {
			s.Errorf("those not listed have the ranks %v", ranks)
		}
	})
}

func TestResultsOfACrowd(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		puzzle := s.newPerson("Author").challenge(crane)
		results, other := "GET /puzzles/"+puzzle+"/results", s.replica()
		// Game i is won in two attempts and i+1 seconds.
		crowd := s.newPerson("Crowd").storeGames(999, func(owner store.Player, i int) store.Game {
			return storetest.Played(owner, uuid.MustParse(puzzle), "candy crane", time.Duration(i+1)*time.Second)
		})
		finish := func(name string, attempts int, took time.Duration) person {
			p := s.newPerson(name)
			game := p.begin(puzzle)
			s.advanceClock(took)
			s.call(results, "") // so that the summary is fresh, and lacks this game
			p.win(game, attempts)
			return p
		}
		wantMine := func(p person, rank, leastWon int) {
			s.Helper()
			reply := p.ask(results, "").json()
			if me, _ := reply["me"].(map[string]any); me["rank"] != float64(rank) || reply["won"].(float64) < float64(leastWon) {
				s.Errorf("got %v of %v, want the rank %d of %d or more", me, reply["won"], rank, leastWon)
			}
		}

		// Up to a thousand plays, everyone sees a game at once.
		other.call(results, "").want(200, `{"played":999}`)
		finish("Thousandth", 3, 0)
		other.call(results, "").want(200, `{"played":1000}`)
		finish("Next", 3, time.Second)
		other.call(results, "").want(200, `{"played":1001}`)

		// From then on its own player still does.
		wantMine(finish("Middle", 2, 500500*time.Millisecond), 501, 1001)
		wantMine(finish("Last", 6, 2*time.Second), 1003, 1003)
		first := finish("First", 1, 0)
		wantMine(first, 1, 1002)
		first.ask("PATCH /players/me", `{"name":"Renamed"}`)
		if body := first.ask(results, "").body; !strings.Contains(body, `[{"rank":1,"name":"Renamed"`) || strings.Count(body, `"name"`) != 100 {
			s.Errorf("the best player is shown %s", body)
		}
		other.call(results, "").want(200, `{"played":1001}`)

		// After two seconds all is exact on every replica, and after a deletion too.
		for _, each := range []*site{s, other} {
			each.advanceClock(2 * time.Second)
			each.call(results, "").want(200, `{"played":1004,"distribution":[1,1000,2,0,0,1]}`)
		}
		storetest.Want(s, s.config.Store.DeletePlayer(s.Context(), crowd), nil)
		for _, each := range []*site{s, other} {
			each.advanceClock(2 * time.Second)
			each.call(results, "").want(200, `{"played":5,"distribution":[1,1,2,0,0,1]}`)
		}
	})
}

func TestARankInADenseBand(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		puzzle := s.newPerson("Author").challenge(crane)
		s.newPerson("Crowd").storeGames(1100, func(owner store.Player, _ int) store.Game {
			return storetest.Played(owner, uuid.MustParse(puzzle), "crane", 30*time.Minute)
		})
		last := s.newPerson("Last")
		game := last.begin(puzzle)
		s.advanceClock(30*time.Minute + time.Millisecond)
		last.win(game, 1)
		last.ask("GET /puzzles/"+puzzle+"/results", "").
			want(200, `{"won":1101,"me":{"rank":1101,"status":"win","attempts":1,"duration_ms":1800001,"hints_used":0}}`)
	})
}

func TestAChallengeNamesThoseWhoLost(t *testing.T) {
	onEachStore(t, withKey, func(s *site) {
		teacher, ann, ben, cy := s.newPerson("Teacher"), s.newPerson("Ann"), s.newPerson("Ben"), s.newPerson("Cy")
		challenge, daily := teacher.challenge(`{"secret":"moist"}`), s.daily("")
		results := "GET /puzzles/" + challenge + "/results"
		ann.win(ann.begin(challenge), 1)
		teacher.resign(teacher.begin(challenge))
		teacher.ask(results, "").want(200, `{"lost":[]}`)
		ben.miss(ben.begin(challenge), 6)
		s.advanceClock(time.Second)
		cy.resign(cy.begin(challenge))
		teacher.ask(results, "").wantColumn("Ben, Cy", "lost", "name")
		s.callAsOperator("PATCH /admin/players/"+ben.id(), `{"banned":true}`).want(200, `{}`)
		teacher.ask(results, "").wantColumn(", Cy", "lost", "name")

		cy.resign(cy.begin(daily))
		cy.ask("GET /puzzles/"+daily+"/results", "").want(200, `{"played":1,"lost":null}`)
	})
}

func TestOnlyAHundredWhoLostAreNamed(t *testing.T) {
	s := newSite(t, Config{})
	challenge := s.newPerson("Teacher").challenge("")
	for range 101 {
		pupil := s.newPerson("Pupil")
		pupil.resign(pupil.begin(challenge))
	}
	if named := s.call("GET /puzzles/"+challenge+"/results", "").want(200, `{"played":101}`).each("lost", "name"); len(named) != 100 {
		t.Errorf("%d are named", len(named))
	}
}

func TestOnlyTheOperatorIsToldWhoIsInARanking(t *testing.T) {
	s := newSite(t, withKey)
	ann, daily := s.newPerson("Ann"), s.daily("")
	ann.win(ann.begin(daily), 1)
	results := "GET /puzzles/" + daily + "/results"
	s.callAsOperator(results, "").wantEach("ranking", "player_id", ann.id())
	s.call(results, "").wantEach("ranking", "player_id", nil)
	ann.ask(results, "").wantEach("ranking", "player_id", nil)
	s.actFor("U1", results, "").wantEach("ranking", "player_id", nil)
}
