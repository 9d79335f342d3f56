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
