package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
)

func passThrough(w http.ResponseWriter, r *http.Request, server http.Handler) { server.ServeHTTP(w, r) }

func isStream(r *http.Request) bool { return strings.HasSuffix(r.URL.Path, "/events") }

func TestRaceFromTheLobbyToTheRematch(t *testing.T) {
	k := newRace(t, "")
	ben := startPlay(t, "Race", "me:", k.link())
	ben.await("What is your name?")
	ben.types(strings.Repeat("B", 33) + "\nBen\n")
	ben.await("32", "What is your name?", "5-letter word in 6 attempts, within 5:00", "Racers (2): Ann, Ben (you)", "Waiting for Ann to start")
	ben.types("/start\n")
	ben.await("Waiting for Ann to start")

	cy := startPlay(t, "--name", "Cy", k.link())
	ben.await("Cy has joined.")
	k.do(k.ann, "start")
	late := startPlay(t, k.link())
	late.await("The race has started, so you are watching it.")

	// Each terminal has its own estimate of the server's clock, so either may start first.
	ben.await("Go!")
	cy.await("Go!")
	cy.types("/giveup\n")
	cy.await("You lost!")
	ben.await("Cy is out.")
	k.annGuesses("candy")
	ben.await("[#] (+) (+)  ·   ·   1/6 Ann")
	ben.types("zzzzz\n/hint\nmoist\ncrane\n")
	ben.await("not in the word list", "no hints", " M   O   I   S   T", "You win!")
	late.await("2/6 Ben", "Ben has the word, and is number 1.")
	if seen := late.String() + cy.String(); strings.Contains(seen, "[R]") || strings.Contains(seen, "CRANE") {
		t.Errorf("the word is out before the end:\n%s", seen)
	}

	k.annGuesses("crane")
	ben.await("The race is over.", "Ben (you)", "[C] [R] [A] [N] [E]", "Ann", "[C] (A) (N)  D   Y",
		"  1. ", "2/6  Ben (you)", "  2. ", "2/6  Ann", "X/6  Cy", "The word was CRANE.", "Type /rematch")
	late.await("The word was CRANE.")
	late.types("/rematch\n")
	late.await("No racer has asked")
	ben.types("/rematch\n")
	ben.await("Racers (1): Ben (you)", "You are the host.")
	late.await("There is a rematch.")
	late.types("/rematch\nDi\n")
	ben.await("Di has joined.")
	ben.types("/start\n")
	ben.await("Go!")
	late.await("Go!")
	ben.types("candy\n")
	late.await("1/6 Ben")
}

func TestRaceStrandsNobodyInTheLobby(t *testing.T) {
	for way, leave := range map[string]func(playSession){
		"an interrupt":     func(s playSession) { s.interrupt() },
		"the end of input": func(s playSession) { s.keys.Close() },
		"/quit":            func(s playSession) { s.types("/quit\n") },
	} {
		t.Run(way, func(t *testing.T) {
			k := newRace(t, "")
			ben := startPlay(t, k.link(), "--name", "Ben")
			ben.await("Waiting for Ann")
			cy := startPlay(t, k.link(), "--name", "Cy")
			cy.await("Waiting for Ann")
			k.do(k.ann, "leave")
			ben.await("Ann has left.", "You are the host.")
			leave(ben)
			ben.wantCleanExit()
			cy.await("Ben has left.", "You are the host.")
		})
	}
}

func TestRaceResignsForOneWhoLeavesInTheCountdown(t *testing.T) {
	k := newRaceWith(t, shortCountdown, "")
	ben := startPlay(t, k.link(), "--name", "Ben")
	ben.await("Waiting for Ann")
	k.do(k.ann, "start")
	ben.interrupt()
	ben.wantCleanExit()
	if status := k.state().Racers[1].Status; status != "game_over" {
		t.Errorf("Ben's game is %s", status)
	}
}

func TestRaceIsWatchedWhenFull(t *testing.T) {
	k := newRace(t, `{"time_limit_seconds":5}`)
	for range 49 {
		k.do(k.player(""), "join")
	}
	ben := startPlay(t, k.link(), "--name", "Ben")
	ben.await("The race is full, so you are watching it.", "Racers (50): Ann, Anonymous")
	k.do(k.ann, "start")
	ben.await("X/6  Ann", "The word was CRANE.", "Wait here for a rematch")
}

func TestRaceThatIsUnknownOrGone(t *testing.T) {
	k := newRace(t, "")
	if err := startPlay(t, k.server+"/?race="+someRace).result(); err == nil || !strings.Contains(err.Error(), k.server+": There is no such race") {
		t.Errorf("an unknown race gave %v", err)
	}
	k.do(k.ann, "start")
	ben := startPlay(t, "http://127.0.0.1:0/?race="+k.race, "--server", k.server)
	ben.await("watching")
	k.request(http.MethodDelete, k.ann, "/players/me", "")
	if err := ben.result(); err == nil || !strings.Contains(err.Error(), "no such race") {
		t.Errorf("a race that has gone gave %v", err)
	}
}

