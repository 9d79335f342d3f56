package http

import (
	"testing"
	"testing/fstest"

	"fivesix/internal/services"
)

func (s *site) withFolder(code, answers, settings string) *site {
	languages := addLists(s.T, nil, fstest.MapFS{code + "/answers.txt": {Data: []byte(answers)}, code + "/language.json": {Data: []byte(settings)}})
	return s.replica(func(c *services.Config) { c.Catalog.Languages = languages })
}

func TestEverythingGoesByTiles(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		s = s.withFolder("hr", "ljubav", `{"letters":["LJ","NJ"], "keyboard_rows":["QWERTZUIOP","ASDFGHJKL LJ","YXCVBNM"]}`)
		s.call("GET /languages/hr", "").want(200, `{"word_lengths":[5], "keys":[["NJ"],["Q","W","E","R","T","Z","U","I","O","P"],["A","S","D","F","G","H","J","K","L","LJ"],["Y","X","C","V","B","N","M"]]}`)
		ada := s.newPerson("Ada")
		game := ada.practise(`{"difficulty":"hard","dictionary":false}`)
		s.guess(game, "ljuba", ada.bearer()).refused(422, "invalid_guess")
		s.guess(game, "koljen", ada.bearer()).want(200, `{"history":[{"guess":"KOLJEN","tiles":["K","O","LJ","E","N"],"feedback":"AAPAA"}],
			"keyboard":{"K":"absent","O":"absent","LJ":"present","E":"absent","N":"absent"}}`)
		s.guess(game, "lajav", ada.bearer()).want(422, `{"clue":{"demand":"at_least","letter":"LJ","count":1}}`)
		s.guess(game, "Ljubav", ada.bearer()).want(200, `{"status":"win","spelling":"ljubav","share":"Fivesix 2/6*\n\n⬛⬛🟨⬛⬛\n🟩🟩🟩🟩🟩"}`)

		race, games := s.runRace(`{}`, ada)
		s.guess(games[0], "ljubav", ada.bearer())
		ada.ask("GET "+race, "").wantEach("racers", "tiles", []any{[]any{"LJ", "U", "B", "A", "V"}})
	})
}

func TestADailyOfAnEarlierSpellingBringsItsKeys(t *testing.T) {
	s := newSite(t, Config{})
	daily := s.withFolder("ko", "사랑", `{"alphabet":"사랑"}`).daily("")
	ada := s.withFolder("ko", "사랑\n나무", `{}`).newPerson("Ada")
	ada.ask("GET /puzzles/"+daily, "").want(200, `{"word_length":2,"keys":[["나","랑","무","사"]]}`)
	ada.guess(ada.begin(daily), "사랑", ada.bearer()).want(200, `{"status":"win","keys":[["나","랑","무","사"]]}`)
}

func TestAFinishedGameSpellsItsWord(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		teacher, ada := s.newPerson("Ms Lee"), s.newPerson("Ada")
		code := teacher.makeList("Café")
		drawn, chosen := ada.nextOf(code), ada.practise(`{"secret":"cafe","language":"`+code+`"}`)
		if _, isShown := ada.ask("GET "+drawn, "").json()["spelling"]; isShown {
			s.Error("a game in play has a spelling")
		}
		ada.resign(chosen).want(200, `{"spelling":"cafe"}`) // or it would tell what is in the list
		teacher.ask("PUT /lists/"+code, `{"name":"Next","text":"dog"}`).want(200, `{}`)
		s.catchUp()
		ada.resign(drawn).want(200, `{"secret":"CAFE","spelling":"Café"}`)
	})
}
