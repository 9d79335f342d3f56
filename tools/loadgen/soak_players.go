package main

import (
	"errors"
	"math/rand/v2"
	"net"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
)

const thinkTime = 20 * time.Millisecond

func steadyScenarios() []scenario {
	return append(playerMix(40, thinkTime),
		scenario{"a direct visit to the daily", 8, thinkTime, "", winDailyDirectly},
		scenario{"a group", 2, thinkTime, "", playInGroup},
		scenario{"a race", 8, thinkTime, "", playRace},
		scenario{"a full lobby", 1, 0, "", churnLobby},
	)
}

// playerMix shares out so many clients. It is both the steady load and the surge.
func playerMix(clients int, thinkTime time.Duration) []scenario {
	const sharedIP = "192.0.2.1"
	return []scenario{
		{"a visit", clients*7/10 - clients/50, thinkTime, "", visit},
		{"a race", clients / 50, thinkTime, "", playRace},
		{"a flood of new games", clients / 10, thinkTime, sharedIP, func(s *session) { s.newGame("") }},
		{"a visit from the flood's address", clients / 10, thinkTime, sharedIP, visit},
		{"a slow client", clients / 20, thinkTime, "", beSlow},
		{"a vanishing client", clients / 20, thinkTime, "", vanish},
	}
}

func visit(s *session) {
	switch kind := rand.IntN(10); {
	case kind < 5:
		playAnonymously(s)
	case kind < 6:
		sendBadRequests(s)
	default:
		playSignedIn(s)
	}
}

func playAnonymously(s *session) { play(s, "") }

// play plays a whole game. One in ten has hints and an analysis.
func play(s *session, options string) {
	game := s.newGame(options)
	if rand.IntN(10) > 0 {
		s.playToEnd(game, 0)
		return
	}
	s.playToEnd(game, 3)
	s.call("GET "+game+"/analysis", "", 200)
}

func playPuzzle(s *session, id string) { play(s, `{"puzzle_id":"`+id+`"}`) }

// playSignedIn plays the daily, a friend's challenge or a practice game, and looks at the outcome.
func playSignedIn(s *session) {
	s.client.token = s.call("POST /players", `{"name":"Zoë"}`, 201).Token
	var puzzle string
	switch rand.IntN(4) {
	case 0, 1:
		puzzle = s.call("GET /puzzles/daily?time_zone=Europe/Madrid", "", 200).ID
	case 2:
		puzzle = s.call("POST /puzzles", `{"secret":"crane"}`, 201).ID
		s.client.token = s.call("POST /players", "", 201).Token
	}
	if puzzle == "" {
		play(s, "")
	} else {
		playPuzzle(s, puzzle)
		s.call("GET /puzzles/"+puzzle+"/results", "", 200)
	}
	s.call("GET /players/me/stats", "", 200)
	s.call("GET /players/me/games", "", 200)
	if rand.IntN(10) == 0 {
		s.call("DELETE /players/me", "", 204)
	}
}

func sendBadRequests(s *session) {
	game := s.newGame("")
	s.call("POST "+game+"/guesses", `{"guess":`, 400)
	s.call("POST "+game+"/guesses", `{"guess":"zzzzz"}`, 422)
	s.call("GET "+game+"/analysis", "", 409)
	s.call("GET /games/unknown", "", 404)
	s.call("PUT /games", "", 405)
	s.call("GET /players/me", "", 401)
	s.call("POST /games", strings.Repeat(" ", 65<<10), 413)
}

// winDailyDirectly does not come through the trusted proxy. It opens a new connection from a
// loopback address of its own, and so fails if hoarded connections lock newcomers out.
func winDailyDirectly(s *session) {
	s.client = newClient(s.soak.addr)
	defer s.client.close()
	s.client.transport.DialContext = dialerFrom(net.IPv4(127, 1, byte(rand.IntN(256)), byte(1+rand.IntN(254)))).DialContext

	s.client.token = s.call("POST /players", `{"name":"A visitor"}`, 201).Token
	puzzle := s.call(dailyRoute, "", 200).ID
	game := s.newGame(`{"puzzle_id":"` + puzzle + `"}`)
	for _, word := range winningGuesses(s.soak.dailySecret) {
		s.guess(game, word)
	}
	s.call("GET /players/me/stats", "", 200)
	s.call("GET /puzzles/"+puzzle+"/results", "", 200)
	if _, replied := errors.AsType[response](s.err); !replied && !s.soak.outsideSurge(s.start) {
		s.err = nil // the server may shed connections in the surge
	}
}

