package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"time"
)

// errRejected ends a session without failing the soak: the server was overloaded, or what the
// session had made has expired.
var errRejected = errors.New("rejected")

// session is one run of a scenario. After its first error it sends nothing more, so a scenario
// need not check each call.
type session struct {
	client client // with the token and address of the player for whom it is acting
	scenario
	ctx   context.Context // ends with the session, and so closes its streams
	soak  *soak
	start time.Time
	err   error
}

func (s *soak) runSession(ctx context.Context, c client, scenario scenario) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	c.forwardedFor = cmp.Or(scenario.ip, randomIP())
	session := &session{client: c, scenario: scenario, ctx: ctx, soak: s, start: time.Now()}
	scenario.run(session)
	if session.err != nil {
		return fmt.Errorf("%s: %w", scenario.name, session.err)
	}
	return nil
}

// randomIP is only ever text in X-Forwarded-For. Its range is reserved for benchmarks, and has
// more addresses than the rate limiter remembers.
func randomIP() string {
	return fmt.Sprintf("198.%d.%d.%d", 18+rand.IntN(2), rand.IntN(256), rand.IntN(256))
}

// step waits for the think time and calls do, unless the session has failed.
func (s *session) step(do func() error) {
	if s.err == nil {
		sleep(s.ctx, s.thinkTime)
		s.err = do()
	}
}

func (s *session) call(route, body string, want int) (result resource) {
	usesSolver := strings.HasSuffix(route, "/hints") || strings.HasSuffix(route, "/analysis")
	s.step(func() (err error) {
		start := time.Now()
		result, err = s.client.call(s.ctx, route, body, want)
		return s.record(start, usesSolver, err)
	})
	return result
}

func (s *session) openStream(race string) (result *stream) {
	s.step(func() (err error) {
		start := time.Now()
		result, err = s.client.openStream(s.ctx, race)
		return s.record(start, false, err)
	})
	return result
}

// await reads a stream until done accepts the state of the race.
func (s *session) await(stream *stream, done func(resource) bool) error {
	err := stream.await(replyTimeout, func(e event) bool { return done(e.race) })
	if errors.Is(err, errStreamEnded) && s.mayHaveExpired() {
		return errRejected
	}
	return err
}

// record counts the outcome of a request, and returns the error, if any, that ends the session.
func (s *session) record(start time.Time, usesSolver bool, err error) error {
	reply, replied := errors.AsType[response](err)
	if err != nil && !replied {
		return err
	}
	s.soak.requests.Add(1)
	countIf(reply.status == http.StatusTooManyRequests, &s.soak.status429s)
	countIf(reply.status == http.StatusServiceUnavailable, &s.soak.status503s)
	if s.ip == "" && s.soak.outsideSurge(start) {
		counters := &s.soak.api
		if usesSolver {
			counters = &s.soak.solver
		}
		counters.requests.Add(1)
		countIf(reply.isRefusal(), &counters.refused)
		countIf(time.Since(start) > slowReply, &counters.slow)
	}

	isGone := reply.status == http.StatusNotFound || reply.status == http.StatusUnauthorized
	switch {
	case reply.isRefusal() && reply.header.Get("Retry-After") == "":
		return fmt.Errorf("no Retry-After: %w", err)
	case usesSolver && reply.status == http.StatusServiceUnavailable:
		return nil // a player goes on without the hint
	case reply.isRefusal(), isGone && s.mayHaveExpired():
		return fmt.Errorf("%w: %w", errRejected, err)
	}
	return err
}

// mayHaveExpired reports whether the session has outlasted the games and races that it made.
func (s *session) mayHaveExpired() bool { return time.Since(s.start) >= s.soak.gameTTL }

// player is one of several for whom a session acts in turn.
type player struct {
	id     string
	client client
}

// signUp creates a player at an address of their own, and acts for them.
func (s *session) signUp(name string) player {
	s.client.token, s.client.forwardedFor = "", randomIP()
	created := s.call("POST /players", `{"name":"`+name+`"}`, 201)
	s.client.token = created.Token
	return player{created.ID, s.client}
}

func (s *session) as(p player) *session {
	s.client = p.client
	return s
}

// newGame returns the path of a new game.
func (s *session) newGame(options string) string {
	return "/games/" + s.call("POST /games", options, 201).ID
}

// guess reports whether the game is over, or the session is.
func (s *session) guess(game, word string) (over bool) {
	return s.call("POST "+game+"/guesses", `{"guess":"`+word+`"}`, 200).Status != "incomplete"
}

// playToEnd guesses until the game is over, and asks for a hint before so many of the guesses.
func (s *session) playToEnd(game string, hints int) {
	for turn, word := range wrongGuesses("", 6) {
		if turn < hints {
			s.call("POST "+game+"/hints", "", 200)
		}
		if s.guess(game, word) {
			return
		}
	}
	s.err = errors.New("a game was still in play after six guesses")
}
