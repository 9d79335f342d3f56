package http

import (
	"fmt"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"fivesix/internal/store"
	"fivesix/internal/store/storetest"
)

func (s *site) moderate(id, change string) reply {
	s.Helper()
	return s.callAsOperator("PATCH /admin/players/"+id, change).want(200, `{}`)
}

func (s *site) wantLogged(texts ...string) {
	s.Helper()
	for _, text := range texts {
		if !strings.Contains(s.logs.String(), text) {
			s.Errorf("the log lacks %s", text)
		}
	}
}

func TestPlayersAreFoundByAnyPartOfTheirName(t *testing.T) {
	onEachStore(t, withKey, func(s *site) {
		s.newPerson("Zoë, who has expired")
		s.advanceClock(2 * time.Hour)
		for _, name := range []string{"ZOË", "Chloë", "100% Zoe", "a_b", `a\b`, "Straße", "Οδυσσεύς", "IŞIK İz"} {
			s.newPerson(name)
		}
		s.actFor("U 1/é", "PATCH /players/me", `{"name":"Bot"}`)
		for part, want := range map[string][]any{
			"oË": {"100% Zoe", "Chloë", "ZOË"}, " zoe\u0308 ": {"100% Zoe", "ZOË"}, "%\u00a0 ｚ\u200b𝐨e": {"100% Zoe"}, "%": {"100% Zoe"}, "_": {"a_b"}, `\`: {`a\b`}, "STRASSE": {"Straße"},
			"ΕΎΣ": {"Οδυσσεύς"}, "ışık iz": {"IŞIK İz"}, "' OR 1=1": nil, "\x00q": nil,
		} {
			s.callAsOperator("GET /admin/players?name="+url.QueryEscape(part), "").want(200, `{"next_cursor":null}`).wantEach("players", "name", want...)
		}
		for query, want := range map[string][]any{"U+1%2F%C3%A9": {"Bot"}, "U+1%2F%C3%A9&name=bo": {"Bot"}, "U+1%2F%C3%A9&name=zo": nil, "u+1%2F%C3%A9": nil} {
			s.callAsOperator("GET /admin/players?external_id="+query, "").wantEach("players", "name", want...)
		}
		page := s.callAsOperator("GET /admin/players?name=o&limit=2", "").wantEach("players", "name", "Bot", "100% Zoe")
		s.callAsOperator("GET /admin/players?name=o&limit=2&cursor="+page.text("next_cursor"), "").
			want(200, `{"next_cursor":null}`).wantEach("players", "name", "Chloë", "ZOË")
		for query, field := range map[string]string{"name=%FF": "name", "external_id=%00": "external_id", "external_id=": "external_id", "cursor=x": "cursor", "q=a": "q"} {
			s.callAsOperator("GET /admin/players?"+query, "").invalid(field)
		}
	})
}

func TestASearchEndsItsPageAfterManyPlayers(t *testing.T) {
	const crowd = 100_000
	s := newSite(t, withKey)
	s.newPerson("Ada")
	var writers errgroup.Group
	const writerCount = 250 // whose writes share a commit
	for range writerCount {
		writers.Go(func() (err error) {
			for i := 0; i < crowd/writerCount && err == nil; i++ {
				err = s.config.Store.CreatePlayer(t.Context(), store.Player{ID: uuid.Must(uuid.NewV7()), ExpiresAt: store.Never})
			}
			return err
		})
	}
	storetest.Want(t, writers.Wait(), nil)
	page := s.callAsOperator("GET /admin/players?name=ada", "").want(200, `{"players":[]}`)
	s.callAsOperator("GET /admin/players?name=ada&cursor="+page.text("next_cursor"), "").want(200, `{"next_cursor":null}`).wantEach("players", "name", "Ada")
}

func TestALockedNameIsTheOperatorsToChange(t *testing.T) {
	onEachStore(t, withKey, func(s *site) {
		ada := s.replica().newPerson("Rude")
		id := ada.id()
		s.private.Store("Crane", true)
		s.moderate(id, `{"name":" Crane ","name_locked":true}`).want(200, `{"name":"Crane","name_locked":true,"banned":false,"external_id":null}`)
		ada.ask("PATCH /players/me", `{"name":"Rude"}`).refused(403, "forbidden")
		s.callAsOperator("PATCH /admin/players/"+id, `{"name":"a\nb","name_locked":false}`).invalid("name")
		s.moderate(id, `{}`).want(200, `{"name":"Crane","name_locked":true}`)
		s.moderate(id, `{"name_locked":false}`)
		ada.ask("PATCH /players/me", `{"name":"Ada"}`).want(200, `{}`)
		s.wantLogged(`"renamed a player"`, `"locked a player's name"`, `"unlocked a player's name"`, `"player":"`+id)
	})
}

func TestALockOutlastsAUsersDeletingThemselves(t *testing.T) {
	onEachStore(t, withKey, func(s *site) {
		s.moderate(s.deviceOf("rude").id(), `{"name":"Player 1","name_locked":true}`)
		s.actFor("rude", "DELETE /players/me", "").want(204, `{}`)
		s.wantLogged(`"deleted a player"`)
		s.actFor("rude", "PATCH /players/me", `{"name":"Rude"}`).refused(403, "forbidden")
		s.actFor("rude", "GET /players/me", "").want(200, `{"name":""}`)
	})
}

func TestABannedNameShowsToNobody(t *testing.T) {
	onEachStore(t, withKey, func(s *site) {
		other := s.replica()
		rude, ada := other.newPerson("Rude"), other.newPerson("Ada")
		id, challenge := rude.id(), rude.challenge("")
		rude.win(rude.begin(challenge), 1)
		ada.win(ada.begin(challenge), 2)
		for _, shown := range []string{"", "Rude"} {
			s.moderate(id, fmt.Sprintf(`{"banned":%t}`, shown == "")).want(200, `{"name":"Rude"}`)
			ada.ask("GET /puzzles/"+challenge, "").want(200, object("author_name", shown))
			ada.ask("GET /puzzles/"+challenge+"/results", "").wantEach("ranking", "name", shown, "Ada")
		}
		rude.ask("GET /players/me", "").want(200, `{}`)
		s.wantLogged(`"banned a player"`, `"lifted a player's ban"`)
	})
}

func TestABannedPlayerMayOnlyExportAndDelete(t *testing.T) {
	onEachStore(t, withKey, func(s *site) {
		phone := s.deviceOf("rude")
		code := phone.ask("POST /players/me/pairing-codes", "").text("code")
		phone.resign(phone.practise(""))
		phone.ask("PATCH /players/me", `{"name":"Rude"}`)
		s.moderate(phone.id(), `{"banned":true}`)
		for path, item := range strictSpec.Paths.Map() {
			for method, operation := range item.Operations() {
				route := method + " " + strings.ReplaceAll(path, "{id}", uuid.NewString())
				if operation.Security == nil || strings.HasPrefix(path, "/admin") || route == "DELETE /players/me" || path == "/players/me/export" || strings.HasPrefix(path, "/browser") {
					continue
				}
				s.actFor("rude", route, "").refused(403, "banned")
				if path != "/sign-in" {
					phone.ask(route, "").refused(403, "banned")
				}
			}
		}
		s.call("POST /sign-in", object("pairing_code", code)).refused(403, "banned")
		s.redeem(phone.cookie()).want(200, object("token", phone.token)) // or clearing the storage would lift the ban
		phone.ask("GET /players/me/export", "").wantEach("games", "status", "game_over")

		// All but the ban is deleted, however often they ask.
		phone.ask("DELETE /players/me", "").want(204, `{}`)
		phone.ask("GET /players/me/export", "").refused(401, "unauthorized")
		s.actFor("rude", "DELETE /players/me", "").want(204, `{}`)
		s.actFor("rude", "POST /games", "").refused(403, "banned")
		s.actFor("rude", "GET /players/me/export", "").want(200, `{"games":[],"devices":[]}`)
		left := s.callAsOperator("GET /admin/players", "").wantEach("players", "name", "").wantEach("players", "banned", true)

		s.callAsOperator(fmt.Sprint("DELETE /admin/players/", left.each("players", "id")[0]), "").want(204, `{}`)
		s.actFor("rude", "POST /games", "").want(201, `{}`)
	})
}

func TestTheOperatorExportsAndDeletesAPlayer(t *testing.T) {
	onEachStore(t, withKey, func(s *site) {
		const user = `a"b	\n{}`
		ada := s.deviceOf(user)
		id, challenge := ada.id(), ada.challenge(`{"secret":"moist"}`)
		ada.begin(s.daily(""))
		own := s.actFor(user, "GET /players/me/export", "").wantEach("games", "secret", nil)
		if exported := s.callAsOperator("GET /admin/players/"+id+"/export", ""); exported.body != own.body {
			s.Errorf("the operator got %s, and the player %s", exported.body, own.body)
		}
		s.callAsOperator("GET /admin/players/"+id, "").want(200, object("external_id", user))
		s.callAsOperator("DELETE /admin/players/"+id, "").want(204, `{}`)
		ada.ask("GET /players/me", "").refused(401, "unauthorized")
		s.call("GET /puzzles/"+challenge, "").refused(404, "puzzle_not_found")
		for _, route := range []string{"GET /admin/players/" + id, "DELETE /admin/players/" + id, "PATCH /admin/players/" + id, "GET /admin/players/" + id + "/export", "DELETE /admin/players/x"} {
			s.callAsOperator(route, "").refused(404, "player_not_found")
		}
		s.wantLogged(`"exported a player"`, `"deleted a player"`, fmt.Sprintf(`"player":%q,"external_id":%q`, id, user))
	})
}
