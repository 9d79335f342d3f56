package http

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"fivesix/internal/catalog"
	"fivesix/internal/services"
)

// withSpellings is a site whose list "class" has these words, with every length on offer.
func (s *site) withSpellings(list string) *site {
	languages := addLists(s.T, nil, fstest.MapFS{"class/answers.txt": {Data: []byte(list)}})
	return s.replica(func(c *services.Config) { c.Catalog = catalog.Catalog{Languages: languages, AllowVariants: true} })
}

// secretsOf begins so many games, and resigns each to learn its secret.
func (p person) secretsOf(games int, options string) (secrets []string) {
	for range games {
		game := p.ask("POST /games", options).want(201, `{"secret_from":"answers"}`).header.Get("Location")
		secrets = append(secrets, p.ask("POST "+game+"/resign", "").json()["secret"].(string))
	}
	return secrets
}

func TestNoWordRepeatsUntilTheListIsUsedUp(t *testing.T) {
	const list, options = "ANSWER BECAUSE FRIEND KNOW PEOPLE SAID SCHOOL", `{"language":"class", "any_length":true, "no_repeats":true}`
	onEachStore(t, Config{}, func(s *site) {
		s = s.withSpellings(strings.ReplaceAll(list, " ", "\n"))
		ada := s.newPerson("Ada")
		// Neither another player's games nor a challenge uses up a word.
		s.newPerson("Bob").secretsOf(3, options)
		ada.begin(ada.challenge(`{"language":"class"}`))

		secrets := ada.secretsOf(4*7, options)
		for pass := range slices.Chunk(secrets, 7) {
			if strings.Join(slices.Sorted(slices.Values(pass)), " ") != list {
				s.Errorf("one pass had %v", pass)
			}
		}
		if len(slices.Compact(slices.Clone(secrets))) != len(secrets) {
			s.Errorf("a word came twice running in %v", secrets)
		}

		// With a length chosen, only the words of that length need to be used up.
		short := ada.secretsOf(6, `{"language":"class", "word_length":4, "no_repeats":true}`)
		if got := strings.Join(short, " "); got != "KNOW SAID KNOW SAID KNOW SAID" && got != "SAID KNOW SAID KNOW SAID KNOW" {
			s.Errorf("the short words were %s", got)
		}
		if only := ada.secretsOf(2, `{"language":"class", "word_length":7, "no_repeats":true}`); only[1] != "BECAUSE" {
			s.Errorf("the long words were %v", only)
		}
	})
}

func TestTheOptionsOfADrawAreChecked(t *testing.T) {
	s := newSite(t, Config{}).withSpellings("because\nsaid")
	ada := s.newPerson("Ada")
	s.call("POST /games", `{"language":"class", "no_repeats":true}`).refused(401, "unauthorized")
	s.call("POST /games", `{"language":"class", "no_repeats":false, "any_length":true, "secret":"said"}`).want(201, `{"word_length":4}`)
	ada.ask("POST /games", `{"language":"class", "no_repeats":true, "secret":"said"}`).invalid("no_repeats")
	ada.ask("POST /games", `{"language":"nope", "no_repeats":true}`).invalid("language")
	ada.ask("POST /games", `{"language":"class", "any_length":true, "word_length":4}`).invalid("any_length")

	puzzle := ada.challenge(`{"language":"class"}`)
	for _, option := range []string{"any_length", "no_repeats"} {
		ada.ask("POST /games", `{"puzzle_id":"`+puzzle+`", "`+option+`":true}`).invalid(option)
	}
	ada.ask("POST /puzzles", `{"language":"class", "no_repeats":true}`).invalid("no_repeats")
}

func TestAnyLengthDrawsFromEveryLengthOnOffer(t *testing.T) {
	s := newSite(t, Config{}).withSpellings("because\nsaid\ncrane")
	s.call("POST /games", `{"language":"class", "word_length":5}`).want(201, `{"word_length":5}`)
	secrets := s.newPerson("").secretsOf(3, `{"language":"class", "any_length":true, "no_repeats":true}`)
	if slices.Sort(secrets); !slices.Equal(secrets, []string{"BECAUSE", "CRANE", "SAID"}) {
		t.Errorf("the secrets were %v", secrets)
	}
}

func TestATeachersRematchesGoThroughTheWholeList(t *testing.T) {
	const list = "ANSWER BECAUSE FRIEND KNOW PEOPLE SAID SCHOOL"
	s := newSite(t, Config{}).withSpellings(strings.ReplaceAll(list, " ", "\n"))
	teacher, ada := s.newPerson("Teacher"), s.newPerson("Ada")
	race := teacher.host(`{"language":"class", "any_length":true, "no_repeats":true, "spectator":true}`)
	var secrets []string
	for range 7 {
		ada.ask("POST "+race+"/join", "").want(200, `{}`)
		teacher.ask("POST "+race+"/start", "").want(200, `{}`)
		s.advanceClock(time.Hour)
		secrets = append(secrets, teacher.ask("GET "+race, "").text("secret"))
		race = "/races/" + teacher.ask("POST "+race+"/rematch", "").text("id")
	}
	if strings.Join(slices.Sorted(slices.Values(secrets)), " ") != list {
		t.Errorf("the class had %v", secrets)
	}
}
