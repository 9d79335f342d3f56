package http

import (
	"net/url"
	"strings"
	"testing"
)

const builtInLengths = "de [5], en [5], es [5], fr [5], it [5], nl [5], pl [5], pt [5], "

func TestTheOperatorsListsAreOffered(t *testing.T) {
	onEachStore(t, withKey, func(s *site) {
		other := s.replica()
		s.callAsOperator("PUT /admin/lists/Zoo", listOf("tiger, ox")).want(200, `{"code":"zoo","author_id":null}`)
		const greek = `{"name":"Ελληνικά","text":"λόγος","fold_accents":true}`
		s.callAsOperator("POST /admin/list-previews", greek).wantEach("words", "word", "ΛΟΓΟΣ")
		s.callAsOperator("PUT /admin/lists/el", greek).want(200, `{"extends":null,"settings":{"fold_accents":true}}`)
		other.catchUp()
		other.call("GET /languages", "").wantColumn(builtInLengths+"el [5], zoo [2 5]", "languages", "code", "word_lengths")
		other.guess(other.newGame(`{"language":"el"}`), "ήλιος").want(200, `{"attempts_left":5}`)
		s.callAsOperator("PUT /admin/dailies/zoo/2030-06-16", `{"secret":"ox"}`).want(200, `{"hints":false}`)

		s.callAsOperator("PUT /admin/lists/zoo", listOf("zebra")).want(200, `{}`)
		s.callAsOperator("DELETE /admin/lists/el", "").want(204, `{}`)
		other.catchUp()
		other.call("GET /languages", "").wantColumn(builtInLengths+"zoo [5]", "languages", "code", "word_lengths")
		for _, code := range []string{"EN", "a.b"} {
			s.callAsOperator("PUT /admin/lists/"+code, listOf("zebra")).invalid("code")
		}
		s.callAsOperator("PUT /admin/lists/x", `{"name":"x","text":"cab","alphabet":"ABC","keyboard_rows":["AB"]}`).refused(400, "invalid_request")
	})
}

func TestTheOperatorModeratesLists(t *testing.T) {
	onEachStore(t, withKey, func(s *site) {
		teacher := s.newPerson("Ms Lee")
		code, second := teacher.makeList("cat"), teacher.ask("POST /lists", `{"name":"Ｃafé  club","text":"dog"}`).text("code")
		const find = "GET /admin/lists?by=players&"
		s.callAsOperator(find+"name="+url.QueryEscape("cafe CLUB"), "").wantColumn(second+" "+teacher.id(), "lists", "code", "author_id")
		next := s.callAsOperator(find+"limit=1", "").wantEach("lists", "code", min(code, second)).text("next_cursor")
		s.callAsOperator(find+"limit=1&cursor="+next, "").wantEach("lists", "code", max(code, second)).want(200, `{"next_cursor":null}`)
		s.callAsOperator("GET /admin/lists", "").want(200, `{"lists":[]}`)

		s.callAsOperator("PUT /admin/lists/"+code, `{"name":"Pets","text":"fish"}`).want(200, object("author_id", teacher.id()))
		teacher.ask("GET /lists/"+code, "").wantEach("words", "word", "FISH")
		s.callAsOperator("DELETE /admin/lists/"+code, "").want(204, `{}`)
		s.callAsOperator("PUT /admin/lists/"+code, listOf("cat")).refused(404, "list_not_found")
		s.moderate(teacher.id(), `{"banned":true}`)
		s.call("GET /languages/"+second, "").refused(404, "list_not_found")
	})
}

func (s *site) correct(word, status string) reply {
	s.Helper()
	return s.callAsOperator("PUT /admin/words/en/"+word, object("status", status))
}

