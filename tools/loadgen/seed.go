package main

import (
	"context"
	"crypto/sha256"
	"math"
	"math/rand/v2"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/auth"
	"fivesix/internal/catalog"
	"fivesix/internal/engine"
	"fivesix/internal/puzzles"
	"fivesix/internal/services"
	"fivesix/internal/store"
	wordlists "fivesix/internal/words"
)

// seedWorkers are enough for a database to commit many games at once.
const seedWorkers = 128

// seed is what a store holds before a measurement: so many games or plays of a workload.
type seed struct {
	workload workload
	count    int
}

// into writes each game straight to a store, with its guesses already made.
func (s seed) into(ctx context.Context, backend store.Backend) error {
	if s.count == 0 {
		return nil
	}
	return s.workload.insert(ctx, backend, s.count)
}

// throughAPI plays each game just as a measurement does.
func (s seed) throughAPI(ctx context.Context, addr string) error {
	play, err := s.workload.prepare(ctx, addr)
	if err != nil {
		return err
	}
	return parallel(ctx, seedWorkers, seedWorkers, func(ctx context.Context, worker int) error {
		c := dialFast(ctx, addr)
		defer c.close()
		for i := worker; i < s.count && c.err == nil; i += seedWorkers {
			play(c)
		}
		return c.err
	})
}

// insertGames stores anonymous games, each with four wrong guesses.
func insertGames(ctx context.Context, backend store.Backend, count int) error {
	return parallel(ctx, count, seedWorkers, func(ctx context.Context, _ int) error {
		now := time.Now().UTC().Truncate(time.Millisecond)
		game := store.Game{ID: uuid.New(), Language: "en", CreatedAt: now, ExpiresAt: now.Add(24 * time.Hour)}
		secret := words[rand.IntN(len(words))]
		return insertGame(ctx, backend, game, secret, wrongGuesses(secret, guessesPerGame))
	})
}

// insertPlays stores players, each with a win of today's daily.
func insertPlays(ctx context.Context, backend store.Backend, count int) error {
	languages, err := wordlists.BuiltIn()
	if err != nil {
		return err
	}
	service := services.New(services.Config{Store: backend, Catalog: catalog.Catalog{Languages: languages}, Clock: time.Now})
	daily, err := service.Puzzles.Daily(ctx, auth.Caller{}, nil, today, 1)
	if err != nil {
		return err
	}
	puzzle, err := backend.Puzzle(ctx, daily.ID)
	if err != nil {
		return err
	}
	secret := puzzle.InitialState.Secret().String()

	return parallel(ctx, count, seedWorkers, func(ctx context.Context, _ int) error {
		now, id := time.Now().UTC().Truncate(time.Millisecond), uuid.Must(uuid.NewV7())
		player := store.Player{ID: id, Device: store.Device{TokenHash: sha256.Sum256(id[:])}, Name: "A visitor", ExpiresAt: now.AddDate(2, 0, 0)}
		if err := backend.CreatePlayer(ctx, player); err != nil {
			return err
		}
		game := store.Game{
			ID: puzzles.GameID(id, puzzle.ID), Kind: store.Daily, Language: "en", CreatedAt: now, ExpiresAt: store.Never,
			Owner: id, Puzzle: puzzle.ID, Day: today, Took: timeToWin(),
		}
		return insertGame(ctx, backend, game, secret, winningGuesses(secret))
	})
}

// insertGame makes the guesses, each with an idempotency key, and stores the game.
func insertGame(ctx context.Context, backend store.Backend, game store.Game, secret string, guesses []string) (err error) {
	for turn := range guesses {
		game.Keys[turn] = store.KeyHash(rand.Uint64() | 1)
	}
	if game.State, err = engine.Simulate(secret, guesses); err != nil {
		return err
	}
	return backend.CreateGame(ctx, game)
}

// timeToWin is log-normal. Half of the times are a person's, around three minutes. The others
// are this program's own, around 30 ms, so that each visit is ranked among many close times.
func timeToWin() time.Duration {
	median, spread := 3*time.Minute, 1.0
	if rand.IntN(2) == 0 {
		median, spread = 30*time.Millisecond, 0.4
	}
	return time.Duration(float64(median) * math.Exp(spread*rand.NormFloat64())).Truncate(time.Millisecond)
}
