package http

import (
	"hash/crc32"
	"strconv"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/labstack/echo/v4"

	"fivesix/internal/engine"
	"fivesix/internal/play"
	"fivesix/internal/store"
)

func etagOf(game play.View) string {
	version := strconv.Itoa(game.Version)
	if after := game.Note + game.Link; after != "" { // which the editor can change with no move
		version += "-" + strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(after))), 16)
	}
	return `"` + version + `"`
}

func sendGame(c echo.Context, status int, game play.View) error {
	body := takeBuffer()
	defer buffers.Put(body)
	body.Write(appendGame(body.AvailableBuffer(), &game))
	body.WriteByte('\n')
	setETag(c, etagOf(game))
	return c.JSONBlob(status, body.Bytes())
}

// appendGame writes a game as JSON. Nearly every reply is a game, and encoding one by
// reflection takes a sixth of the server's time, so this one reply is written by hand.
// Free text must go through appendText.
func appendGame(b []byte, game *play.View) []byte {
	b = append(append(b, `{"id":"`...), game.ID.String()...)
	b = append(append(b, `","status":"`...), game.Status.String()...)
	b = append(append(b, `","message":"`...), game.Message()...)
	b = appendBoard(append(b, `",`...), &game.Board)
	b = appendInt(append(b, `,"attempts_left":`...), game.Rules.MaxAttempts-len(game.Rows))
	b = appendInt(append(b, `,"max_attempts":`...), game.Rules.MaxAttempts)
	b = appendInt(append(b, `,"word_length":`...), game.Rules.WordLength)
	b = append(append(b, `,"language":"`...), game.Language...)
	b = append(append(b, `","difficulty":"`...), game.Rules.Difficulty.String()...)
	b = strconv.AppendBool(append(b, `","dictionary":`...), game.Rules.Dictionary)
	if game.Source == engine.UnknownSource {
		b = append(b, `,"secret_from":null`...)
	} else {
		b = append(append(append(b, `,"secret_from":"`...), game.Source.String()...), '"')
	}
	b = appendInt(append(b, `,"hints_used":`...), game.HintsUsed)
	b = strconv.AppendBool(append(b, `,"hints":`...), !game.NoHints)
	b = strconv.AppendBool(append(b, `,"resigned":`...), game.Resigned)
	b = append(append(b, `,"kind":"`...), game.Kind.String()...)
	if game.FinishedAt.IsZero() {
		b = append(b, `","finished_at":null`...)
	} else {
		b = append(game.FinishedAt.AppendFormat(append(b, `","finished_at":"`...), time.RFC3339), '"')
	}
	b = game.CreatedAt.AppendFormat(append(b, `,"created_at":"`...), time.RFC3339)
	if game.Kind == store.RaceGame {
		b = append(append(b, `","race_id":"`...), game.Race.String()...)
	} else if game.Kind != store.Practice {
		b = append(append(b, `","puzzle_id":"`...), game.Puzzle.String()...)
	}
	if game.Kind == store.Daily {
		b = append(append(b, `","puzzle_date":"`...), game.Day.String()...)
	}
	b = append(b, '"')
	if game.Number > 0 {
		b = appendInt(append(b, `,"puzzle_number":`...), game.Number)
	}
	if share := game.Share(); share != "" {
		b = appendText(append(b, `,"share":`...), share)
	}
	b = appendText(append(b, `,"clue":`...), game.Clue)
	b = appendText(append(b, `,"note":`...), game.Note)
	b = appendText(append(b, `,"link":`...), game.Link)
	if game.Spellings != nil {
		b = appendText(append(b, `,"spelling":`...), game.Spellings[0])
	}
	b = appendInt(append(b, `,"board_count":`...), game.BoardCount())
	if game.Boards != nil {
		b = appendBoards(b, game)
	}
	if game.Keys != nil {
		b = appendValue(append(b, `,"keys":`...), game.Keys)
	}
	return append(b, '}')
}

func appendBoard(b []byte, board *play.Board) []byte {
	if board.Secret == "" {
		b = append(b, `"secret":null`...)
	} else {
		b = append(append(append(b, `"secret":"`...), board.Secret...), '"')
	}

	b = append(b, `,"history":[`...)
	for turn, row := range board.Rows {
		if turn > 0 {
			b = append(b, ',')
		}
		b = row.Guess.Append(append(b, `{"guess":"`...))
		b = append(row.Feedback.Append(append(b, `","feedback":"`...)), '"')
		if tiles := row.Guess.Tiles(); tiles != nil {
			b = appendValue(append(b, `,"tiles":`...), tiles)
		}
		b = append(b, '}')
	}
	b = append(b, `],"keyboard":{`...)
	for i, key := range engine.Keyboard(board.Rows) {
		if i > 0 {
			b = append(b, ',')
		}
		b = key.Letter.Append(append(b, '"'))
		b = append(append(append(b, `":"`...), key.Mark.String()...), '"')
	}
	return append(b, '}')
}

func appendBoards(b []byte, game *play.View) []byte {
	separator := `,"boards":[`
	for i, board := range game.Boards {
		b = append(append(append(b, separator...), `{"status":"`...), board.Status.String()...)
		b = appendBoard(append(b, `",`...), &board)
		if game.Spellings != nil {
			b = appendText(append(b, `,"spelling":`...), game.Spellings[i])
		}
		b, separator = append(b, '}'), ","
	}
	return append(b, ']')
}

// appendValue is for what few games have.
func appendValue(b []byte, value any) []byte {
	encoded, _ := json.Marshal(value) // it is only text
	return append(b, encoded...)
}

// appendText writes null for empty text.
func appendText(b []byte, text string) []byte {
	if text == "" {
		return append(b, "null"...)
	}
	b, _ = jsontext.AppendQuote(b, text) // the only error is for invalid UTF-8, which is replaced
	return b
}

func appendInt(b []byte, n int) []byte { return strconv.AppendInt(b, int64(n), 10) }
