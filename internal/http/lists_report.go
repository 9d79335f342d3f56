package http

import (
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"fivesix/api"
	"fivesix/internal/auth"
	"fivesix/internal/calendar"
	"fivesix/internal/engine"
	"fivesix/internal/store"
)

func (h listHandlers) report(c echo.Context, author auth.Caller) error {
	query, err := readQuery(c, "from", "to", "time_zone", "cursor")
	if err != nil {
		return err
	}
	zone, err := query.timeZone()
	if err != nil {
		return err
	}
	since, before, err := query.reportRange(zone)
	if err != nil {
		return err
	}
	read := func(before store.Cursor) ([]api.ListPlay, *store.Cursor, error) {
		plays, next, err := h.lists.Report(c.Request().Context(), author, c.Param("code"), since, before)
		return repliesOf(plays, listPlayReplyOf), next, err
	}
	if acceptsCSV(c) {
		return sendReportAsCSV(c, before, read)
	}
	plays, next, err := read(before)
	if err != nil {
		return err
	}
	return sendJSON(c, http.StatusOK, api.ListReport{Plays: plays, NextCursor: encodeCursor(next)})
}

// reportRange is all of time if the query has neither from nor to.
func (q query) reportRange(zone *time.Location) (since time.Time, before store.Cursor, err error) {
	if before, _, err = q.page(); err != nil || q["from"] == nil && q["to"] == nil {
		return since, before, err
	}
	from, to, err := q.span()
	startOf := func(day calendar.Day) time.Time {
		start, _ := time.ParseInLocation(time.DateOnly, day.String(), zone) // a day is always a date
		return start
	}
	if end := startOf(to + 1); end.Before(before.CreatedAt) {
		before = store.Cursor{CreatedAt: end}
	}
	return startOf(from), before, err
}

func listPlayReplyOf(play store.ListPlay) api.ListPlay {
	game := &play.Game
	return api.ListPlay{
		PlayerID: game.Owner, Name: play.Name, Word: game.State.Secret().String(), Status: game.State.Status().String(),
		Guesses: repliesOf(game.State.Guesses(), engine.Word.String), Refused: play.Refused,
		HintsUsed: game.HintsUsed(), CreatedAt: formatTime(game.CreatedAt),
	}
}

// sendReportAsCSV sends every page.
func sendReportAsCSV(c echo.Context, first store.Cursor, read func(store.Cursor) ([]api.ListPlay, *store.Cursor, error)) error {
	sheet := newSheet(c, "report.csv", "name", "word", "status", "attempts", "guesses", "refused", "hints_used", "created_at", "player_id")
	for before := &first; before != nil; {
		plays, next, err := read(*before)
		if err != nil {
			return err
		}
		for _, play := range plays {
			sheet.add(play.Name, play.Word, play.Status, strconv.Itoa(len(play.Guesses)), strings.Join(play.Guesses, " "),
				strings.Join(play.Refused, " "), strconv.Itoa(play.HintsUsed), play.CreatedAt, play.PlayerID.String())
		}
		if err := sheet.send(); err != nil {
			return err
		}
		before = next
	}
	return nil
}
