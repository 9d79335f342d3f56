package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/auth"
	"fivesix/internal/calendar"
	"fivesix/internal/catalog"
	"fivesix/internal/engine"
	"fivesix/internal/puzzles"
	"fivesix/internal/services"
	"fivesix/internal/store"
	wordlists "fivesix/internal/words"
)

// signedInDay is the load of a real day. Each visit creates a player, gets the daily,
// begins it, wins in two to five guesses, and reads its statistics and the results.
var signedInDay = workload{title: "Signed-in visits to the daily", unit: "play", prepare: learnDaily, fillStore: playsOfDaily}

// today is fixed, so that a run across midnight keeps to one daily.
var today = calendar.DayOf(time.Now().UTC())

// dailyFacts are what every visit needs to know in order to win when it chooses.
type dailyFacts struct {
	path, secret string
	misses       []string
}

func factsOf(secret string) *dailyFacts {
	secret = strings.ToLower(secret)
	misses := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return word == secret })
	return &dailyFacts{path: "GET /puzzles/daily?date=" + today.String(), secret: secret, misses: misses}
}

func attemptsToWin() int { return 2 + rand.IntN(4) }

// learnDaily has a throwaway player give the daily up, which shows its secret.
func learnDaily(addr string) (connector, error) {
	conn, err := dial(addr, time.Now().Add(patience))
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	scout := &dayVisitor{wire: newWire(conn, addr), daily: factsOf("")}
	for scout.next != guessing {
		if _, err := scout.step(); err != nil {
			return nil, err
		}
	}
	scout.begin("POST /games/", scout.gameID, "/resign")
	game, err := scout.send(http.StatusOK)
	if err != nil {
		return nil, fmt.Errorf("giving the daily up: %w", err)
	}
	daily := factsOf(string(stringAfter(game, `"secret":"`)))
	return func(w wire) client { return &dayVisitor{wire: w, daily: daily} }, nil
}

// stage is the request that a visit sends next.
type stage int

const (
	creatingPlayer stage = iota
	gettingDaily
	beginningGame
	guessing
	readingStatistics
	readingResults
)

// dayVisitor makes visits, one after another, each as a new player.
type dayVisitor struct {
	wire
	daily            *dailyFacts
	next             stage
	puzzleID, gameID []byte
	missesLeft       int
}

func (v *dayVisitor) step() (done bool, err error) {
	var reply []byte
	switch v.next {
	case creatingPlayer:
		v.token = v.token[:0]
		v.begin("POST /players", nil, "")
		reply, err = v.send(http.StatusCreated, `{"name":"A visitor"}`)
		v.token = append(v.token, stringAfter(reply, `"token":"`)...)
	case gettingDaily:
		v.begin(v.daily.path, nil, "")
		reply, err = v.send(http.StatusOK)
		v.puzzleID = append(v.puzzleID[:0], stringAfter(reply, `"id":"`)...)
	case beginningGame:
		v.begin("POST /games", nil, "")
		reply, err = v.send(http.StatusCreated, `{"puzzle_id":"`, string(v.puzzleID), `"}`)
		v.gameID = append(v.gameID[:0], stringAfter(reply, `"id":"`)...)
		v.missesLeft = attemptsToWin() - 1
	case guessing:
		return false, v.guessOnce()
	case readingStatistics:
		v.begin("GET /players/me/stats", nil, "")
		err = v.read(`{"daily":{"played":1,"won":1,`)
	case readingResults:
		v.begin("GET /puzzles/", v.puzzleID, "/results")
		v.next = creatingPlayer
		return true, v.read(`"me":{"rank":`)
	}
	v.next++
	return false, err
}

func (v *dayVisitor) guessOnce() error {
	if v.missesLeft > 0 {
		v.missesLeft--
		_, err := v.guess(v.gameID, v.daily.misses[rand.IntN(len(v.daily.misses))])
		return err
	}
	v.next++
	won, err := v.guess(v.gameID, v.daily.secret)
	if err == nil && !won {
		return errors.New("the daily's secret did not win it")
	}
	return err
}

// read checks that a reply shows the visitor's own win, so that speed cannot be
// bought with a wrong answer.
func (v *dayVisitor) read(ownWin string) error {
	reply, err := v.send(http.StatusOK)
	if err == nil && !bytes.Contains(reply, []byte(ownWin)) {
		return fmt.Errorf("a reply lacks %s: %.200s", ownWin, reply)
	}
	return err
}

// playsOfDaily draws the daily, and returns a filler that stores one win of it.
func playsOfDaily(ctx context.Context, backend store.Backend) (filler, error) {
	languages, err := wordlists.BuiltIn()
	if err != nil {
		return nil, err
	}
	service := services.New(services.Config{Store: backend, Catalog: catalog.Catalog{Languages: languages}, Clock: time.Now})
	view, err := service.Puzzles.Daily(ctx, auth.Caller{}, nil, today)
	if err != nil {
		return nil, err
	}
	puzzle, err := backend.Puzzle(ctx, view.ID)
	if err != nil {
		return nil, err
	}
	daily := factsOf(puzzle.InitialState.Secret().String())
	return func(ctx context.Context, into store.Backend) error { return storePlay(ctx, into, puzzle.ID, daily) }, nil
}

func storePlay(ctx context.Context, into store.Backend, puzzle uuid.UUID, daily *dailyFacts) (err error) {
	now, id := calendar.Clock(time.Now).Now(), uuid.Must(uuid.NewV7())
	player := store.Player{ID: id, Device: store.Device{TokenHash: sha256.Sum256(id[:])}, Name: "A visitor", ExpiresAt: now.AddDate(2, 0, 0)}
	game := store.Game{
		ID: puzzles.GameID(id, puzzle), Kind: store.Daily, Language: "en", CreatedAt: now, ExpiresAt: store.Never,
		Owner: id, Puzzle: puzzle, Day: today, Took: timeToWin(),
	}
	guesses := append(slices.Clone(daily.misses[:attemptsToWin()-1]), daily.secret)
	for turn := range guesses {
		game.Keys[turn] = store.KeyHash(rand.Uint64() | 1)
	}
	if game.State, err = engine.Simulate(daily.secret, guesses); err != nil {
		return err
	}
	if err := into.CreatePlayer(ctx, player); err != nil {
		return err
	}
	return into.CreateGame(ctx, game)
}

// timeToWin is log-normal. Half of the times are a person's, around three minutes,
// and spread the ranking out. The others are this program's own, around 30 ms, so
// that each visit has to be ranked in the thick of a crowd.
func timeToWin() time.Duration {
	median, spread := 3*time.Minute, 1.0
	if rand.IntN(2) == 0 {
		median, spread = 30*time.Millisecond, 0.4
	}
	return time.Duration(float64(median) * math.Exp(spread*rand.NormFloat64())).Truncate(time.Millisecond)
}
