package solver

import (
	"context"
	"slices"

	"fivesix/internal/engine"
)

// Board is one of a game's several boards, as its player sees it. Such a game is always of normal
// difficulty, and its solver needs no tree and ignores its own Source.
type Board struct {
	Rows   []engine.Row // up to the one that solved it
	Source engine.Source
}

func (b Board) isSolved() bool { return len(b.Rows) > 0 && wins(b.Rows[len(b.Rows)-1]) }

// BoardsHint is the best next guess for all the boards together.
type BoardsHint struct {
	Suggestion    engine.Word // empty if no board has a word that fits and may be suggested
	Remaining     []int       // how many words each board's secret may yet be, and 0 once it is solved
	CouldBeAnswer bool        // on any board
}

// openBoard is a board that is not solved yet.
type openBoard struct {
	Board
	number     int
	candidates []int32
}

// HintBoards advises a game of several boards that is still in play. Its error is the context's.
func (s Solver) HintBoards(ctx context.Context, boards []Board) (BoardsHint, error) {
	hint := BoardsHint{Remaining: make([]int, len(boards))}
	var open []openBoard
	for number, board := range boards {
		if !board.isSolved() {
			_, candidates, _ := s.on(board).possibleSecrets(board.Rows)
			open, hint.Remaining[number] = append(open, openBoard{board, number, candidates}), len(candidates)
		}
	}
	var err error
	hint.Suggestion, err = s.bestForBoards(ctx, open)
	hint.CouldBeAnswer = slices.ContainsFunc(open, func(board openBoard) bool {
		return board.Source != engine.Unlisted && s.Lists.has(board.candidates, hint.Suggestion)
	})
	return hint, err
}

func (s Solver) on(board Board) Solver {
	s.Source = board.Source
	return s
}

// spareAttempts is how many guesses may solve no board in a game that is yet to be won.
func (s Solver) spareAttempts(open []openBoard) int {
	return s.Rules.MaxAttempts - len(open[0].Rows) - len(open)
}

func (s Solver) bestForBoards(ctx context.Context, open []openBoard) (engine.Word, error) {
	var solvable []openBoard
	for _, board := range open {
		if board.candidates = below(board.candidates, s.Lists.suggestEnd); len(board.candidates) > 0 && board.Source != engine.Unlisted {
			solvable = append(solvable, board)
		}
	}
	// A certain word has to be played at some time. Played first, it tells about the other boards for nothing.
	for _, board := range solvable {
		if len(board.candidates) == 1 {
			return s.Lists.words[board.candidates[0]], nil
		}
	}
	if len(solvable) > 1 {
		return s.bestTogether(ctx, solvable, s.spareAttempts(open))
	}
	// The search for one board does better for the last, and can also find letters of a secret that no list has.
	for _, board := range append(solvable, open...) {
		alone := s.on(board.Board)
		alone.Rules.MaxAttempts = len(board.Rows) + 1 + max(0, s.spareAttempts(open))
		// No tree is followed for a secret that is not said to be listed.
		if best, err := alone.best(ctx, board.Rows, board.candidates, false); best != (engine.Word{}) || err != nil {
			return best, err
		}
	}
	return engine.Word{}, nil
}