// The proxy moves all the server's times a century on, as if this machine's clock were wrong.
func TestRaceCountsDownByTheServersClock(t *testing.T) {
	k := newRaceWith(t, shortCountdown, "")
	ben := startPlay(t, "--name", "Ben", k.linkThroughProxy(passThrough, func(reply *http.Response) {
		date, _ := http.ParseTime(reply.Header.Get("Date"))
		reply.Header.Set("Date", date.AddDate(100, 0, 0).Format(http.TimeFormat))
		rewrite(reply, strings.NewReplacer(`_at":"20`, `_at":"21`))
	}))
	ben.await("Waiting for Ann")
	k.do(k.ann, "start")
	ben.await("Go!")
	ben.types("crane\n") // it would be refused if the countdown had been short
	ben.await("You win!")
}

func TestRaceKeepsNamesAsText(t *testing.T) {
	k := newRace(t, "")
	ben := startPlay(t, "--name", "Ben", k.linkThroughProxy(passThrough, func(reply *http.Response) {
		rewrite(reply, strings.NewReplacer(`"Ann"`, `"%s\u001b[2J\u009b\r\n\u202eAnn"`))
	}))
	ben.await("Waiting for %s[2JAnn")
	k.do(k.ann, "start")
	ben.await("Go!")
	k.annGuesses("crane")
	ben.await("1/6 %s[2JAnn", "%s[2JAnn has the word")
	ben.types("/giveup\n")
	ben.await("1/6  %s[2JAnn")
	if strings.ContainsAny(ben.String(), "\x1b\u009b\r\u202e") {
		t.Errorf("the screen is %q", ben)
	}
}

// rewrite changes a reply's text line by line, so that a stream still flows.
func rewrite(reply *http.Response, changes *strings.Replacer) {
	original := reply.Body
	changed, writer := io.Pipe()
	reply.Body, reply.ContentLength = changed, -1
	reply.Header.Del("Content-Length")
	go func() {
		defer writer.Close()
		defer original.Close()
		for lines := bufio.NewScanner(original); lines.Scan(); {
			_, _ = changes.WriteString(writer, lines.Text()+"\n") // the reader may have gone
		}
	}()
}

func TestRaceOpensADroppedStreamAgain(t *testing.T) {
	k := newRace(t, "")
	var streams atomic.Int32
	var isDown atomic.Bool
	network, drop := context.WithCancel(t.Context())
	ben := startPlay(t, "--name", "Ben", k.linkThroughProxy(func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		if isStream(r) && streams.Add(1) == 1 {
			r = r.WithContext(network)
		}
		if isDown.Load() {
			w.WriteHeader(http.StatusBadGateway)
		} else {
			server.ServeHTTP(w, r)
		}
	}, func(*http.Response) {}))
	if !eventually(func() bool { return streams.Load() == 1 }) {
		t.Fatal("no stream was opened")
	}
	k.do(k.player("Cy"), "join")
	ben.await("Cy has joined.")

	isDown.Store(true)
	drop()
	ben.await("Out of touch")
	k.do(k.player("Di"), "join")
	isDown.Store(false)
	ben.await("Back in touch.", "Di has joined.")
	if !eventually(func() bool { return streams.Load() > 1 }) {
		t.Error("the stream was not opened again")
	}
}

func TestRacePollsWhereThereIsNoStream(t *testing.T) {
	k := newRace(t, "")
	var triedStream, polledUnchanged atomic.Bool
	ben := startPlay(t, "--name", "Ben", k.linkThroughProxy(func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		if isStream(r) {
			triedStream.Store(true)
			w.WriteHeader(http.StatusServiceUnavailable)
		} else {
			server.ServeHTTP(w, r)
		}
	}, func(reply *http.Response) {
		if triedStream.Load() && reply.StatusCode == http.StatusNotModified {
			polledUnchanged.Store(true)
		}
	}))
	if !eventually(polledUnchanged.Load) {
		t.Fatal("the race was not polled with its ETag")
	}
	k.do(k.player("Cy"), "join")
	ben.await("Cy has joined.")
}

func TestRacersAreToldOfWhatTheHostDoes(t *testing.T) {
	k := newRace(t, "")
	ben := startPlay(t, "--name", "Ben", k.link())
	ben.await("Waiting for Ann")
	cy := startPlay(t, "--name", "Cy", k.link())
	ben.await("Cy has joined.")
	k.request(http.MethodDelete, k.ann, "/races/"+k.race+"/racers/"+k.state().Racers[2].ID, "")
	if err := cy.result(); err == nil || !strings.Contains(err.Error(), "the host has removed you") {
		t.Errorf("Cy ended with %v", err)
	}

	k.do(k.ann, "leave")
	ben.await("You are the host.")
	k.do(k.ann, "join")
	ben.types("/start\n")
	ben.await("Go!")
	ben.types("crane\n?\n")
	ben.await("You win!", "Type /end")
	ben.types("/end\n")
	ben.await("The host has ended the race.", "The word was CRANE.")
}
