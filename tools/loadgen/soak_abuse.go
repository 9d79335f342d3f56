package main

import (
	"context"
	"errors"
	"math/rand/v2"
	"strings"
	"time"
)

// abusiveScenarios each repeat something costly from one address, at about the rate limit or
// beyond. They may be refused, but any other unexpected reply fails the soak.
func abusiveScenarios() []scenario {
	const ms = time.Millisecond
	emptyGuesses := `{"secret":"crane","guesses":[` + strings.Repeat(`"",`, 21_000) + `"crane"]}`
	return []scenario{
		{"analyses of a poor game", 4, 40 * ms, "203.0.113.1", analysePoorGame},
		{"abandoned hints", 1, 40 * ms, "203.0.113.2", abandonHint},
		{"hints in every language", 1, 40 * ms, "203.0.113.3", hintInEveryLanguage},
		{"statistics of a great many games", 8, 80 * ms, "203.0.113.4", func(s *session) {
			s.client.token = s.soak.veteranToken
			s.call("GET /players/me/stats", "", 200)
		}},
		{"simulations of empty guesses", 32, 300 * ms, "203.0.113.5", func(s *session) { s.call("POST /simulations", emptyGuesses, 200) }},
		{"a flood of readiness checks", 2, 4 * ms, "203.0.113.6", func(s *session) { s.call("GET /readyz", "", 200) }},
		{"keeping the veteran from expiring", 1, 0, "203.0.113.7", func(s *session) {
			resignAsVeteran(s)
			sleep(s.ctx, s.soak.gameTTL/10)
		}},
	}
}

// analysePoorGame makes guesses that rule out little, which leaves the solver most to do.
func analysePoorGame(s *session) {
	game := s.newGame(`{"secret":"crane","dictionary":false}`)
	for _, i := range rand.Perm(6) {
		s.guess(game, strings.Repeat("qxzjvw"[i:i+1], 5))
	}
	for range 20 {
		s.call("GET "+game+"/analysis", "", 200)
	}
}

// abandonHint hangs up on the first hint of a hard game, which is the slowest.
func abandonHint(s *session) {
	game := s.newGame(`{"difficulty":"hard"}`)
	var cancel context.CancelFunc
	s.ctx, cancel = context.WithTimeout(s.ctx, 900*time.Millisecond)
	defer cancel()
	if s.call("POST "+game+"/hints", "", 200); errors.Is(s.err, context.DeadlineExceeded) {
		s.err = nil
	}
}

func hintInEveryLanguage(s *session) {
	for _, language := range []string{"en", "es", "fr"} {
		s.call("POST "+s.newGame(`{"language":"`+language+`"}`)+"/hints", "", 200)
	}
}

// createVeteran gives one player 100,000 finished games. They are played through the API, so a
// short soak has fewer.
func (s *soak) createVeteran(ctx context.Context) error {
	c := newClient(s.addr)
	defer c.close()
	veteran, err := c.call(ctx, "POST /players", "", 201)
	if err != nil {
		return err
	}
	s.veteranToken = veteran.Token
	games := min(200*int(s.duration.Seconds()), 100_000)
	return parallel(ctx, games, seedWorkers, func(ctx context.Context, _ int) error {
		return s.runSession(ctx, c, scenario{name: "a resigned game", ip: randomIP(), run: resignAsVeteran})
	})
}

func resignAsVeteran(s *session) {
	s.client.token = s.soak.veteranToken
	s.call("POST "+s.newGame("")+"/resign", "", 200)
}
