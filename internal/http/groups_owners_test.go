package http

import (
	"path"
	"testing"
	"time"
)

func (p person) signOutEverywhere() {
	p.Helper()
	for _, id := range p.ask("GET /players/me/devices", "").each("devices", "id") {
		p.ask("DELETE /players/me/devices/"+id.(string), "").want(204, `{}`)
	}
}

func TestRemovingSomeoneWhoHasJustGoneEndsTheirCode(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ann := s.newPerson("Ann")
		group := ann.createGroup(`{"name":"Class"}`)
		for _, deletesSelf := range []bool{false, true} {
			ben, code := s.newPerson("Ben"), ann.ask("GET "+group.path, "").text("invite_code")
			ben.join(code).want(200, `{}`)
			removal := "DELETE " + group.path + "/members/" + ben.id()
			if deletesSelf {
				ben.ask("DELETE /players/me", "").want(204, `{}`)
			} else {
				ben.ask(removal, "").want(204, `{}`)
			}
			ann.ask("GET "+group.path, "").want(200, object("invite_code", code))
			ann.ask(removal, "").want(204, `{}`)
			s.newPerson("Ben again").join(code).refused(404, "group_not_found")

			renewed := ann.ask("GET "+group.path, "").text("invite_code")
			s.newPerson("Cy").join(renewed).want(200, `{}`)
			ann.ask(removal, "").want(204, `{}`)
			ann.ask("GET "+group.path, "").want(200, object("invite_code", renewed))
		}
	})
}

func TestGroupsCanBeListedWithoutTheirMembers(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		teacher, ann := s.newPerson("Teacher"), s.newPerson("Ann")
		group := teacher.createGroup(`{"name":"Class","spectator":true}`)
		ann.join(group.code).want(200, `{"member_count":1}`)
		s.newPerson("Ben").join(group.code)
		ann.ask("GET /players/me/groups?members=false", "").
			wantColumn("Class [] 2 "+teacher.id()+" "+group.code, "groups", "name", "members", "member_count", "owner_id", "invite_code")
		ann.ask("GET /players/me/groups?members=no", "").invalid("members")
	})
}

func TestAnOwnerWhoOnlyLooksAtAGroupDoesNotExpire(t *testing.T) {
	for _, look := range []string{"/leaderboard?from=2030-06-01&to=2030-06-30", "/days/2030-06-15", "list"} {
		s := newSite(t, Config{})
		teacher, ann, idler := s.newPerson("Teacher"), s.newPerson("Ann"), s.newPerson("Ben")
		group := teacher.createGroup(`{"name":"Class","spectator":true}`)
		ann.join(group.code)
		idler.join(group.code)
		request := "GET " + group.path + look
		if look == "list" {
			request = "GET /players/me/groups?members=false"
		}
		for range 3 {
			s.advanceClock(playerTTL / 2)
			teacher.ask(request, "").want(200, `{}`)
			ann.practise(`{}`)
			s.sweep()
		}
		ann.ask("GET "+group.path, "").want(200, object("owner_id", teacher.id())).wantColumn("Ann", "members", "name")
	}
}

func TestAnOwnerWhoCannotComeBackIsPassedOver(t *testing.T) {
	onEachStore(t, withKey, func(s *site) {
		teacher, ann, ben := s.newPerson("Teacher"), s.newPerson("Ann"), s.newPerson("Ben")
		group, teacherID, annID := teacher.createGroup(`{"name":"Class","spectator":true}`), teacher.id(), ann.id()
		ann.join(group.code)
		ben.join(group.code)
		ann.ask("POST /players/me/recovery-code", "").want(201, `{}`)
		ann.signOutEverywhere()
		teacher.signOutEverywhere()
		ben.ask("GET "+group.path, "").want(200, object("owner_id", annID))
		s.callAsOperator("POST /admin/players/"+teacherID+"/recovery-code", "").want(201, `{}`)
		ben.ask("GET "+group.path, "").want(200, object("owner_id", teacherID))

		bots := s.actFor("bot", "POST /groups", `{"name":"Chat"}`).want(201, `{}`)
		ben.join(bots.text("invite_code")).want(200, object("owner_id", bots.text("owner_id")))
	})
}

func TestTheOperatorFindsGroups(t *testing.T) {
	onEachStore(t, withKey, func(s *site) {
		ann := s.newPerson("Ann")
		for _, name := range []string{"Class 4", "Family", "CLASS 5", "100% class"} {
			ann.createGroup(object("name", name))
			s.advanceClock(time.Second)
		}
		s.callAsOperator("GET /admin/groups?name=%25", "").wantColumn("100% class Ann 1", "groups", "name", "owner_name", "member_count")
		first := s.callAsOperator("GET /admin/groups?name=class&limit=2", "").wantColumn("100% class, CLASS 5", "groups", "name")
		s.callAsOperator("GET /admin/groups?name=class&limit=1&cursor="+first.text("next_cursor"), "").
			want(200, `{"next_cursor":null}`).wantColumn("Class 4", "groups", "name")
		s.callAsOperator("GET /admin/groups?name=%FF", "").invalid("name")
		ann.ask("GET /admin/groups", "").refused(401, "unauthorized")

		s.advanceClock(2 * playerTTL)
		s.callAsOperator("GET /admin/groups", "").want(200, `{"groups":[]}`)
	})
}

func TestTheOperatorRenamesHandsOverAndDeletesAGroup(t *testing.T) {
	onEachStore(t, withKey, func(s *site) {
		teacher, ann, ben, cy := s.newPerson("Teacher"), s.newPerson("Ann"), s.newPerson("Ben"), s.newPerson("Cy")
		group, cyID := teacher.createGroup(`{"name":"Class","spectator":true}`), cy.id()
		for _, each := range []person{ann, ben, cy} {
			each.join(group.code)
		}
		cy.signOutEverywhere()
		admin := "/admin/groups/" + path.Base(group.path)
		s.callAsOperator("GET "+admin, "").want(200, `{"member_count":3}`).
			wantColumn("Teacher true true, Ann false true, Ben false true, Cy false false", "members", "name", "spectator", "can_own")

		for _, id := range []string{cyID, s.newPerson("Outsider").id(), "me"} {
			s.callAsOperator("PATCH "+admin, `{"name":"Unsaved","owner_id":"`+id+`"}`).invalid("owner_id")
		}
		s.callAsOperator("PATCH "+admin, `{"name":" "}`).invalid("name")
		for _, owner := range []person{ann, teacher, ben} {
			s.callAsOperator("PATCH "+admin, object("owner_id", owner.id())).want(200, object("owner_id", owner.id())).want(200, `{"name":"Class"}`)
		}
		s.callAsOperator("PATCH "+admin, `{"name":" Year 4 "}`).want(200, `{"name":"Year 4","owner_name":"Ben"}`)
		teacher.ask("DELETE "+group.path, "").refused(403, "forbidden")
		ben.ask("POST "+group.path+"/invite-code", "").want(200, `{"name":"Year 4"}`).wantColumn("Ann, Ben, Cy", "members", "name")

		s.callAsOperator("DELETE "+admin, "").want(204, `{}`)
		s.wantLogged(`"renamed a group"`, `"set a group's owner"`, `"deleted a group"`)
		ben.ask("GET "+group.path, "").refused(404, "group_not_found")
		for request, body := range map[string]string{"GET ": "", "PATCH ": `{}`, "DELETE ": ""} {
			s.callAsOperator(request+admin, body).refused(404, "group_not_found")
		}
	})
}
