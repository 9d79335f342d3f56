package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net"
	"sync"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/engine"
	"fivesix/internal/store"
)

const (
	mostStored = 100_000_000
	// fillers are enough for a database to commit many games at once.
	fillers = 128
)

// shareOut splits games among the fillers. The first error cancels the rest.
func shareOut(ctx context.Context, games int, fill func(ctx context.Context, games int) error) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	var running sync.WaitGroup
	for i := range min(fillers, games) {
		running.Go(func() {
			if err := fill(ctx, (games-i+fillers-1)/fillers); err != nil {
				fail(fmt.Errorf("storing games: %w", err))
			}
		})
	}
	running.Wait()
	return context.Cause(ctx)
}

// fillOverHTTP plays games as a measurement does, so a few are won early.
func fillOverHTTP(ctx context.Context, addr string, games int) error {
	return shareOut(ctx, games, func(ctx context.Context, games int) error {
		conn, err := net.DialTimeout("tcp", addr, patience)
		if err != nil {
			return err
		}
		defer conn.Close()
		for p := newPlayer(conn, addr); games > 0 && ctx.Err() == nil; {
			if err := conn.SetDeadline(time.Now().Add(patience)); err != nil {
				return err
			}
			if err := p.step(); err != nil {
				return err
			}
			if len(p.gameID) == 0 {
				games--
			}
		}
		return nil
	})
}

// fillStore writes each game once, with its guesses already made.
func fillStore(ctx context.Context, into store.Games, games int) error {
	return shareOut(ctx, games, func(ctx context.Context, games int) error {
		for range games {
			game, err := playedGame()
			if err != nil {
				return err
			}
			if err := into.CreateGame(ctx, game); err != nil {
				return err
			}
		}
		return nil
	})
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
