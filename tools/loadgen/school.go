package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	schoolLoad         = "school"
	classes, classSize = 30, 30
	pupils             = classes * classSize
	usualArrivals      = time.Minute
	racingWithin       = 90 * time.Second // of the first arrival
	longestSchoolDay   = 8 * time.Minute
	// A pupil takes from one to two times this long to type a name.
	typingTime = 2 * time.Second
)

// school is 900 pupils behind one address, who open the page and race in classes of 30.
type school struct {
	addr     string
	arrivals time.Duration // from the first pupil to the last

	requests, refused, busyPages, deadPages atomic.Int64

	mu     sync.Mutex
	racing []time.Duration // when each pupil had their game, in order
}

// class has its race's path once ready is closed.
type class struct {
	race  string
	ready chan struct{}
}

// schoolOnStores sends the school to a server on each store in turn.
func schoolOnStores(ctx context.Context, stores []string, command fresh, arrivals time.Duration) error {
	fmt.Printf("%d pupils at one address arrive within %s, and race in classes of %d.\n", pupils, arrivals, classSize)
	var failures []error
	for _, store := range stores {
		s := &school{arrivals: arrivals}
		service, err := subjects[store](ctx, command, filling{})
		if errors.Is(err, errSkipped) {
			fmt.Printf("%s: %v\n", store, err)
			continue
		}
		if err == nil {
			_, err = service.measure(ctx, load{instead: s.run})
			fmt.Printf("%s: %v\n", store, s)
			err = errors.Join(err, service.close(), s.judge())
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("the school on %s: %w", store, err))
		}
		if ctx.Err() != nil {
			break
		}
	}
	return errors.Join(failures...)
}

func (s *school) run(ctx context.Context, server *server) error {
	s.addr = server.addr
	// Every stream stays open until the last pupil is racing.
	day, end := context.WithTimeout(ctx, longestSchoolDay)
	defer end()
	everyone, day := errgroup.WithContext(day)
	began := time.Now()
	rooms := make([]class, classes)
	for i := range rooms {
		rooms[i].ready = make(chan struct{})
	}
	// Classes fill side by side, so each waits for one of the last to arrive.
	for number := range pupils {
		everyone.Go(func() error {
			sleep(day, s.arrivals*time.Duration(number)/pupils)
			b := s.newBrowser()
			context.AfterFunc(day, b.http.CloseIdleConnections)
			attend := b.joinClass
			if number < classes {
				attend = b.hostClass
			}
			if err := attend(day, &rooms[number%classes]); err != nil {
				return err
			}
			s.mu.Lock()
			defer s.mu.Unlock()
			s.racing = append(s.racing, time.Since(began))
			return nil
		})
	}
	return everyone.Wait()
}

func (b *browser) hostClass(ctx context.Context, room *class) error {
	if err := b.openPage(ctx); err != nil {
		return err
	}
	token, err := b.signUp(ctx)
	if err != nil {
		return err
	}
	made, err := b.ask(ctx, "POST /races", token, "{}")
	if err != nil {
		return err
	}
	room.race = "/races/" + made.ID
	close(room.ready)
	race := b.follow(ctx, room.race, token)
	if _, err := race.until(ctx, func(state raceState) bool { return len(state.Racers) == classSize }); err != nil {
		return err
	}
	if _, err := b.ask(ctx, "POST "+room.race+"/start", token, ""); err != nil {
		return err
	}
	return b.awaitGame(ctx, race, token)
}

// joinClass watches the lobby as nobody, and follows it anew as a player, as the page does.
func (b *browser) joinClass(ctx context.Context, room *class) error {
	if err := b.openPage(ctx); err != nil {
		return err
	}
	select {
	case <-room.ready:
	case <-ctx.Done():
		return ctx.Err()
	}
	watching, stopWatching := context.WithCancel(ctx)
	defer stopWatching()
	if _, err := b.follow(watching, room.race, "").until(ctx, func(raceState) bool { return true }); err != nil {
		return err
	}
	token, err := b.signUp(ctx)
	if err != nil {
		return err
	}
	stopWatching()
	race := b.follow(ctx, room.race, token)
	if _, err := b.ask(ctx, "POST "+room.race+"/join", token, ""); err != nil {
		return err
	}
	return b.awaitGame(ctx, race, token)
}

func (b *browser) signUp(ctx context.Context) (token string, _ error) {
	sleep(ctx, typingTime+rand.N(typingTime))
	player, err := b.ask(ctx, "POST /players", "", "{}")
	if err != nil {
		return "", err
	}
	if _, err := b.ask(ctx, "GET /players/me", player.Token, ""); err != nil {
		return "", err
	}
	_, err = b.ask(ctx, "PATCH /players/me", player.Token, `{"name":"Pupil"}`)
	return player.Token, err
}

// awaitGame returns once the countdown is over and the pupil has their board.
func (b *browser) awaitGame(ctx context.Context, race followed, token string) error {
	state, err := race.until(ctx, func(state raceState) bool { return state.GameID != "" })
	if err != nil {
		return err
	}
	_, err = b.ask(ctx, "GET /games/"+state.GameID, token, "")
	sleep(ctx, time.Until(state.StartsAt))
	return err
}

func (s *school) lastRacing() time.Duration {
	if len(s.racing) == 0 {
		return 0
	}
	return s.racing[len(s.racing)-1]
}

func (s *school) String() string {
	return fmt.Sprintf("%d pupils were racing after %.0f s; %d had a dead page, and %d pages asked them to wait; %d of %d requests were refused or cut off",
		len(s.racing), s.lastRacing().Seconds(), s.deadPages.Load(), s.busyPages.Load(), s.refused.Load(), s.requests.Load())
}

func (s *school) judge() error {
	var failures []error
	if len(s.racing) < pupils || s.lastRacing() > racingWithin {
		failures = append(failures, fmt.Errorf("not every pupil was racing within %s", racingWithin))
	}
	if s.deadPages.Load() > 0 {
		failures = append(failures, errors.New("some pages were dead"))
	}
	return errors.Join(failures...)
}
