package http

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

const fourWords = `"secrets":["crane","moist","audio","candy"]`

// secretsIn takes the id or the path of a game, a puzzle or a race.
func (s *site) secretsIn(id string) (secrets []string) {
	state, _ := s.stateOf(id[strings.LastIndex(id, "/")+1:])
	for _, secret := range state.Secrets() {
		secrets = append(secrets, secret.String())
	}
	return secrets
}

func (p person) guessAll(game string, words ...string) (last reply) {
	p.Helper()
	for _, word := range words {
		last = p.guess(game, word, p.bearer()).want(200, `{}`)
	}
	return last
}

// plainFeedback is the definition: exact matches first, and then each other letter while the secret has one to spare.
func plainFeedback(secret, guess string) string {
	marks, spare := []byte(strings.Repeat("A", len(guess))), map[byte]int{}
	for i := range guess {
		if guess[i] == secret[i] {
			marks[i] = 'C'
		} else {
			spare[secret[i]]++
		}
	}
	for i := range guess {
		if marks[i] != 'C' && spare[guess[i]] > 0 {
			marks[i] = 'P'
			spare[guess[i]]--
		}
	}
	return string(marks)
}

// Words of three letters repeat them within and across boards. Each guess is sent twice, and some solve a board again.
func TestSeveralBoardsAreScoredByTheDefinition(t *testing.T) {
	s, random := newSite(t, Config{}), rand.New(rand.NewPCG(2, 6))
	word := func() string {
		return strings.Map(func(rune) rune { return rune("QXZ"[random.IntN(3)]) }, ".....")
	}
	wonAtTheLast := 0
	for round := range 45 {
		var secrets, guesses []string
		for count := []int{2, 4, 8}[round%3]; len(secrets) < count; secrets = slices.Compact(slices.Sorted(slices.Values(secrets))) {
			secrets = append(secrets, word())
		}
		attempts, game := len(secrets)+5, s.newGame(`{"secrets":["`+strings.Join(secrets, `","`)+`"]}`)
		plan := append([]string{word(), word(), word(), secrets[0], word(), word()}[:4+random.IntN(3)], secrets...)
		for turn, guess := range plan {
			guesses = append(guesses, guess)
			isWon := !slices.ContainsFunc(secrets, func(secret string) bool { return !slices.Contains(guesses, secret) })
			status := map[bool]string{true: "game_over", false: "incomplete"}[len(guesses) == attempts]
			var boards []string
			for _, secret := range secrets {
				rows, own := []string{}, status
				for _, each := range guesses {
					if rows = append(rows, plainFeedback(secret, each)); each == secret {
						own = "win"
						break
					}
				}
				shown := map[bool]any{true: secret}[isWon || status == "game_over"]
				boards = append(boards, fmt.Sprint(own, " ", shown, " ", rows))
			}
			if isWon {
				status = "win"
			}
			for range 2 {
				sent := s.guess(game, guess, fmt.Sprint("Idempotency-Key: ", turn)).want(200, fmt.Sprintf(`{"status":%q,"attempts_left":%d}`, status, attempts-len(guesses)))
				if got := boardsIn(sent); !slices.Equal(got, boards) || len(sent.json()["history"].([]any)) != len(guesses) {
					t.Fatalf("%v against %v gave %v, want %v", guesses, secrets, got, boards)
				}
			}
			if isWon && len(guesses) == attempts {
				wonAtTheLast++
			}
			if status != "incomplete" {
				break
			}
		}
	}
	if wonAtTheLast == 0 {
		t.Error("no game was won on its last attempt")
	}
}

func boardsIn(game reply) (boards []string) {
	for _, each := range game.json()["boards"].([]any) {
		board, rows := each.(map[string]any), []any{}
		for _, row := range board["history"].([]any) {
			rows = append(rows, row.(map[string]any)["feedback"])
		}
		boards = append(boards, fmt.Sprint(board["status"], " ", board["secret"], " ", rows))
	}
	return boards
}

