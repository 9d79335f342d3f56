package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync/atomic"
	"time"
)

const (
	classes, classSize = 30, 30
	pupils             = classes * classSize
	arrivalPeriod      = time.Minute      // from the first pupil to the last
	racingWithin       = 90 * time.Second // of the first arrival
	schoolTimeout      = 8 * time.Minute  // long enough to show by how much a run misses
)

// school counts what happens to pupils behind one address, who open the page and race in classes.
type school struct {
	racing, refused, busyPages, deadPages atomic.Int64
}

// class has the path of its race once created is closed.
type class struct {
	race    string
	created chan struct{}
}

func runSchool(ctx context.Context, store string, service command) error {
	fmt.Printf("\n%s: %d pupils at one address arrive within %s, and race in classes of %d\n", store, pupils, arrivalPeriod, classSize)
	return withEmptyStore(ctx, store, service, func(server *server) error {
		// Every stream stays open until the last pupil is racing.
		ctx, cancel := context.WithTimeout(ctx, schoolTimeout)
		defer cancel()
		var rooms [classes]class
		for i := range rooms {
			rooms[i].created = make(chan struct{})
		}
		s, start := new(school), time.Now()
		// The classes fill side by side, so each waits for one of the last pupils to arrive.
		err := parallel(ctx, pupils, pupils, func(ctx context.Context, i int) error {
			sleep(ctx, arrivalPeriod*time.Duration(i)/pupils)
			p := &pupil{browser: newBrowser(ctx, server.addr, s), ctx: ctx}
			p.err = p.openPage(ctx)
			p.call("POST /browser/cookies/player", "{}", 204)
			if i < classes {
				p.host(&rooms[i])
			} else {
				p.join(&rooms[i%classes])
			}
			countIf(p.err == nil, &s.racing)
			return p.err
		})
		if err != nil && !errors.Is(err, context.DeadlineExceeded) {
			return err
		}
		elapsed := time.Since(start)
		fmt.Printf("%d were racing after %.0f s; %d had a dead page, %d pages asked them to wait, and %d requests were refused or cut off\n",
			s.racing.Load(), elapsed.Seconds(), s.deadPages.Load(), s.busyPages.Load(), s.refused.Load())
		return s.check(elapsed)
	})
}

func (s *school) check(elapsed time.Duration) error {
	return errors.Join(
		atMost("seconds until every pupil was racing", elapsed.Seconds(), racingWithin.Seconds()),
		atMost("dead pages", count(&s.deadPages), 0),
	)
}

// pupil does nothing more after its first error, so its steps need not check each call.
type pupil struct {
	browser
	ctx context.Context
	err error
}

func (p *pupil) call(route, body string, want int) (result resource) {
	if p.err == nil {
		result, p.err = p.retry(p.ctx, route, body, want)
	}
	return result
}

// await reads the states of a race until done accepts one.
func (p *pupil) await(states <-chan resource, done func(resource) bool) resource {
	for p.err == nil {
		select {
		case race := <-states:
			if done(race) {
				return race
			}
		case <-p.ctx.Done():
			p.err = p.ctx.Err()
		}
	}
	return resource{}
}

func (p *pupil) host(room *class) {
	p.signUp()
	if room.race = "/races/" + p.call("POST /races", "{}", 201).ID; p.err != nil {
		return
	}
	close(room.created)
	states := p.follow(p.ctx, room.race)
	p.await(states, func(race resource) bool { return len(race.Racers) == classSize })
	p.call("POST "+room.race+"/start", "", 200)
	p.awaitGame(states)
}

// join follows the lobby anonymously, and then again as a player, as the page does.
func (p *pupil) join(room *class) {
	select {
	case <-room.created:
	case <-p.ctx.Done():
		p.err = p.ctx.Err()
		return
	}
	anonymous, stopFollowing := context.WithCancel(p.ctx)
	p.await(p.follow(anonymous, room.race), func(resource) bool { return true })
	p.signUp()
	stopFollowing()
	states := p.follow(p.ctx, room.race)
	p.call("POST "+room.race+"/join", "", 200)
	p.awaitGame(states)
}

func (p *pupil) signUp() {
	sleep(p.ctx, 2*time.Second+rand.N(2*time.Second)) // to type a name
	p.token = p.call("POST /players", "{}", 201).Token
	p.call("PUT /browser/cookies/player", "{}", 204)
	p.call("GET /players/me", "", 200)
	p.call("PATCH /players/me", `{"name":"Pupil"}`, 200)
}

// awaitGame returns once the pupil has their board and the countdown is over.
func (p *pupil) awaitGame(states <-chan resource) {
	race := p.await(states, func(race resource) bool { return race.GameID != "" })
	p.call("GET /games/"+race.GameID, "", 200)
	sleep(p.ctx, time.Until(race.StartsAt))
}
