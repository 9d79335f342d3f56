package http

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
)

func TestTheSearchForSecretsFindsThem(t *testing.T) {
	s := newSite(t, Config{})
	ada, bob := s.newPerson("Ada"), s.newPerson("Bob")
	chosen, drawn, inPlay := ada.challenge(`{"secret":"moist"}`), ada.challenge(""), ada.practise(crane)
	lost := ada.resign(ada.begin(drawn)).text("id")
	listed := func(id string) string { return fmt.Sprintf(`{"puzzles":[{"id":%q,"secret":%q}]}`, id, s.secretOf(id)) }
	for _, c := range []struct {
		caller person
		body   string
		leaks  bool
	}{
		{ada, listed(chosen), false},
		{bob, listed(chosen), true},
		{ada, listed(drawn), true},
		{ada, listed(lost), false},
		{bob, listed(lost), true},
		{ada, listed(strings.TrimPrefix(inPlay, "/games/")), true},
		{ada, `{"dailies":[{"date":"2030-06-15","answer":"` + s.secretOf(s.daily("")) + `"}]}`, true},
	} {
		request, _ := http.NewRequest(http.MethodGet, "/players/me/export", nil)
		request.Header.Set("Authorization", "Bearer "+c.caller.token)
		if found := slices.Compact(s.leaksIn(request, "", reply{body: c.body})); (len(found) > 0) != c.leaks {
			t.Errorf("found %q in %s", found, c.body)
		}
	}

	daily := `{"secret":"` + s.secretOf(s.daily("")) + `"}`
	ada.resign(ada.begin(s.daily("")))
	request, _ := http.NewRequest(http.MethodGet, ada.createGroup(`{"name":"Family"}`).path+"/days/2030-06-15", nil)
	for caller, leaks := range map[person]bool{ada: false, bob: true} {
		request.Header.Set("Authorization", "Bearer "+caller.token)
		if found := s.leaksIn(request, "", reply{body: `{"members":[{"guesses":["` + s.secretOf(s.daily("")) + `"]}]}`}); (len(found) > 0) != leaks {
			t.Errorf("found %q in a group's day", found)
		}
	}

	exported := "/admin/players/" + ada.id() + "/export"
	for _, c := range []struct {
		path, body string
		leaks      bool
	}{
		{"/admin/dailies", daily, false},
		{"/puzzles/daily", daily, true},
		{"/admin/players", daily, true},
		{exported, listed(lost), false},
		{exported, listed(strings.TrimPrefix(inPlay, "/games/")), true},
	} {
		request, _ := http.NewRequest(http.MethodGet, c.path, nil)
		request.Header.Set("Authorization", "Bearer "+operatorKey)
		if found := s.leaksIn(request, "", reply{status: 200, body: c.body}); (len(found) > 0) != c.leaks {
			t.Errorf("the operator found %q at %s", found, c.path)
		}
	}
}

func TestTheSearchForSecretsFindsThoseOfARace(t *testing.T) {
	s := newSite(t, Config{})
	ada, bob, cy := s.newPerson("Ada"), s.newPerson("Bob"), s.newPerson("Cy")
	race, games := s.runRace(`{}`, ada, bob, cy)
	ada.win(games[0], 1)
	bob.resign(games[1])
	about := func(path, fields string) string {
		return fmt.Sprintf(`{"id":%q,`+fields+`}`, path[strings.LastIndex(path, "/")+1:], s.secretOf(race))
	}
	for _, over := range []bool{false, true} {
		for _, c := range []struct {
			caller     person
			path, body string
			leaks      bool
		}{
			{ada, games[0], about(games[0], `"history":[{"guess":%q}]`), false},
			{bob, games[1], about(games[1], `"secret":%q`), !over},
			{bob, games[1] + "/definition", `{"word":"` + s.secretOf(race) + `"}`, !over},
			{bob, race, about(race, `"status":"finished","racers":[{"guesses":[%q]}]`), !over},
			{bob, race, about(race, `"status":"running","secret":%q`), true},
		} {
			request, _ := http.NewRequest(http.MethodGet, c.path, nil)
			request.Header.Set("Authorization", "Bearer "+c.caller.token)
			if found := s.leaksIn(request, "", reply{body: c.body}); (len(found) > 0) != c.leaks {
				t.Errorf("found %q in %s, with the race over: %v", found, c.body, over)
			}
		}
		if !over {
			cy.resign(games[2])
		}
	}
}

func TestTheSearchForSecretsFindsNotesAndLists(t *testing.T) {
	s := newSite(t, Config{})
	ada, bob, cy := s.newPerson("Ada"), s.newPerson("Bob"), s.newPerson("Cy")
	puzzle := ada.challenge(`{"secret":"crane","note":"NOTED"}`)
	bob.resign(bob.begin(puzzle))
	note, list := `{"id":"`+puzzle+`","note":"NOTED"}`, `{"code":"`+ada.makeList("friend")+`","words":[{"word":"FRIEND"}]}`
	for _, c := range []struct {
		caller person
		body   string
		leaks  bool
	}{{ada, note, false}, {bob, note, false}, {cy, note, true}, {ada, list, false}, {bob, list, true}} {
		request, _ := http.NewRequest(http.MethodGet, "/players/me/export", nil)
		request.Header.Set("Authorization", "Bearer "+c.caller.token)
		if found := s.leaksIn(request, "", reply{body: c.body}); (len(found) > 0) != c.leaks {
			t.Errorf("found %q in %s", found, c.body)
		}
	}
}
