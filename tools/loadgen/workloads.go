package main

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"fivesix/internal/calendar"
	"fivesix/internal/store"
)

// workload is what each connection of the throughput benchmark does, over and over.
type workload struct {
	title, unit string
	// prepare returns the function that plays one game or visit on a running server.
	prepare func(ctx context.Context, addr string) (func(*fastClient), error)
	// insert writes what so many games or visits would have left in a store.
	insert func(ctx context.Context, backend store.Backend, count int) error
}

var workloads = map[string]workload{
	"day":   {"signed-in visits to the daily", "play", prepareDay, insertPlays},
	"games": {"anonymous games", "game", prepareGames, insertGames},
}

const guessesPerGame = 4

// words are all in the service's English list.
var words = []string{
	"crane", "moist", "bulky", "fight", "dwarf", "plumb", "shove", "candy",
	"light", "round", "spike", "vague", "whale", "joker", "brick", "month",
}

// today is fixed, so that a run across midnight keeps to one daily.
var (
	today      = calendar.DayOf(time.Now().UTC())
	dailyRoute = "GET /puzzles/daily?date=" + today.String()
)

// wrongGuesses picks so many different words, none of which is the secret.
func wrongGuesses(secret string, count int) []string {
	picks := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return strings.EqualFold(word, secret) })
	rand.Shuffle(len(picks), func(i, j int) { picks[i], picks[j] = picks[j], picks[i] })
	return picks[:count]
}

// winningGuesses are from two to five, and end with the secret.
func winningGuesses(secret string) []string {
	return append(wrongGuesses(secret, 1+rand.IntN(4)), secret)
}

func prepareGames(context.Context, string) (func(*fastClient), error) {
	return func(c *fastClient) {
		game := field(c.call("POST /games", "", 201), "id")
		for range guessesPerGame {
			if c.guess(game, words[rand.IntN(len(words))]) {
				return
			}
		}
	}, nil
}

func prepareDay(ctx context.Context, addr string) (func(*fastClient), error) {
	secret, err := dailySecret(ctx, addr)
	return func(c *fastClient) {
		puzzle, game := beginDaily(c)
		for _, word := range winningGuesses(secret) {
			c.guess(game, word)
		}
		// Both replies must show the visitor's own win, so that a stale answer cannot buy speed.
		c.expect("GET /players/me/stats", `{"daily":{"played":1,"won":1,`)
		c.expect("GET /puzzles/"+puzzle+"/results", `"me":{"rank":`)
	}, err
}

// beginDaily signs up as a new player, and returns the ids of the daily and of their game.
func beginDaily(c *fastClient) (puzzle, game string) {
	c.request.Header.Del("Authorization")
	token := field(c.call("POST /players", `{"name":"A visitor"}`, 201), "token")
	c.request.Header.Set("Authorization", "Bearer "+token)
	puzzle = field(c.call(dailyRoute, "", 200), "id")
	return puzzle, field(c.call("POST /games", `{"puzzle_id":"`+puzzle+`"}`, 201), "id")
}

// dailySecret has a throwaway player resign the daily, which reveals its secret.
func dailySecret(ctx context.Context, addr string) (string, error) {
	c := dialFast(ctx, addr)
	defer c.close()
	_, game := beginDaily(c)
	secret := field(c.call("POST /games/"+game+"/resign", "", 200), "secret")
	return secret, c.err
}
