package http

import (
	"fmt"
	"maps"
	"testing"
	"time"
)

func (s *site) guessAt(game, word string, turn int, headers ...string) reply {
	s.Helper()
	return s.call("POST "+game+"/guesses", fmt.Sprintf(`{"guess":%q,"turn":%d}`, word, turn), headers...)
}

func TestAGuessForAnotherTurnChangesNothing(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		game, other := s.newGame(crane), s.replica()
		other.guessAt(game, "candy", 1, "Idempotency-Key: first").want(200, `{"attempts_left":5}`)
		s.guessAt(game, "moist", 2).want(200, `{"attempts_left":4}`) // although this replica last saw no rows
		for _, turn := range []int{1, 2, 4, 7, 1 << 40} {
			other.guessAt(game, "crane", turn, "Idempotency-Key: late").want(409, `{"code":"wrong_turn","field":"turn"}`)
		}
		s.guessAt(game, "zzzzz", 1).refused(409, "wrong_turn")
		s.call("GET "+game, "").want(200, `{"attempts_left":4}`).wantHeader("ETag", `"3"`)

		s.guessAt(game, "crane", 3, "Idempotency-Key: late").want(200, `{"status":"win"}`)
		s.guessAt(game, "candy", 1, "Idempotency-Key: first").want(200, `{"attempts_left":5}`)
		s.guessAt(game, "moist", 1, "Idempotency-Key: first").refused(422, "idempotency_key_reused")
		s.guessAt(game, "candy", 1).refused(409, "game_finished")
	})
}

func TestOneOfManyGuessesTakesATurn(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		game, sites := s.newGame(crane), []*site{s, s.replica()}
		if got := concurrently(8, func(i int) reply { return sites[i%2].guessAt(game, "candy", 1) }); !maps.Equal(got, map[int]int{200: 1, 409: 7}) {
			s.Errorf("the statuses are %v", got)
		}
		s.call("GET "+game, "").want(200, `{"attempts_left":5}`)
	})
}

func TestAHintForAnotherTurnIsNotCounted(t *testing.T) {
	s := newSite(t, Config{}).withRhymes()
	game := s.newGame(`{"secret":"match"}`)
	s.call("POST "+game+"/hints", `{"turn":2}`).refused(409, "wrong_turn")
	s.call("GET "+game, "").want(200, `{"hints_used":0}`)
	s.call("POST "+game+"/hints", `{"turn":1}`).want(200, firstHint)
	s.call("POST "+game+"/resign", "").want(200, `{"hints_used":1}`)
	s.call("POST "+game+"/hints", `{"turn":2}`).refused(409, "game_finished")
}

func TestATurnIsARowOrNull(t *testing.T) {
	s := newSite(t, Config{})
	game := s.newGame(crane)
	for _, turn := range []string{"0", "-1", "1.5", `"1"`, "true"} {
		s.call("POST "+game+"/guesses", `{"guess":"candy","turn":`+turn+`}`).invalid("turn")
		s.call("POST "+game+"/hints", `{"turn":`+turn+`}`).invalid("turn")
	}
	s.call("POST "+game+"/guesses", `{"guess":"candy","turn":null}`).want(200, `{"attempts_left":5}`)
}

func TestAGameSaysWhatItIsAndHowItEnded(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ada := s.newPerson("Ada")
		practice, daily, challenge, nobodys := ada.practise(crane), ada.begin(s.daily("")), ada.begin(ada.challenge("")), s.newGame(crane)
		const inPlay = `{"kind":"practice","resigned":false,"finished_at":null,"hints":true}`
		ada.guess(practice, "candy", ada.bearer(), "Idempotency-Key: k").want(200, inPlay)
		s.advanceClock(90 * time.Second)
		ada.resign(practice).want(200, `{"resigned":true,"finished_at":"2030-06-15T12:01:30Z"}`)
		ada.win(daily, 2)
		ada.miss(challenge, 6)
		s.advanceClock(time.Minute)
		ada.ask("GET "+daily, "").want(200, `{"kind":"daily","resigned":false,"finished_at":"2030-06-15T12:01:30Z"}`)
		ada.ask("GET "+challenge, "").want(200, `{"kind":"challenge","resigned":false,"finished_at":"2030-06-15T12:01:30Z"}`)
		ada.guess(practice, "candy", ada.bearer(), "Idempotency-Key: k").want(200, inPlay)
		s.call("POST "+nobodys+"/resign", "").want(200, `{"resigned":true,"finished_at":null}`)
	})
}

func TestARefusedFirstWordBeginsNoGame(t *testing.T) {
	s := newSite(t, Config{})
	ada, bob := s.newPerson("Ada"), s.newPerson("Bob")
	puzzle := bob.challenge(crane)
	begin := func(word, difficulty string) reply {
		return ada.ask("POST /games", fmt.Sprintf(`{"puzzle_id":%q,"if_guess_valid":%q,"difficulty":%q}`, puzzle, word, difficulty))
	}
	begin("zzzzz", "normal").refused(422, "not_valid_word")
	begin("oops", "normal").refused(422, "invalid_guess")
	ada.ask("GET /puzzles/"+puzzle, "").want(200, `{"game":null}`)
	begin(" Crane ", "hard").want(201, `{"difficulty":"hard","status":"incomplete","history":[],"keyboard":{}}`)
	begin("zzzzz", "normal").want(200, `{"difficulty":"hard"}`)
	ada.ask("POST /games", `{"if_guess_valid":"candy"}`).invalid("if_guess_valid")
}
