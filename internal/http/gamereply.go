package http

import (
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"fivesix/internal/engine"
	"fivesix/internal/play"
)

// Nearly every reply is a game, and encoding one by reflection took a sixth of
// the server's time, so this one reply is written by hand.

// Header values that every game shares, so as not to be allocated each time.
var (
	jsonType     = []string{echo.MIMEApplicationJSON}
	askEveryTime = []string{"private, no-cache"}
)

// etags are the ETag headers for every version that a game can reach: one to
// start, a hint and a guess for each attempt, and a resignation.
var etags = func() (tags [2*engine.MostAttempts + 3][]string) {
	for version := range tags {
		tags[version] = []string{strconv.Quote(strconv.Itoa(version))}
	}
	return tags
}()

func etagOf(game play.View) string { return etags[game.Version][0] }

func setGameHeaders(c echo.Context, game play.View) {
	header := c.Response().Header()
	header["Etag"] = etags[game.Version]
	header[echo.HeaderCacheControl] = askEveryTime
}

func sendGame(c echo.Context, status int, game play.View) error {
	body := takeBuffer()
	defer buffers.Put(body)
	body.Write(append(appendGame(body.AvailableBuffer(), &game), '\n'))

	setGameHeaders(c, game)
	c.Response().Header()[echo.HeaderContentType] = jsonType
	c.Response().WriteHeader(status)
	_, err := c.Response().Write(body.Bytes())
	return err
}

// appendGame escapes only line breaks: its strings hold no text of a user's.
func appendGame(b []byte, game *play.View) []byte {
	b = append(append(b, `{"id":"`...), game.ID.String()...)
	b = append(append(b, `","status":"`...), game.Status.String()...)
	b = append(append(b, `","message":"`...), game.Message()...)
	if game.Secret == "" {
		b = append(b, `","secret":null`...)
	} else {
		b = append(append(append(b, `","secret":"`...), game.Secret...), '"')
	}

	b = append(b, `,"history":[`...)
	for turn, row := range game.Rows {
		if turn > 0 {
			b = append(b, ',')
		}
		b = row.Guess.Append(append(b, `{"guess":"`...))
		b = row.Feedback.Append(append(b, `","feedback":"`...))
		b = append(b, `"}`...)
	}
	b = append(b, `],"keyboard":{`...)
	for i, key := range engine.Keyboard(game.Rows) {
		if i > 0 {
			b = append(b, ',')
		}
		b = utf8.AppendRune(append(b, '"'), rune(key.Letter))
		b = append(append(append(b, `":"`...), key.Mark.String()...), '"')
	}

	b = appendInt(append(b, `},"attempts_left":`...), game.Rules.MaxAttempts-len(game.Rows))
	b = appendInt(append(b, `,"max_attempts":`...), game.Rules.MaxAttempts)
	b = appendInt(append(b, `,"word_length":`...), game.Rules.WordLength)
	b = append(append(b, `,"language":"`...), game.Language...)
	b = append(append(b, `","difficulty":"`...), game.Rules.Difficulty.String()...)
	b = strconv.AppendBool(append(b, `","dictionary":`...), game.Rules.Dictionary)
	b = appendInt(append(b, `,"hints_used":`...), game.HintsUsed)
	b = game.CreatedAt.AppendFormat(append(b, `,"created_at":"`...), time.RFC3339)
	if game.Puzzle != uuid.Nil {
		b = append(append(b, `","puzzle_id":"`...), game.Puzzle.String()...)
	}
	if game.Day != 0 {
		b = appendInt(append(b, `","puzzle_number":`...), int(game.Day))
		b = append(append(b, `,"puzzle_date":"`...), game.Day.String()...)
	}
	if share := game.Share(); share != "" {
		b = append(append(b, `","share":"`...), strings.ReplaceAll(share, "\n", `\n`)...)
	}
	return append(b, `"}`...)
}

func appendInt(b []byte, n int) []byte { return strconv.AppendInt(b, int64(n), 10) }