func TestTheOptionsOfSeveralBoards(t *testing.T) {
	s := newSite(t, Config{})
	ada := s.newPerson("Ada")
	for _, route := range []string{"POST /games", "POST /puzzles", "POST /races"} {
		for boards, attempts := range map[int]int{1: 6, 2: 7, 4: 9, 8: 13} {
			ada.ask(route, fmt.Sprintf(`{"board_count":%d}`, boards)).want(201, fmt.Sprintf(`{"board_count":%d,"max_attempts":%d}`, boards, attempts))
		}
		ada.ask(route, `{"board_count":3}`).invalid("board_count")
		ada.ask(route, `{"board_count":2,"max_attempts":6}`).invalid("max_attempts")
		ada.ask(route, `{"board_count":2,"difficulty":"ultra"}`).invalid("difficulty")
	}
	for body, field := range map[string]string{
		`{"secrets":[]}`: "secrets", `{"secrets":["crane","moist","audio"]}`: "secrets", `{"board_count":2,` + fourWords + `}`: "secrets",
		`{"board_count":2,"secret":"crane"}`: "secret", `{"secret":"crane","secrets":["moist"]}`: "secrets",
		`{"board_count":4,"language":"` + ada.makeList("cat, dog, hen, lion") + `"}`: "board_count",
	} {
		s.call("POST /games", body).invalid(field)
	}
	for _, body := range []string{`{"secrets":["crane","CRANE"]}`, `{"secrets":["crane","cranes"]}`, `{"secrets":["crane","zzzzz"],"dictionary":true}`} {
		s.call("POST /games", body).want(422, `{"code":"invalid_secret","field":"secrets"}`)
	}
	s.call("POST /games", `{"secrets":["crane","zzzzz"]}`).want(201, `{"dictionary":false,"secret_from":"anything"}`)
	ada.ask("POST /games", `{"puzzle_id":"`+s.daily("board_count=2")+`","difficulty":"hard"}`).invalid("difficulty")
	s.call("GET /puzzles/daily?board_count=two", "").invalid("board_count")
}

func TestALossOnSeveralBoards(t *testing.T) {
	s := newSite(t, Config{})
	ada, bob := s.newPerson("Ada"), s.newPerson("Bob")
	puzzle := ada.challenge(`{` + fourWords + `,"clue":"Moist candy"}`)
	ada.ask("GET /players/me/puzzles", "").wantEach("puzzles", "secrets", []any{"CRANE", "MOIST", "AUDIO", "CANDY"})
	game := bob.begin(puzzle)
	bob.guessAll(game, "jumps", "moist", "candy")
	bob.resign(game).want(200, `{"message":"You lost! CRANE AUDIO","secret":"CRANE","clue":"____ ____","share":"Fivesix ×4 X/9\n\n⬛X 🟩2\n⬛X 🟩3"}`)
	bob.ask("GET "+game+"/definition", "").wantEach("boards", "word", "CRANE", "MOIST", "AUDIO", "CANDY")
}

func TestHintsAndAReviewOfSeveralBoards(t *testing.T) {
	s := newSite(t, Config{})
	game := s.newGame(`{"secrets":["cakes","moist"]}`)
	s.guess(game, "cakes")
	hint := s.call("POST "+game+"/hints", `{"vocabulary":"familiar"}`).want(200, `{"secret_known":true}`)
	hint.want(200, fmt.Sprintf(`{"remaining_by_board":[0,%v]}`, hint.json()["remaining"]))
	s.guess(game, "moist").want(200, `{"status":"win","hints_used":1}`)
	s.call("GET "+game+"/analysis", "").wantEach("turns", "guess", "CAKES", "MOIST")
}

func TestEachNumberOfBoardsHasItsOwnDaily(t *testing.T) {
	onEachStore(t, withKey, func(s *site) {
		ada, bob := s.newPerson("Ada"), s.newPerson("Bob")
		group := ada.createGroup(`{"name":"Office"}`)
		bob.join(group.code)
		daily := s.daily("board_count=2")
		game := ada.begin(daily)
		ada.guessAll(game, append([]string{"jumps"}, s.secretsIn(game)...)...).want(200, `{"status":"win"}`)
		ada.miss(ada.begin(s.daily("")), 6)

		ada.stats("board_count=2").want(200, `{"daily":{"played":1,"won":1,"distribution":[0,0,1,0,0,0,0],"current_streak":1,"max_streak":1}}`)
		ada.stats("").want(200, `{"daily":{"played":1,"won":0,"distribution":[0,0,0,0,0,0],"current_streak":0,"max_streak":0}}`)
		const day = "from=2030-06-15&to=2030-06-15"
		for query, want := range map[string][]any{"": {"game_over", 0.0}, "&board_count=2": {"win", 5.0}, "&board_count=4": {nil, 0.0}} {
			ada.ask("GET /puzzles/dailies?"+day+query, "").wantEach("dailies", "status", want[0])
			bob.ask("GET "+group.path+"/leaderboard?"+day+query, "").wantEach("standings", "points", want[1], 0.0)
			bob.ask("GET "+group.path+"/days/2030-06-15?"+query, "").wantEach("members", "status", want[0], nil)
		}
		for query, want := range map[string][]any{"": {1.0}, "?limit=1": {1.0}, "?board_count=2": {2.0}, "?board_count=8": nil} {
			ada.ask("GET /players/me/games"+query, "").wantEach("games", "board_count", want...)
		}
		for _, path := range []string{"/players/me/games?board_count=any", "/players/me/export"} {
			if games := ada.ask("GET "+path, "").json()["games"].([]any); len(games) != 2 {
				s.Errorf("%s has %d games", path, len(games))
			}
		}
		s.call("GET /puzzles/"+daily+"/results", "").want(200, `{"played":1,"distribution":[0,0,1,0,0,0,0]}`)
		s.callAsOperator("GET /admin/audience?"+day, "").wantColumn("1 1", "days", "players", "new")
	})
}

