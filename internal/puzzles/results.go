package puzzles

import (
	"context"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/auth"
	"fivesix/internal/engine"
	"fivesix/internal/statistics"
	"fivesix/internal/store"
)

const longestRanking = 100

// Results are how a puzzle has gone. They hold nobody's guesses or ids.
type Results struct {
	statistics.Tally
	Ranking []Standing
	Mine    *Standing // nil until the caller has finished it
}

// Standing is how one game of a puzzle ended.
type Standing struct {
	Rank       int // 0 for a loss, or for the author of a chosen word
	Name       string
	Status     engine.Status
	Attempts   int
	Took       time.Duration
	Difficulty engine.Difficulty
	HintsUsed  int
}

func standingOf(game *store.Game, name string, rank int) Standing {
	return Standing{
		Rank: rank, Name: name, Status: game.State.Status(), Attempts: game.State.Attempts(),
		Took: game.Took, Difficulty: game.State.Rules().Difficulty, HintsUsed: game.HintsUsed(),
	}
}

// Results ranks a puzzle's winners by fewest attempts, then by time.
func (s *Service) Results(ctx context.Context, caller auth.Caller, id uuid.UUID) (Results, error) {
	puzzle, err := s.load(ctx, id)
	if err != nil {
		return Results{}, err
	}
	// The caller's game is read first, so that the counts include it.
	mine, err := s.gameOf(ctx, caller, id)
	if err != nil {
		return Results{}, err
	}
	stored, err := s.store.Results(ctx, id, longestRanking)
	if err != nil {
		return Results{}, err
	}

	results := Results{Tally: statistics.NewTally(puzzle.Start.Rules().MaxAttempts)}
	for score, games := range stored.ByScore {
		results.Add(score, games)
	}
	for i, best := range stored.Best {
		results.Ranking = append(results.Ranking, standingOf(&best.Game, best.Name, i+1))
	}
	if mine == nil || !mine.Finished() {
		return results, nil
	}
	results.Mine = new(standingOf(mine, caller.Name, 0))
	if score := mine.Score(); score != 0 && score != store.Lost {
		quicker, err := s.store.Quicker(ctx, *mine)
		if err != nil {
			return Results{}, err
		}
		results.Mine.Rank = 1 + quicker
		for _, better := range stored.ByScore[:score] {
			results.Mine.Rank += better
		}
	}
	return results, nil
}
