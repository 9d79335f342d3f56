package http

import "testing"

func TestADefinitionWaitsForTheEnd(t *testing.T) {
	s := newSite(t, Config{}).withRhymes()
	const meaning = `{"word":"MATCH", "senses":[
		{"part_of_speech":"noun", "text":"a stick that makes \"fire\""}, {"part_of_speech":"", "text":"to be alike"}]}`
	ada := s.newPerson("Ada")
	won := ada.begin(s.newPerson("").challenge(`{"secret":"match"}`))
	ada.ask("GET "+won+"/definition", "").refused(409, "game_not_finished")
	ada.win(won, 2)
	ada.ask("GET "+won+"/definition", "").want(200, meaning)
	s.call("GET "+won+"/definition", "").refused(404, "game_not_found")

	lost := s.newGame(`{"secret":"match"}`)
	s.guess(lost, "latch")
	s.call("GET "+lost+"/definition", "").refused(409, "game_not_finished")
	s.call("POST "+lost+"/resign", "")
	s.call("GET "+lost+"/definition", "").want(200, meaning)
}

func TestAWordMayHaveNoMeaning(t *testing.T) {
	s := newSite(t, Config{}).withRhymes()
	// One has no line in the file, one is blocked, and one is in no list.
	for _, secret := range []string{"LATCH", "RATCH", "NATCH"} {
		game := s.newGame(`{"secret":"` + secret + `"}`)
		s.guess(game, secret)
		s.call("GET "+game+"/definition", "").want(200, `{"word":"`+secret+`", "senses":[]}`)
	}
}
