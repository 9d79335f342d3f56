package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"strconv"
	"strings"
	"sync"
	"time"
)

// The clients in this file each try to spoil the service from one address of their own.
// They may be refused or hung up on, but any other surprise is an error.

const (
	silentConnections, unfinishedConnections = 2500, 1500
	// A veteran's games are played through the API, so a short soak has fewer.
	veteranGamesPerSecond, mostVeteranGames = 200, 100_000
)

// pest is a client that repeats something costly, at about the rate limit or beyond.
type pest struct {
	name        string
	connections int
	pause       time.Duration // before each request
	round       func(context.Context, *visitor)
}

func pests(veteran string) []pest {
	emptyGuesses := `{"secret":"crane","guesses":[` + strings.Repeat(`"",`, 21_000) + `"crane"]}`
	return []pest{
		{"analyses of a poor game", 4, 40 * time.Millisecond, analysePoorGame},
		{"abandoned hard-mode hints", 1, 40 * time.Millisecond, abandonHint},
		{"hints in every language", 1, 40 * time.Millisecond, rotateHints},
		{"a veteran's statistics", 8, 80 * time.Millisecond, func(ctx context.Context, v *visitor) {
			v.token = veteran
			v.call(ctx, "GET /players/me/stats", "", 200)
		}},
		{"simulations of empty guesses", 32, 300 * time.Millisecond, func(ctx context.Context, v *visitor) {
			v.call(ctx, "POST /simulations", emptyGuesses, 200)
		}},
		{"readiness checks", 2, 4 * time.Millisecond, func(ctx context.Context, v *visitor) {
			v.call(ctx, "GET /readyz", "", 200)
		}},
	}
}

// pester is one connection of a pest, until ctx ends.
func (s *soak) pester(ctx context.Context, p pest, address string) error {
	v := s.newVisitor(address)
	defer v.http.CloseIdleConnections()
	for ctx.Err() == nil {
		v.pause, v.began, v.err = p.pause, time.Now(), nil
		if p.round(ctx, v); isFault(ctx, v.err) {
			return fmt.Errorf("%s: %w", p.name, v.err)
		}
	}
	return nil
}

// analysePoorGame makes guesses that rule out little, which leaves the solver most to do.
func analysePoorGame(ctx context.Context, v *visitor) {
	game := "/games/" + v.call(ctx, "POST /games", `{"secret":"crane","dictionary":false}`, 201).ID
	for _, letter := range rand.Perm(6) {
		v.call(ctx, "POST "+game+"/guesses", `{"guess":"`+strings.Repeat("qxzjvw"[letter:letter+1], 5)+`"}`, 200)
	}
	for range 20 {
		v.call(ctx, "GET "+game+"/analysis", "", 200)
	}
}

func abandonHint(ctx context.Context, v *visitor) {
	game := "/games/" + v.call(ctx, "POST /games", `{"difficulty":"hard"}`, 201).ID
	if v.err != nil {
		return
	}
	impatient, hangUp := context.WithTimeout(ctx, 900*time.Millisecond)
	defer hangUp()
	if v.call(impatient, "POST "+game+"/hints", "", 200); over(impatient) {
		v.err = nil
	}
}

func rotateHints(ctx context.Context, v *visitor) {
	for _, language := range []string{"en", "es", "fr"} {
		game := "/games/" + v.call(ctx, "POST /games", `{"language":"`+language+`"}`, 201).ID
		v.call(ctx, "POST "+game+"/hints", "", 200)
	}
}

// makeVeteran returns the token of a player with a great many finished games.
func (s *soak) makeVeteran(ctx context.Context) (token string, _ error) {
	founder := s.newVisitor(anyAddress())
	defer founder.http.CloseIdleConnections()
	if token = founder.call(ctx, "POST /players", "", 201).Token; founder.err != nil {
		return "", founder.err
	}
	games := min(int(s.length.Seconds())*veteranGamesPerSecond, mostVeteranGames)
	return token, shareOut(ctx, games, func(ctx context.Context, games int) error {
		v := s.newVisitor("")
		defer v.http.CloseIdleConnections()
		for range games {
			if v.giveUpAGame(ctx, token); isFault(ctx, v.err) {
				return v.err
			}
		}
		return nil
	})
}

// keepVeteran plays now and then, or the veteran would expire.
func (s *soak) keepVeteran(ctx context.Context, token string) error {
	v := s.newVisitor("")
	defer v.http.CloseIdleConnections()
	for ctx.Err() == nil {
		if v.giveUpAGame(ctx, token); isFault(ctx, v.err) {
			return fmt.Errorf("keeping the veteran: %w", v.err)
		}
		sleep(ctx, s.gameTTL/10)
	}
	return nil
}

func (v *visitor) giveUpAGame(ctx context.Context, token string) {
	v.address, v.token, v.began, v.err = anyAddress(), token, time.Now(), nil
	game := "/games/" + v.call(ctx, "POST /games", "", 201).ID
	v.call(ctx, "POST "+game+"/resign", "", 200)
}

// unfinishedRequest has 15 KB of short headers, and no end.
func unfinishedRequest() string {
	request := []byte("GET /languages HTTP/1.1\r\nHost: soak\r\n")
	for name := int64(0); len(request) < 15_000; name++ {
		request = append(strconv.AppendInt(request, name, 36), ":\r\n"...)
	}
	return string(request)
}

// hoard holds connections that have each sent the text, until ctx ends. Whenever the
// server closes one, it opens another.
func (s *soak) hoard(ctx context.Context, from net.IP, count int, text string) {
	var holders sync.WaitGroup
	for range count {
		holders.Go(func() {
			for sleep(ctx, rand.N(time.Second)); ctx.Err() == nil; sleep(ctx, 2*time.Second) {
				conn, err := s.dialFrom(ctx, from)
				if err != nil {
					continue
				}
				stop := context.AfterFunc(ctx, func() { _ = conn.Close() })
				if _, err := io.WriteString(conn, text); err == nil {
					_, _ = io.Copy(io.Discard, conn)
				}
				stop()
				_ = conn.Close()
			}
		})
	}
	holders.Wait()
}

// dialFrom connects from a loopback address that is not the trusted proxy's.
func (s *soak) dialFrom(ctx context.Context, from net.IP) (net.Conn, error) {
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: from}, Timeout: replyLimit}
	return dialer.DialContext(ctx, "tcp", s.addr)
}
