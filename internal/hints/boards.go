package hints

import (
	"context"

	"fivesix/internal/play"
	"fivesix/internal/solver"
)

func advise(ctx context.Context, with solver.Solver, game *play.Solvable) (_ solver.Hint, remainingByBoard []int, _ error) {
	if game.Boards == nil {
		hint, err := with.Hint(ctx, game.Rows)
		return hint, nil, err
	}
	hint, err := with.HintBoards(ctx, boardsOf(game))
	return solver.Hint{Suggestion: hint.Suggestion, Remaining: sum(hint.Remaining), CouldBeAnswer: hint.CouldBeAnswer}, hint.Remaining, err
}

func review(ctx context.Context, with solver.Solver, game *play.Solvable) (turns []Turn, _ error) {
	if game.Boards == nil {
		judged, err := with.Analyse(ctx, game.Rows)
		for _, turn := range judged {
			turns = append(turns, Turn{Turn: turn})
		}
		return turns, err
	}
	judged, err := with.AnalyseBoards(ctx, boardsOf(game))
	for _, turn := range judged {
		whole := solver.Turn{Guess: turn.Guess, Best: turn.Best, Before: sum(turn.Before), After: sum(turn.After), Skill: turn.Skill, Luck: turn.Luck}
		turns = append(turns, Turn{whole, turn.Before, turn.After})
	}
	return turns, err
}

func boardsOf(game *play.Solvable) (boards []solver.Board) {
	for i, board := range game.Boards {
		boards = append(boards, solver.Board{Rows: board.Rows, Source: game.Sources[i]})
	}
	return boards
}

func sum(counts []int) (total int) {
	for _, count := range counts {
		total += count
	}
	return total
}
