package solver

import (
	"context"
	"slices"

	"fivesix/internal/engine"
)

// BoardsTurn is the verdict on one guess in a game of several boards.
type BoardsTurn struct {
	Guess, Best   engine.Word // Best is empty if there was no word to suggest
	Before, After []int       // the words that each board's secret could be, and 0 if an earlier guess solved it
	Skill, Luck   int         // from 0 to 100
}

// AnalyseBoards judges each guess by what was known before it. Its error is the context's.
func (s Solver) AnalyseBoards(ctx context.Context, boards []Board) ([]BoardsTurn, error) {
	candidates, played := make([][]int32, len(boards)), 0
	for number, board := range boards {
		candidates[number], _, _ = s.on(board).possibleSecrets(board.Rows)
		played = max(played, len(board.Rows))
	}
	turns := make([]BoardsTurn, played)
	for i := range turns {
		var open []openBoard
		var rows []engine.Row
		turn := BoardsTurn{Before: make([]int, len(boards)), After: make([]int, len(boards))}
		for number, board := range boards {
			if i < len(board.Rows) {
				before := candidates[number]
				open, rows = append(open, openBoard{Board{board.Rows[:i], board.Source}, number, before}), append(rows, board.Rows[i])
				candidates[number] = fitting(s.Lists.words, before, board.Rows[i])
				turn.Guess, turn.Before[number], turn.After[number] = board.Rows[i].Guess, len(before), len(candidates[number])
			}
		}
		var err error
		if turn.Best, err = s.bestForBoards(ctx, open); err != nil {
			return nil, err
		}
		s.rate(&turn, open, rows)
		turns[i] = turn
	}
	return turns, nil
}

// rate sums what the guess and the solver's choice were worth over the open boards, and takes the mean of
// their luck. As on one board, a guess that solves one has full marks.
func (s Solver) rate(turn *BoardsTurn, open []openBoard, rows []engine.Row) {
	mustSolve := s.spareAttempts(open) <= 0
	worth := func(p partition) float64 {
		if mustSolve {
			return float64(p.wins) / float64(p.candidates)
		}
		return p.expectedInfo(false)
	}
	mine, solvers, luck := 0.0, 0.0, 0
	for i, board := range open {
		if len(board.candidates) == 0 {
			luck += neutral
			continue
		}
		played := s.Lists.partition(turn.Guess, board.candidates)
		mine, solvers = mine+worth(played), solvers+worth(s.Lists.partition(turn.Best, board.candidates))
		luck += played.luckOf(rows[i], turn.After[board.number])
	}
	turn.Luck = percent(float64(luck) / float64(100*len(open)))

	switch solved := slices.IndexFunc(rows, wins); {
	case solved >= 0:
		turn.Skill = 100
		// No word is better than a certain one, or than either of the last board's two.
		if words := len(open[solved].candidates); words == 1 || len(open) == 1 && (words == 2 || mustSolve) {
			turn.Best = s.Lists.ifSuggestible(turn.Guess, open[solved].candidates)
		}
	case turn.Best == engine.Word{}:
		turn.Skill = neutral
	default:
		turn.Skill = skill(mine, solvers)
	}
}