// playInGroup has friends join a group one by one, play the daily, and see how the others did.
func playInGroup(s *session) {
	owner := s.signUp("Owner")
	created := s.call("POST /groups", `{"name":"The office"}`, 201)
	group, now := "/groups/"+created.ID, time.Now().UTC()
	year := "?from=" + now.AddDate(0, 0, -364).Format(time.DateOnly) + "&to=" + now.Format(time.DateOnly)

	for range 1 + rand.IntN(12) {
		friend := s.signUp("Friend")
		s.call("POST /groups/join", `{"invite_code":"`+created.InviteCode+`"}`, 200)
		daily := s.call("GET /puzzles/daily", "", 200)
		playPuzzle(s, daily.ID)
		s.call("GET /players/me/groups", "", 200)
		s.call("GET "+group+"/days/"+daily.Date, "", 200)
		s.call("GET "+group+"/leaderboard"+year, "", 200)
		switch rand.IntN(10) {
		case 0:
			s.call("DELETE "+group+"/members/"+friend.id, "", 204)
		case 1:
			s.call("DELETE /players/me", "", 204)
		}
	}
	if rand.IntN(2) == 0 { // the other groups go when their members expire
		s.as(owner).call("DELETE "+group, "", 204)
	}
	countIf(s.err == nil, &s.soak.groups)
}

// playRace has three players race, each with a stream. One race in four is abandoned at the
// start, and its streams must report its end all the same.
func playRace(s *session) {
	abandoned, options := rand.IntN(4) == 0, ""
	if abandoned {
		options = `{"time_limit_seconds":5}`
	}
	racers := []player{s.signUp("Guest"), s.signUp("Guest"), s.signUp("Host")}
	host, race := racers[2], "/races/"+s.call("POST /races", options, 201).ID
	var streams []*stream
	for _, racer := range racers {
		s.as(racer).call("POST "+race+"/join", "", 200)
		streams = append(streams, s.openStream(race))
	}
	sleep(s.ctx, time.Until(s.as(host).call("POST "+race+"/start", "", 200).StartsAt))
	if !abandoned {
		for _, racer := range racers {
			s.playToEnd("/games/"+s.as(racer).call("GET "+race, "", 200).GameID, 0)
		}
	}
	for _, stream := range streams {
		s.step(func() error { return s.await(stream, func(race resource) bool { return race.Status == "finished" }) })
	}
	for _, racer := range racers {
		s.as(racer).call("POST "+race+"/rematch", "", 200)
	}
	countIf(s.err == nil, &s.soak.races)
}

// churnLobby fills a lobby and has its players leave and join in turn, so that large events pour
// out. Ten readers stall, and one keeps reconnecting. Another keeps up, and must see each change.
func churnLobby(s *session) {
	players := make([]player, 50)
	for i := range players {
		players[i] = s.signUp(strings.Repeat("🦉", 32)) // the longest name there can be
	}
	race := "/races/" + s.call("POST /races", "", 201).ID
	for _, p := range players {
		s.as(p).call("POST "+race+"/join", "", 200)
	}
	stream := s.openStream(race)
	awaitPresence := func(p player, present bool) {
		s.step(func() error {
			start := time.Now()
			return s.record(start, false, s.await(stream, func(race resource) bool {
				return present == slices.ContainsFunc(race.Racers, func(r raceEntry) bool { return r.PlayerID == p.id })
			}))
		})
	}
	if awaitPresence(players[0], true); s.err != nil {
		return
	}

	// Fifteen seconds outlast the time that the server gives a stalled reader.
	until := time.Now().Add(min(15*time.Second, s.soak.gameTTL/2))
	var badReaders errgroup.Group
	for range 10 {
		badReaders.Go(func() error { return s.soak.stallStream(s.ctx, race, until) })
	}
	badReaders.Go(func() error { return s.soak.dropStreams(s.ctx, race, until) })
	s.thinkTime = thinkTime
	for turn := 0; s.err == nil && time.Now().Before(until); turn++ {
		p := players[turn%len(players)] // one alone would exceed the rate limit
		s.as(p).call("POST "+race+"/leave", "", 204)
		awaitPresence(p, false)
		s.call("POST "+race+"/join", "", 200)
		awaitPresence(p, true)
	}
	if s.err != nil {
		return
	}

	// A lobby that is empty, or has expired, leaves the server no reason to keep a reader.
	s.thinkTime = 0
	for _, p := range players {
		s.as(p).call("POST "+race+"/leave", "", 204)
	}
	if s.err == nil || errors.Is(s.err, errRejected) && s.mayHaveExpired() {
		s.err = errors.Join(badReaders.Wait(), s.ctx.Err())
	}
	countIf(s.err == nil, &s.soak.lobbies)
}