func TestADaysWordsAreAllDifferent(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		s = s.withFolder("zoo", "tiger,zebra,horse,sheep,camel,otter,whale,moose,skunk,llama,hyena,lemur,koala,panda,bison", `{}`)
		for date := 10; date <= 15; date++ {
			dailies := make([]string, 4)
			concurrently(len(dailies), func(i int) reply {
				dailies[i] = s.daily(fmt.Sprintf("date=2030-06-%d&board_count=%d", date, 1<<i))
				return reply{}
			})
			var all []string
			for _, daily := range dailies {
				all = append(all, s.secretsIn(daily)...)
			}
			if slices.Sort(all); len(slices.Compact(all)) != 15 {
				s.Errorf("the words are %v", all)
			}
		}
	})
}

func TestTheEditorSchedulesSeveralBoards(t *testing.T) {
	onEachStore(t, withKey, func(s *site) {
		const today = "2030-06-15"
		ada, pair := s.newPerson("Ada"), s.daily("board_count=2")
		// A word that was only drawn gives way.
		drawn := s.secretsIn(pair)[0]
		s.schedule(today, `{"secret":"`+drawn+`"}`).want(200, `{}`)
		if slices.Contains(s.secretsIn(pair), drawn) {
			s.Errorf("%s is in two dailies", drawn)
		}
		s.schedule(today, `{"secrets":["jumps","`+drawn+`"]}`).refused(409, "word_taken")
		s.schedule(today+"?board_count=4", `{"secrets":["jumps","zests"]}`).invalid("secrets")
		s.schedule(today, `{"secrets":["jumps","zests"]}`).want(200, `{"secret":"JUMPS","secrets":["JUMPS","ZESTS"]}`)
		ada.begin(pair)
		s.schedule(today, `{"secret":"zests","replace":true}`).refused(409, "word_taken")

		s.callAsOperator("PUT /admin/dailies/en/"+today+"?board_count=2", `{"secrets":["jumps","zests"],"board_count":4}`).refused(400, "invalid_request")
		s.callAsOperator("DELETE /admin/dailies/en/"+today+"?board_count=2", "").refused(409, "puzzle_in_play")
		s.callAsOperator("DELETE /admin/dailies/en/"+today+"?board_count=2&replace=true", "")
		s.callAsOperator("GET /admin/dailies?board_count=2&from="+today+"&to="+today, "").
			wantEach("dailies", "replaced", []any{map[string]any{"secret": "JUMPS", "secrets": []any{"JUMPS", "ZESTS"}, "begun": 1.0}})
		s.schedule(today, `{"secret":"zests"}`).refused(409, "word_taken") // Ada still has it
		s.entry(today).want(200, `{"secret":"`+drawn+`","begun":0,"replaced":[]}`)
	})
}

func TestARaceOfSeveralBoards(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ada, bob := s.newPerson("Ada"), s.newPerson("Bob")
		race, games := s.runRace(`{"board_count":2}`, ada, bob)
		secrets := s.secretsIn(race)
		bob.guessAll(games[1], secrets[1])
		bob.resign(games[1]).want(200, `{"message":"You lost!","secret":null}`).wantEach("boards", "secret", nil, nil)
		if shown := s.call("GET "+race, "").want(200, `{"secret":null}`).body; !strings.Contains(shown, `{"feedback":["CCCCC"]}]`) {
			s.Errorf("the race is %s", shown)
		}
		ada.guessAll(games[0], secrets...)
		s.call("GET "+race, "").want(200, `{"status":"finished","secrets":["`+strings.Join(secrets, `","`)+`"]}`).wantEach("racers", "rank", 1.0, nil)
		bob.ask("GET "+games[1], "").want(200, `{"message":"You lost! `+secrets[0]+`"}`)
		ada.ask("POST "+race+"/rematch", "").want(200, `{"board_count":2,"max_attempts":7}`)
	})
}
