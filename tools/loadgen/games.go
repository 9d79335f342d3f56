package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/engine"
	"fivesix/internal/store"
)

const guessesPerGame = 4

// words are all in the service's English list.
var words = []string{
	"crane", "moist", "bulky", "fight", "dwarf", "plumb", "shove", "candy",
	"light", "round", "spike", "vague", "whale", "joker", "brick", "month",
}

// anonymousGames is the load of a front end with no players: one create, then four guesses.
var anonymousGames = workload{
	title: "Anonymous games",
	unit:  "game",
	prepare: func(string) (connector, error) {
		return func(w wire) client { return &player{wire: w} }, nil
	},
	fillStore: func(context.Context, store.Backend) (filler, error) { return storeGame, nil },
}

// player plays anonymous games, one after another.
type player struct {
	wire
	gameID  []byte // empty between games
	guesses int    // made in this game
}

func (p *player) step() (done bool, _ error) {
	if len(p.gameID) == 0 {
		return false, p.create()
	}
	won, err := p.guess(p.gameID, words[rand.IntN(len(words))])
	p.guesses++
	if won || p.guesses == guessesPerGame {
		p.gameID = p.gameID[:0]
	}
	return len(p.gameID) == 0, err
}

func (p *player) create() error {
	p.begin("POST /games", nil, "")
	game, err := p.send(http.StatusCreated)
	if err != nil {
		return fmt.Errorf("creating a game: %w", err)
	}
	p.gameID, p.guesses = append(p.gameID, stringAfter(game, `"id":"`)...), 0
	if len(p.gameID) == 0 {
		return fmt.Errorf("a new game has no id: %s", game)
	}
	return nil
}

func storeGame(ctx context.Context, into store.Backend) error {
	game, err := playedGame()
	if err != nil {
		return err
	}
	return into.CreateGame(ctx, game)
}

// playedGame has a random id, and four wrong guesses that each came with a key.
func playedGame() (game store.Game, err error) {
	now := time.Now().UTC().Truncate(time.Millisecond)
	game = store.Game{ID: uuid.New(), Language: "en", CreatedAt: now, ExpiresAt: now.Add(24 * time.Hour)}
	order, guesses := rand.Perm(len(words)), make([]string, guessesPerGame)
	for turn := range guesses {
		guesses[turn], game.Keys[turn] = words[order[turn]], store.KeyHash(rand.Uint64()|1)
	}
	game.State, err = engine.Simulate(words[order[guessesPerGame]], guesses)
	return game, err
}
