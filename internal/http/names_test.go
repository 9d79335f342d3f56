package http

import (
	"strings"
	"testing"
)

func TestARudeOrBlankNameIsRefused(t *testing.T) {
	s := newSite(t, withKey)
	ada := s.newPerson("Scunthorpe Dickens")
	group := ada.createGroup(`{"name":"Cassandra's class"}`).path
	for _, name := range []string{"f u c k", "Ｂｉｔｃｈ", "\u3164", "\u2800\u2800"} {
		named := object("name", name)
		for _, refusal := range []reply{
			s.call("POST /players", named), ada.ask("PATCH /players/me", named), ada.ask("POST /groups", named), ada.ask("PATCH "+group, named),
			ada.ask("POST /lists", `{"text":"cat",`+named[1:]),
			s.callAsOperator("PATCH /admin/players/"+ada.id(), named), s.callAsOperator("PATCH /admin"+group, named),
		} {
			refusal.refused(422, "name_not_allowed")
		}
	}
}

func TestAStoredNameThatWouldBeRefusedIsNotShownToOthers(t *testing.T) {
	s := newSite(t, withKey)
	rude, loser, ada := s.newPerson("Zorbs"), s.newPerson("Z.O.R.B.S"), s.newPerson("Ada")
	group, puzzle := rude.createGroup(`{"name":"zorbs club"}`), rude.challenge(`{}`)
	own, race := ada.makeList("cat"), rude.host(`{}`, ada)
	theirs := rude.ask("POST /lists", `{"name":"Zorbs","text":"cat"}`).text("code")
	ada.join(group.code)
	rude.win(rude.begin(puzzle), 1)
	loser.resign(loser.begin(puzzle))
	rude.resign(rude.nextOf(own))
	s.correct("zorbs", "blocked")

	for _, path := range []string{
		group.path, group.path + "/leaderboard?from=2030-06-15&to=2030-06-15", group.path + "/days/2030-06-15", "/players/me/groups", "/players/me/export",
		"/puzzles/" + puzzle, "/puzzles/" + puzzle + "/results", race, "/lists/" + own + "/report", "/languages/" + theirs,
	} {
		if shown := ada.ask("GET "+path, "").want(200, `{}`).body; strings.Contains(strings.ToLower(strings.ReplaceAll(shown, ".", "")), "zorbs") {
			t.Errorf("%s shows %s", path, shown)
		}
	}
	rude.ask("GET /players/me", "").want(200, `{"name":"Zorbs"}`)
	rude.ask("GET "+group.path, "").want(200, `{"name":"zorbs club"}`)
}