func TestAWordIsCorrectedAtOnce(t *testing.T) {
	onEachStore(t, withKey, func(s *site) {
		teacher, other := s.newPerson("Ms Lee"), s.replica()
		list := teacher.makeList("tiger, zebra")
		sourceOf := func(secret string) any { return s.call("POST /games", object("secret", secret)).json()["secret_from"] }
		game, ofList := other.newGame(crane), other.newGame(object("language", list))

		s.correct("zorbs", "guess").want(200, `{"word":"ZORBS","status":"guess"}`)
		s.correct("Zorbz", "answer").want(200, `{}`)
		s.correct("tiger", "blocked").want(200, `{"status":"blocked"}`)
		other.catchUp()
		other.guess(game, "zorbs").want(200, `{}`)
		other.guess(ofList, "zorbs").want(200, `{}`)
		if got := []any{sourceOf("zorbs"), sourceOf("zorbz"), sourceOf("tiger")}; got[0] != "guesses" || got[1] != "answers" || got[2] != "guesses" {
			s.Errorf("the sources are %v", got)
		}
		other.call("GET /lists/"+list+"/progress", "").want(200, `{"word_count":1}`)
		other.call("POST /players", `{"name":"Tiger"}`).refused(422, "name_not_allowed")
		s.callAsOperator("GET /admin/words", "").wantColumn("TIGER blocked, ZORBS guess, ZORBZ answer", "words", "word", "status")

		s.correct("zorbs", "default").want(200, `{"status":null}`)
		s.correct("tiger", "default").want(200, `{"status":"answer"}`)
		s.guess(game, "zorbs").refused(422, "not_valid_word")
		s.correct("accidentally", "answer").invalid("word")
		s.correct("b4", "guess").invalid("word")
		s.callAsOperator("PUT /admin/words/es/"+url.PathEscape("ñoñez"), `{"status":"guess"}`).want(200, `{"word":"ÑOÑEZ"}`)
	})
}

func TestTheEditorSeesReportsBesideRefusals(t *testing.T) {
	onEachStore(t, withKey, func(s *site) {
		ada, game := s.newPerson("Ada"), s.newGame(crane)
		for _, guess := range []string{"zorbs", "qqqqq", "zorbs", "ZORBS", "qqqqq", "zorb"} {
			s.guess(game, guess).want(422, `{}`)
		}
		list := ada.makeList("friend")
		s.guess(ada.nextOf(list), "freind", ada.bearer()).want(422, `{}`)
		s.call("POST /word-reports", `{"word":"zorbs","reason":"missing"}`).want(204, `{}`)
		ada.ask("POST /word-reports", `{"language":"`+list+`","word":"tiger","reason":"unfit"}`).want(204, `{}`)
		s.call("POST /word-reports", `{"word":"<b>","reason":"unfit"}`).invalid("word")
		s.call("POST /word-reports", `{"word":"tiger","reason":"dull"}`).invalid("reason")
		want := func(lines string) {
			s.Helper()
			s.callAsOperator("GET /admin/word-reports?language=en", "").wantColumn(lines, "words", "word", "reports", "refusals", "status")
		}
		want("ZORBS 1 3 <nil>, QQQQQ 0 2 <nil>, TIGER 1 0 answer")

		s.correct("zorbs", "guess")
		for _, word := range []string{"qqqqq", "tiger"} {
			s.callAsOperator("DELETE /admin/word-reports/en/"+word, "").want(204, `{}`)
		}
		s.guess(game, "qqqqq")
		want("")
		s.call("POST /word-reports", `{"word":"qqqqq","reason":"missing"}`)
		want("QQQQQ 1 3 <nil>")
	})
}

func TestOneClientBringsOnlySoManyRefusals(t *testing.T) {
	s := newSite(t, withKey)
	game := s.newGame(crane)
	for word := range strings.Lines(numberedWords(1120)) {
		if word = strings.TrimSpace(word); len(word) == 5 {
			s.guess(game, word).refused(422, "not_valid_word")
		}
	}
	if words := s.callAsOperator("GET /admin/word-reports", "").each("words", "word"); len(words) != 100 {
		t.Errorf("%d words were counted", len(words))
	}
}
