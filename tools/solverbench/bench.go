package main

import (
	"context"
	"errors"
	"log"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"time"

	"fivesix/internal/engine"
	"fivesix/internal/solver"
	"fivesix/internal/words"
)

const poorGames = 100

type bench struct {
	ctx      context.Context
	language *words.Language
	solver   solver.Solver
	secrets  []engine.Word
}

// prepare builds what the solver lacks for its first hint, as the server would, and returns the time that it took.
func (b *bench) prepare() time.Duration {
	s, began := &b.solver, time.Now()
	s.Tree = nil
	_, err := s.Hint(b.ctx, nil)
	if errors.Is(err, solver.ErrUnprepared) {
		s.Tree = must(solver.NewDecisionTree(b.ctx.Err, *s))
		debug.FreeOSMemory()
	}
	return time.Since(began)
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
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

// tally sums up a game for each secret.
type tally struct {
	opener        engine.Word
	guesses, lost int
	rareHints     int // those that name a word that is neither an answer nor common
}

// followHints plays every secret. Games with the same rows share their hint.
func (b *bench) followHints() (played tally) {
	var play func(rows []engine.Row, guess engine.Word, secrets []engine.Word)
	play = func(rows []engine.Row, guess engine.Word, secrets []engine.Word) {
		played.guesses += len(secrets)
		if !b.language.IsAnswer(guess) && b.language.Rank(guess) == words.Rare {
			played.rareHints += len(secrets)
		}
		parts := map[engine.Feedback][]engine.Word{}
		for _, secret := range secrets {
			if feedback := engine.Judge(secret, guess); secret != guess {
				parts[feedback] = append(parts[feedback], secret)
			}
		}
		for feedback, part := range parts {
			rows := append(slices.Clip(rows), engine.Row{Guess: guess, Feedback: feedback})
			if len(rows) == b.solver.Rules.MaxAttempts {
				played.lost += len(part)
			} else {
				next, _ := b.hint(rows)
				play(rows, next, part)
			}
		}
	}
	played.opener, _ = b.hint(nil)
	play(nil, played.opener, b.secrets)
	return played
}

// playPoorly opens half of its games with a random word, and half with one of
// three different letters or fewer. Every other game then follows the hints,
// and the rest go on at random.
func (b *bench) playPoorly() (hints, analyses []time.Duration) {
	random := rand.New(rand.NewPCG(5, 6))
	pick := func(words []engine.Word, wanted func(engine.Word) bool) engine.Word {
		for _, index := range random.Perm(len(words)) {
			if wanted(words[index]) {
				return words[index]
			}
		}
		return words[0]
	}
	accepted := b.language.Guesses(b.solver.Rules.WordLength)
	for game := range poorGames {
		secret := b.secrets[random.IntN(len(b.secrets))]
		guess := pick(accepted, func(word engine.Word) bool {
			return game < poorGames/2 || len(slices.Compact(slices.Sorted(slices.Values(word[:word.Len()])))) <= 3
		})
		rows := []engine.Row{{Guess: guess, Feedback: engine.Judge(secret, guess)}}
		for guess != secret && len(rows) < b.solver.Rules.MaxAttempts {
			var took time.Duration
			guess, took = b.hint(rows)
			if hints = append(hints, took); game%2 == 0 {
				guess = pick(accepted, func(word engine.Word) bool {
					_, illegal := b.solver.Rules.Difficulty.ViolatedClue(rows, word)
					return !illegal
				})
			}
			rows = append(rows, engine.Row{Guess: guess, Feedback: engine.Judge(secret, guess)})
		}
		began := time.Now()
		must(b.solver.Analyse(b.ctx, rows))
		analyses = append(analyses, time.Since(began))
	}
	return hints, analyses
}
