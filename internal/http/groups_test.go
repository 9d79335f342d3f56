package http

import (
	"fmt"
	"strings"
	"testing"
)

// testGroup is a group, as the one who made it first saw it.
type testGroup struct{ path, code string }

func (p person) createGroup(options string) testGroup {
	p.Helper()
	made := p.ask("POST /groups", options).want(201, `{}`)
	return testGroup{made.header.Get("Location"), made.text("invite_code")}
}

func (p person) join(code string) reply {
	p.Helper()
	return p.ask("POST /groups/join", object("invite_code", code))
}

func TestAGroupIsMadeJoinedAndRun(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann, ben, cy := s.newPerson("Ann"), s.newPerson("Ben"), s.replica().newPerson("Cy")
		group := ann.createGroup(`{"name":" <b>Floor 3 ","language":"ES"}`)
		typed := strings.NewReplacer("o", "0", "i", "1", "b", "8").Replace(strings.ToLower(" " + group.code[:4] + "-" + group.code[4:]))
		for _, each := range []person{ben, cy, ben} {
			each.join(typed).want(200, `{"name":"<b>Floor 3","language":"es"}`)
		}
		cy.ask("GET "+group.path, "").want(200, object("owner_id", ann.id())).wantColumn("Ann, Ben, Cy", "members", "name")

		for request, body := range map[string]string{"PATCH %s": `{"name":"Mine"}`, "DELETE %s": "", "POST %s/invite-code": "", "DELETE %s/members/" + cy.id(): ""} {
			ben.ask(fmt.Sprintf(request, group.path), body).refused(403, "forbidden")
		}
		ann.ask("DELETE "+group.path+"/members/me", "").want(400, `{"field":"player_id"}`)
		ann.ask("PATCH "+group.path, `{"name":"Floor 4"}`).want(200, `{"name":"Floor 4"}`)
		ann.ask("DELETE "+group.path+"/members/"+cy.id(), "").want(204, `{}`)
		cy.join(group.code).refused(404, "group_not_found")
		second := ben.ask("GET "+group.path, "").text("invite_code")
		ann.ask("DELETE "+group.path+"/members/"+cy.id(), "").want(204, `{}`)
		cy.join(second).want(200, `{}`)
		third := ann.ask("POST "+group.path+"/invite-code", "").want(200, `{}`).text("invite_code")
		s.newPerson("Di").join(second).refused(404, "group_not_found")

		ann.ask("DELETE "+group.path+"/members/"+ann.id(), "").want(204, `{}`)
		ann.join(third).want(200, object("owner_id", ben.id())).wantColumn("Ben, Cy, Ann", "members", "name")
		ann.createGroup(`{"name":"aunts"}`)
		ann.ask("GET /players/me/groups", "").wantColumn("aunts, Floor 4", "groups", "name")
		ann.ask("GET /players/me/export", "").wantColumn("aunts, Floor 4", "groups", "name")
		ben.ask("DELETE "+group.path, "").want(204, `{}`)
		cy.ask("GET /players/me/groups", "").want(200, `{"groups":[]}`)
	})
}

func TestAGroupIsNotSentAgainUntilItChanges(t *testing.T) {
	s := newSite(t, Config{})
	ann := s.newPerson("Ann")
	group := ann.createGroup(`{"name":"Family"}`)
	for _, path := range []string{"/players/me/groups", group.path, group.path + "/leaderboard?from=2030-06-01&to=2030-06-30"} {
		held := "If-None-Match: " + ann.ask("GET "+path, "").header.Get("ETag")
		ann.ask("GET "+path, "", held).want(304, `{}`)
		s.newPerson("Ben").join(group.code)
		ann.ask("GET "+path, "", held).want(200, `{}`)
	}
}

