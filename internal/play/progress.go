package play

import "fivesix/internal/engine"

// Progress is what others may see of a game.
type Progress struct {
	Feedback []string      // on the first board, for every guess
	Boards   [][]string    // the feedback on each, up to the guess that solved it; nil unless there are several
	Guesses  []engine.Word // nil while they are hidden
}

// ProgressOf takes nil for a game that has not been begun.
func ProgressOf(game *engine.Game, boards int, showWords bool) (progress Progress) {
	if boards > 1 {
		progress.Boards = make([][]string, boards)
	}
	if showWords {
		progress.Guesses = []engine.Word{}
	}
	if game == nil {
		return progress
	}
	progress.Feedback = feedbackOf(game.Rows())
	for board := range progress.Boards {
		progress.Boards[board] = feedbackOf(game.Board(board))
	}
	if showWords {
		progress.Guesses = append(progress.Guesses, game.Guesses()...)
	}
	return progress
}

func feedbackOf(rows []engine.Row) (feedback []string) {
	for _, row := range rows {
		feedback = append(feedback, row.Feedback.String())
	}
	return feedback
}
