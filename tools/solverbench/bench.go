package main

import (
	"context"
	"errors"
	"log"
	"math/rand/v2"
	"slices"
	"time"

	"fivesix/internal/engine"
	"fivesix/internal/solver"
)

const poorGames = 100

type bench struct {
	ctx    context.Context
	solver solver.Solver
}

// prepare builds what the solver lacks for its first hint, as the server would.
func (b *bench) prepare() (err error) {
	s := &b.solver
	if _, err := s.Hint(b.ctx, nil); !errors.Is(err, solver.ErrUnprepared) {
		return err
	}
	if s.Table == nil {
		if s.Table, err = solver.NewTable(b.ctx.Err, s.Lists); err != nil {
			return err
		}
	}
	s.Tree, err = solver.NewDecisionTree(b.ctx.Err, *s)
	return err
}

func (b *bench) hint(rows []engine.Row) (engine.Word, time.Duration) {
	began := time.Now()
	hint, err := b.solver.Hint(b.ctx, rows)
	took := time.Since(began)
	if _, illegal := b.solver.Rules.Difficulty.ViolatedClue(rows, hint.Suggestion); err != nil || illegal {
		log.Fatalf("after %v the hint was %v, %v", rows, hint, err)
	}
	return hint.Suggestion, took
}

// followHints plays every answer. Games with the same rows share their hint.
func (b *bench) followHints() (guesses, lost int) {
	var play func(rows []engine.Row, secrets []engine.Word)
	play = func(rows []engine.Row, secrets []engine.Word) {
		if len(rows) == b.solver.Rules.MaxAttempts {
			lost += len(secrets)
			return
		}
		guess, _ := b.hint(rows)
		guesses += len(secrets)
		parts := map[engine.Feedback][]engine.Word{}
		for _, secret := range secrets {
			if feedback := engine.Judge(secret, guess); secret != guess {
				parts[feedback] = append(parts[feedback], secret)
			}
		}
		for feedback, part := range parts {
			play(append(slices.Clip(rows), engine.Row{Guess: guess, Feedback: feedback}), part)
		}
	}
	play(nil, b.solver.Lists.Answers)
	return guesses, lost
}

// playPoorly opens half of its games with a random word, and half with one of
// three different letters or fewer. Every other game then follows the hints,
// and the rest go on at random.
func (b *bench) playPoorly() (hints, analyses []time.Duration) {
	random := rand.New(rand.NewPCG(5, 6))
	pick := func(words []engine.Word, wanted func(engine.Word) bool) engine.Word {
		for range 100 * len(words) {
			if word := words[random.IntN(len(words))]; wanted(word) {
				return word
			}
		}
		return words[0]
	}
	for game := range poorGames {
		secret := b.solver.Lists.Answers[random.IntN(len(b.solver.Lists.Answers))]
		guess := pick(b.solver.Lists.Guesses, func(word engine.Word) bool {
			return game < poorGames/2 || len(slices.Compact(slices.Sorted(slices.Values(word[:word.Len()])))) <= 3
		})
		rows := []engine.Row{{Guess: guess, Feedback: engine.Judge(secret, guess)}}
		for guess != secret && len(rows) < b.solver.Rules.MaxAttempts {
			var took time.Duration
			guess, took = b.hint(rows)
			if hints = append(hints, took); game%2 == 0 {
				guess = pick(b.solver.Lists.Guesses, func(word engine.Word) bool {
					_, illegal := b.solver.Rules.Difficulty.ViolatedClue(rows, word)
					return !illegal
				})
			}
			rows = append(rows, engine.Row{Guess: guess, Feedback: engine.Judge(secret, guess)})
		}
		began := time.Now()
		if _, err := b.solver.Analyse(b.ctx, rows); err != nil {
			log.Fatal(err)
		}
		analyses = append(analyses, time.Since(began))
	}
	return hints, analyses
}

func p99(times []time.Duration) time.Duration {
	if len(times) == 0 {
		return 0
	}
	slices.Sort(times)
	return times[len(times)*99/100]
}