func TestAnOutsiderLearnsNothingOfAGroup(t *testing.T) {
	s := newSite(t, Config{})
	ann, outsider := s.newPerson("Ann"), s.newPerson("Ben")
	group := ann.createGroup(`{"name":"Family"}`)
	for request, body := range map[string]string{
		"GET %s": "", "PATCH %s": `{"name":""}`, "DELETE %s": "", "POST %s/invite-code": "", "GET %s/days/2030-06-15": "",
		"DELETE %s/members/" + outsider.id(): "", "DELETE %s/members/" + ann.id(): "", "GET %s/leaderboard?from=2030-06-01&to=2030-06-30": "",
	} {
		refusal := outsider.ask(fmt.Sprintf(request, group.path), body).refused(404, "group_not_found")
		if unknown := outsider.ask(fmt.Sprintf(request, "/groups/unknown"), body); unknown.body != refusal.body {
			t.Errorf("%s tells a real group from none: %s", request, refusal.body)
		}
	}
	for _, code := range []string{"", "AAAAAAAAAAAAAAAA", group.code + "\x00", group.code[1:]} {
		outsider.join(code).refused(404, "group_not_found")
	}
	s.private.Store(group.code, true)
}

func TestATableCountsEachDailyOnItsOwnDate(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		s = s.replica(withEnglish(s.T, "batch,catch,latch,match,patch", "climb,audio"))
		ann, ben, cy, di := s.newPerson("Ann"), s.newPerson("Ben"), s.newPerson("Cy"), s.newPerson("Di")
		// At noon UTC it is the 15th in London, and the 16th in Kiribati.
		first, second := s.daily("date=2030-06-15"), s.daily("date=2030-06-16")
		ann.win(ann.begin(first), 3)
		ben.win(ben.begin(second), 6)
		ben.win(ben.practise(`{}`), 1)
		ben.win(ben.begin(s.daily("date=2030-06-15&language=es")), 1)
		cy.win(cy.begin(s.daily("date=2030-06-10")), 1)
		late := ben.begin(first)

		bot := s.newPerson("Bot")
		group := bot.createGroup(`{"name":"Office","spectator":true}`)
		for _, each := range []person{di, cy, ben, ann, bot} {
			each.join(group.code).want(200, object("owner_id", bot.id()))
		}
		hinted := cy.begin(second)
		cy.ask("POST "+hinted+"/hints", "").want(200, `{}`)
		cy.win(hinted, 6)
		di.resign(di.begin(first))
		tooLate := cy.begin(first)
		s.setClock("2030-06-16T11:59:59Z")
		ben.ask("POST "+late+"/hints", "").want(200, `{}`)
		ben.win(late, 3)
		s.setClock("2030-06-16T12:00:00Z") // the 15th has ended everywhere
		cy.win(tooLate, 1)
		bot.ask("GET "+group.path+"/days/2030-06-15", "").wantColumn("Di 0 false, Cy 0 true, Ben 3 false, Ann 4 false", "members", "name", "points", "late")

		table := func(span string) reply { return bot.ask("GET "+group.path+"/leaderboard?"+span, "") }
		line := []string{"rank", "name", "played", "won", "points"}
		table("from=2029-06-18&to=2030-06-18").wantColumn("1 Ben 2 2 4, 1 Ann 1 1 4, 3 Cy 1 1 1, 4 Di 1 0 0", "standings", line...)
		table("from=2030-06-16&to=2030-06-16").wantColumn("1 Cy 1 1 1, 1 Ben 1 1 1, 3 Di 0 0 0, 3 Ann 0 0 0", "standings", line...)
		table("from=0001-01-01&to=0001-12-31").wantColumn("0, 0, 0, 0", "standings", "played")
		table("from=2029-01-01&to=2030-06-18").invalid("to")
		bot.ask("GET "+group.path+"/days/2030-06-10", "").wantColumn("<nil>, <nil>, <nil>, <nil>", "members", "status")
	})
}

func TestADayShowsWordsOnlyToThoseWhoHaveFinishedIt(t *testing.T) {
	onEachStore(t, withKey, func(s *site) {
		s.schedule("2030-06-15", `{"secret":"crane"}`).want(200, `{}`)
		ann, ben, cy := s.newPerson("Ann"), s.newPerson("Ben"), s.newPerson("Cy")
		group := ann.createGroup(`{"name":"Family"}`)
		ben.join(group.code)
		cy.join(group.code)
		daily, day := s.daily("date=2030-06-15"), "GET "+group.path+"/days/2030-06-15"
		ann.win(ann.begin(daily), 2)
		ben.win(ben.begin(s.daily("date=2030-06-16")), 1)
		game := ben.begin(daily)
		ben.guess(game, "candy", ben.bearer())

		board := []string{"name", "status", "feedback", "guesses"}
		hidden := ben.ask(day, "").wantColumn("Ann win [PAAAA CCCCC] <nil>, Ben incomplete [CPPAA] <nil>, Cy <nil> [] <nil>", "members", board...)
		held := "If-None-Match: " + hidden.header.Get("ETag")
		cy.ask(day, "", held).want(304, `{}`)
		ann.ask(day, "", held).wantColumn("Ann win [PAAAA CCCCC] [AUDIO CRANE], Ben incomplete [CPPAA] [CANDY], Cy <nil> [] []", "members", board...)
		ben.ask(day, "").wantColumn("5, 0, 0", "members", "points")
		ben.resign(game)
		ben.ask(day, "", held).wantColumn("5 [AUDIO CRANE], 0 [CANDY], 0 []", "members", "points", "guesses")
		ben.ask("GET "+group.path+"/days/yesterday", "").invalid("date")
	})
}

