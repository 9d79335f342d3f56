package play

import (
	"strconv"
	"strings"

	"fivesix/internal/engine"
	"fivesix/internal/store"
	"fivesix/internal/words"
)

var squares = [...]string{engine.Absent: "⬛", engine.Present: "🟨", engine.Correct: "🟩"}

// Share is the text to paste in a chat, or empty while the game is in play.
func (v *View) Share() string {
	if v.Status == engine.Incomplete {
		return ""
	}
	text := v.SiteName + " "
	if v.Boards != nil {
		text += "×" + strconv.Itoa(len(v.Boards)) + " "
	}
	if v.Kind == store.Daily {
		if v.Language != words.DefaultCode && !store.IsPlayerList(v.Language) { // each language has its own word
			text += strings.ToUpper(v.Language) + " "
		}
		if v.Number > 0 {
			text += strconv.Itoa(v.Number) + " "
		} else {
			text += v.Day.String() + " "
		}
	}
	attempts := "X"
	if v.Status == engine.Win {
		attempts = strconv.Itoa(len(v.Rows))
	}
	text += attempts + "/" + strconv.Itoa(v.Rules.MaxAttempts)
	if v.Rules.Difficulty != engine.Normal {
		text += "*"
	}
	if v.HintsUsed == 1 {
		text += " (1 hint)"
	} else if v.HintsUsed > 1 {
		text += " (" + strconv.Itoa(v.HintsUsed) + " hints)"
	}
	if v.Boards != nil {
		return text + "\n" + v.boardScores()
	}
	if len(v.Rows) > 0 {
		text += "\n"
	}
	for _, row := range v.Rows {
		text += "\n"
		for _, mark := range row.Feedback[:v.Rules.WordLength] {
			text += squares[mark]
		}
	}
	return text
}

// boardScores gives each board the attempt that solved it, in two lines at most. Their grids would flood a chat.
func (v *View) boardScores() (text string) {
	inLine := max(2, len(v.Boards)/2)
	for i, board := range v.Boards {
		separator, score := " ", squares[engine.Absent]+"X"
		if i%inLine == 0 {
			separator = "\n"
		}
		if board.Status == engine.Win {
			score = squares[engine.Correct] + strconv.Itoa(len(board.Rows))
		}
		text += separator + score
	}
	return text
}
