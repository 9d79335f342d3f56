package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"fivesix/internal/engine"
	"fivesix/internal/solver"
)

const (
	deals         = 1000
	analysedDeals = 100
	spareAttempts = 5
	endless       = 100 // attempts, so that solving the boards one by one always has a total
)

func (b *bench) reportBoards(name string) {
	b.secrets = b.language.Answers(b.solver.Rules.WordLength)
	b.solver.Vocabulary, b.solver.Rules.MaxAttempts = solver.Familiar, endless
	b.prepare()
	for _, count := range []int{2, 4, 8} {
		if count > len(b.secrets) {
			return
		}
		s, random := b.solver, rand.New(rand.NewPCG(5, uint64(count)))
		s.Rules.MaxAttempts = count + spareAttempts
		var together, oneByOne tally
		var hints, analyses []time.Duration
		for deal := range deals {
			var secrets []engine.Word
			for _, index := range random.Perm(len(b.secrets))[:count] {
				secrets = append(secrets, b.secrets[index])
			}
			boards := together.playDeal(secrets, s.Rules.MaxAttempts, func(boards []solver.Board, _ int) engine.Word {
				began := time.Now()
				defer func() { hints = append(hints, time.Since(began)) }()
				return must(s.HintBoards(b.ctx, boards)).Suggestion
			})
			oneByOne.playDeal(secrets, endless, func(boards []solver.Board, firstOpen int) engine.Word {
				return must(b.solver.Hint(b.ctx, boards[firstOpen].Rows)).Suggestion
			})
			if deal < analysedDeals {
				began := time.Now()
				must(s.AnalyseBoards(b.ctx, boards))
				analyses = append(analyses, time.Since(began))
			}
		}
		fmt.Printf("%-5s %6d  %4d  %6.3f  %16d  %6.3f  %5.1f ms  %9.1f ms\n", name, count,
			together.lost, float64(together.guesses)/deals, oneByOne.lost, float64(oneByOne.guesses)/deals, p99(hints), p99(analyses))
	}
}

// playDeal plays until every board is solved or the attempts run out.
func (t *tally) playDeal(secrets []engine.Word, attempts int, next func(boards []solver.Board, firstOpen int) engine.Word) []solver.Board {
	boards, solved, played := make([]solver.Board, len(secrets)), make([]bool, len(secrets)), 0
	for ; played < attempts && slices.Contains(solved, false); played++ {
		guess := next(boards, slices.Index(solved, false))
		for number, secret := range secrets {
			if !solved[number] {
				boards[number].Rows = append(boards[number].Rows, engine.Row{Guess: guess, Feedback: engine.Judge(secret, guess)})
				solved[number] = guess == secret
			}
		}
	}
	if t.guesses += played; slices.Contains(solved, false) || played > len(secrets)+spareAttempts {
		t.lost++
	}
	return boards
}