func TestBansAndDeletionsInAGroup(t *testing.T) {
	onEachStore(t, withKey, func(s *site) {
		ann, ben, cy := s.newPerson("Ann"), s.newPerson("Ben"), s.newPerson("Cy")
		group := ann.createGroup(`{"name":"Family"}`)
		ben.join(group.code)
		cy.join(group.code)

		s.callAsOperator("PATCH /admin/players/"+ann.id(), `{"banned":true}`).want(200, `{}`)
		ann.ask("GET "+group.path, "").refused(403, "banned")
		ann.ask("GET /players/me/export", "").wantColumn("Family", "groups", "name").wantColumn("", "groups", "invite_code")
		cy.ask("GET "+group.path, "").want(200, object("owner_id", ben.id()))
		for path, list := range map[string]string{"": "members", "/days/2030-06-15": "members", "/leaderboard?from=2030-06-01&to=2030-06-30": "standings"} {
			cy.ask("GET "+group.path+path, "").wantColumn(", Ben, Cy", list, "name")
		}

		ben.ask("DELETE /players/me", "").want(204, `{}`)
		ann.ask("DELETE /players/me", "").want(204, `{}`)
		s.advanceClock(100 * aDay) // far longer than a player is kept who has never been used
		s.sweep()
		cy.ask("GET "+group.path, "").want(200, object("owner_id", cy.id())).wantColumn("Cy", "members", "name")
		cy.ask("DELETE /players/me", "").want(204, `{}`)
		s.newPerson("Di").join(group.code).refused(404, "group_not_found")
	})
}

func TestABannedSpectatorCanBeRemoved(t *testing.T) {
	s := newSite(t, withKey)
	teacher, ann := s.newPerson("Teacher"), s.newPerson("Ann")
	group, teacherID := teacher.createGroup(`{"name":"Class","spectator":true}`), teacher.id()
	ann.join(group.code)
	s.callAsOperator("PATCH /admin/players/"+teacherID, `{"banned":true}`).want(200, `{}`)
	ann.ask("DELETE "+group.path+"/members/"+teacherID, "").want(204, `{}`)
	s.callAsOperator("PATCH /admin/players/"+teacherID, `{"banned":false}`).want(200, `{}`)
	teacher.ask("GET "+group.path, "").refused(404, "group_not_found")
}

func TestMakingAGroupIsSafeToRepeatAndHasItsLimits(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann, key := s.newPerson("Ann"), "Idempotency-Key: once"
		if got := concurrently(8, func(int) reply { return ann.ask("POST /groups", `{"name":"Family"}`, key) }); got[201] != 8 {
			s.Errorf("got %v", got)
		}
		ann.ask("GET /players/me/groups", "").wantColumn("Family", "groups", "name")
		ann.ask("POST /groups", `{"name":"Other"}`, key).refused(422, "idempotency_key_reused")
		for _, body := range []string{`{}`, `{"name":" "}`, object("name", strings.Repeat("a", 33)), object("name", "a\nb")} {
			ann.ask("POST /groups", body).invalid("name")
		}
		ann.ask("POST /groups", `{"name":"Family","language":"xx"}`).invalid("language")

		for range 49 {
			ann.createGroup(`{"name":"More"}`)
		}
		ann.ask("POST /groups", `{"name":"More"}`).refused(409, "too_many_groups")
		ann.join(s.newPerson("Ben").createGroup(`{"name":"Ben's"}`).code).refused(409, "too_many_groups")
		ann.ask("POST /groups", `{"name":"Family"}`, key).want(201, `{"name":"Family"}`)
	})
}
