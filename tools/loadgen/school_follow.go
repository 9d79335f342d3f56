package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"math/rand/v2"
	"net/http"
	"sync/atomic"
	"time"
)

// How the page follows a race, from web/src/api/followRace.ts.
const (
	pollEvery                        = time.Second
	firstReopening, longestReopening = time.Second, 30 * time.Second
	clockChecks                      = 3
)

// raceState is an answer that may be a race.
type raceState struct {
	answer
	Racers []struct{}
}

// followed holds the latest state of a race that has not been looked at.
type followed chan raceState

func (f followed) report(state raceState) {
	for {
		select {
		case f <- state:
			return
		default:
		}
		select {
		case <-f:
		default:
		}
	}
}

func (f followed) until(ctx context.Context, wanted func(raceState) bool) (raceState, error) {
	for {
		select {
		case state := <-f:
			if wanted(state) {
				return state, nil
			}
		case <-ctx.Done():
			return raceState{}, ctx.Err()
		}
	}
}

// follow reads a race's stream until ctx ends, and polls whenever that is not delivering.
func (b *browser) follow(ctx context.Context, race, token string) followed {
	states := make(followed, 1)
	var streaming atomic.Bool
	go func() {
		for ; ctx.Err() == nil; sleep(ctx, pollEvery) {
			if streaming.Load() {
				continue
			}
			if state, err := b.ask(ctx, "GET "+race, token, ""); err == nil && !streaming.Load() {
				states.report(state)
			}
		}
	}()
	go func() {
		for wait := firstReopening; ctx.Err() == nil; wait = min(2*wait, longestReopening) {
			b.readStream(ctx, race, token, func(state raceState) {
				streaming.Store(true)
				states.report(state)
			})
			streaming.Store(false)
			sleep(ctx, wait/2+rand.N(wait))
		}
	}()
	go func() {
		sleep(ctx, pollEvery)
		for range clockChecks {
			sleep(ctx, rand.N(time.Second))
			_, _ = b.ask(ctx, "GET "+race, token, "") // the page wants only the reply's date
		}
	}()
	return states
}

func (b *browser) readStream(ctx context.Context, race, token string, report func(raceState)) {
	reply := b.send(ctx, "GET "+race+"/events", "", bearer(token))
	if reply == nil {
		return
	}
	defer reply.Body.Close()
	for lines := bufio.NewScanner(reply.Body); reply.StatusCode == http.StatusOK && lines.Scan(); {
		var state raceState
		if event, isEvent := bytes.CutPrefix(lines.Bytes(), []byte("data: ")); isEvent && json.Unmarshal(event, &state) == nil {
			report(state)
		}
	}
}
