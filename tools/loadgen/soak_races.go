package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"time"
)

// runRace has three players race, each with a stream. One race in four is deserted at the
// start, and its streams must tell of its end all the same.
func (v *visitor) runRace(ctx context.Context) error {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	deserted, options := rand.IntN(4) == 0, ""
	if deserted {
		options = `{"time_limit_seconds":5}`
	}
	racers := []person{v.signUp(ctx, "Guest"), v.signUp(ctx, "Guest"), v.signUp(ctx, "Host")}
	host, race := racers[2], "/races/"+v.call(ctx, "POST /races", options, 201).ID
	var feeds []feed
	for _, racer := range racers {
		v.as(racer).call(ctx, "POST "+race+"/join", "", 200)
		feeds = append(feeds, v.openFeed(ctx, race))
	}
	sleep(ctx, time.Until(v.as(host).call(ctx, "POST "+race+"/start", "", 200).StartsAt))

	if !deserted {
		for _, racer := range racers {
			game := "/games/" + v.as(racer).call(ctx, "GET "+race, "", 200).GameID
			for _, pick := range rand.Perm(len(words))[:6] {
				if v.guess(ctx, game, words[pick]) {
					break
				}
			}
		}
	}
	for _, f := range feeds {
		v.step(ctx, "awaiting a race's end", func() error { return v.await(f, `"status":"finished"`, true) })
	}
	for _, racer := range racers {
		v.as(racer).call(ctx, "POST "+race+"/rematch", "", 200)
	}
	return v.countIn(&v.soak.races)
}

// feed is the stream of a reader who keeps up.
type feed struct {
	lines  *bufio.Scanner
	hangUp func()
}

// openFeed opens a race's stream, which ends with ctx.
func (v *visitor) openFeed(ctx context.Context, race string) (f feed) {
	route := "GET " + race + "/events"
	v.step(ctx, route, func() error {
		streaming, hangUp := context.WithCancel(ctx)
		defer time.AfterFunc(replyLimit, hangUp).Stop()
		request, err := v.newRequest(streaming, route, "")
		if err != nil {
			return err
		}
		sent := time.Now()
		reply, err := v.http.Transport.RoundTrip(request) //nolint:bodyclose // the end of its context closes it
		if err != nil {
			return err
		}
		var problem []byte
		if reply.StatusCode != http.StatusOK {
			problem, _ = io.ReadAll(reply.Body) // the status is the news
		}
		f = feed{bufio.NewScanner(reply.Body), hangUp}
		return v.check(reply, problem, sent, http.StatusOK)
	})
	return f
}

// await reads events until one has a text or, if it is not wanted, until one lacks it.
func (v *visitor) await(f feed, text string, wanted bool) error {
	giveUp := time.AfterFunc(replyLimit, f.hangUp)
	defer giveUp.Stop()
	for f.lines.Scan() {
		if event := f.lines.Bytes(); bytes.HasPrefix(event, []byte("data: ")) && bytes.Contains(event, []byte(text)) == wanted {
			return nil
		}
	}
	switch {
	case !giveUp.Stop():
		return fmt.Errorf("no event told of it within %s", replyLimit)
	case f.lines.Err() != nil:
		return fmt.Errorf("the stream was cut: %w", f.lines.Err())
	case v.mayHaveExpired():
		return errTurnedAway
	default:
		return errors.New("the stream ended")
	}
}
