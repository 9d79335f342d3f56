package http

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"fivesix/api"
	"fivesix/internal/apperr"
	"fivesix/internal/catalog"
	"fivesix/internal/schedule"
	"fivesix/internal/store"
)

func bindSchedule(r *router, schedule *schedule.Service) {
	h := scheduleHandlers{router: r, schedule: schedule}
	r.GET("/admin/dailies", r.needsOperatorKey(h.list))
	r.PUT("/admin/dailies/:language/:date", r.needsOperatorKey(h.set))
	r.DELETE("/admin/dailies/:language/:date", r.needsOperatorKey(h.clear))
	r.PUT("/admin/dailies/:language/:date/void", r.needsOperatorKey(h.setVoid(true, "voided a daily")))
	r.DELETE("/admin/dailies/:language/:date/void", r.needsOperatorKey(h.setVoid(false, "made a void daily count again")))
	r.POST("/admin/word-checks", r.needsOperatorKey(h.check))
	r.POST("/admin/sheets", r.needsOperatorKey(h.readSheet))
	r.GET("/admin/audience", r.needsOperatorKey(h.audience))
}

type scheduleHandlers struct {
	router   *router
	schedule *schedule.Service
}

type (
	scheduleRequest struct {
		Secret     *string  `json:"secret"`
		Secrets    []string `json:"secrets"`
		BoardCount *int     `json:"board_count"`
		Dictionary *bool    `json:"dictionary"`
		Replace    bool     `json:"replace"`
		Clue       string   `json:"clue"`
		Note       string   `json:"note"`
		Link       string   `json:"link"`
		Hints      *bool    `json:"hints"`
	}
	sheetRequest struct {
		Text *string `json:"text" validate:"required"`
	}
	clearRequest struct {
		Replace bool `json:"replace"`
	}
	wordChecksRequest struct {
		Language *string  `json:"language"`
		Words    []string `json:"words" validate:"required"`
	}
)

func entryReplyOf(entry schedule.Entry) api.ScheduleEntry {
	secret, secrets := secretsReplyOf(entry.Secrets)
	return api.ScheduleEntry{
		Date: entry.Day.String(), Number: entry.Number, OpensAt: formatTime(entry.Day.OpensAt()),
		Secret: secret, Secrets: secrets, Scheduled: entry.Scheduled,
		Begun: entry.Begun(), Played: entry.Played(), Won: entry.Won,
		Clue: nullIfZero(entry.Clue), Note: nullIfZero(entry.Note), Link: nullIfZero(entry.Link), Hints: !entry.NoHints, Void: entry.Void,
		Replaced: repliesOf(entry.Replaced, func(word store.Draw) api.ReplacedWord {
			secret, secrets := secretsReplyOf(word.Secrets)
			return api.ReplacedWord{Secret: *secret, Secrets: secrets, Begun: word.ReplacedAfter}
		}),
	}
}

func (h scheduleHandlers) list(c echo.Context) error {
	query, err := readQuery(c, "language", "from", "to", "board_count")
	if err != nil {
		return err
	}
	from, to, err := query.span()
	if err != nil {
		return err
	}
	boards, err := query.boardCount()
	if err != nil {
		return err
	}
	entries, err := h.schedule.Entries(c.Request().Context(), query["language"], boards, from, to)
	if err != nil {
		return err
	}
	reply := api.Schedule{Dailies: make([]api.ScheduleEntry, len(entries))}
	for i, entry := range entries {
		reply.Dailies[i] = entryReplyOf(entry)
	}
	return sendJSON(c, http.StatusOK, reply)
}

func changeInPath(c echo.Context, replace bool) (schedule.Change, error) {
	day, err := parseDate("date", c.Param("date"))
	return schedule.Change{Language: c.Param("language"), Day: day, Replace: replace}, err
}

func (h scheduleHandlers) set(c echo.Context) error {
	query, err := readQuery(c, "board_count")
	if err != nil {
		return err
	}
	var request scheduleRequest
	if err := readBody(c, &request); err != nil {
		return err
	}
	change, err := changeInPath(c, request.Replace)
	if err != nil {
		return err
	}
	chosen := catalog.Options{Secret: request.Secret, Secrets: request.Secrets, BoardCount: request.BoardCount}
	if !chosen.Chosen() {
		return apperr.InvalidField("secret", "is required")
	}
	if query["board_count"] != nil {
		if change.Boards, err = query.boardCount(); err != nil {
			return err
		}
		if request.BoardCount != nil && *request.BoardCount != change.Boards {
			return apperr.InvalidField("board_count", "must be the same in the query and the body")
		}
		chosen.BoardCount = new(change.Boards)
	}
	var secrets []string
	if change.Boards, secrets, err = chosen.Boards(); err != nil {
		return err
	}
	details := schedule.Details{Clue: request.Clue, Note: request.Note, Link: request.Link, NoHints: request.Hints != nil && !*request.Hints}
	entry, err := h.schedule.Set(c.Request().Context(), change, secrets, request.Dictionary == nil || *request.Dictionary, details)
	if err != nil {
		return err
	}
	h.logChange(c, "set a daily's word", change)
	return sendJSON(c, http.StatusOK, entryReplyOf(entry))
}

func (h scheduleHandlers) clear(c echo.Context) error {
	query, err := readQuery(c, "replace", "board_count")
	if err != nil {
		return err
	}
	replace, err := query.oneOf("replace", "true", "false")
	if err != nil {
		return err
	}
	// Some clients can send no body with DELETE, so replace may be in either place.
	var request clearRequest
	if err := readBody(c, &request); err != nil {
		return err
	}
	change, err := changeInPath(c, replace == "true" || request.Replace)
	if err != nil {
		return err
	}
	if change.Boards, err = query.boardCount(); err != nil {
		return err
	}
	changed, err := h.schedule.Clear(c.Request().Context(), change)
	if err != nil {
		return err
	}
	if changed {
		h.logChange(c, "cleared a daily's word", change)
	}
	return sendNoContent(c)
}

func (h scheduleHandlers) setVoid(void bool, action string) echo.HandlerFunc {
	return func(c echo.Context) error {
		change, err := changeInPath(c, false)
		if err != nil {
			return err
		}
		if err := h.schedule.SetVoid(c.Request().Context(), change.Language, change.Day, void); err != nil {
			return err
		}
		h.router.logChange(c, action, "language", change.Language, "date", change.Day.String())
		return sendNoContent(c)
	}
}

func (h scheduleHandlers) readSheet(c echo.Context) error {
	var request sheetRequest
	if err := readBodyWithin(c, &request, maxListBytes); err != nil {
		return err
	}
	rows, skipped, err := h.schedule.ReadSheet(*request.Text)
	if err != nil {
		return err
	}
	return sendJSON(c, http.StatusOK, api.Sheet{Rows: repliesOf(rows, sheetRowReplyOf), Skipped: repliesOf(skipped, skippedReplyOf)})
}

func sheetRowReplyOf(row schedule.SheetRow) api.SheetRow {
	reply := api.SheetRow{
		Word: row.Word, Position: row.Position, WrittenDate: nullIfZero(row.Date),
		Clue: nullIfZero(row.Clue), Note: nullIfZero(row.Note), Link: nullIfZero(row.Link),
	}
	if row.Day != 0 {
		reply.Date = new(row.Day.String())
	}
	return reply
}

func (h scheduleHandlers) logChange(c echo.Context, action string, change schedule.Change) {
	h.router.logChange(c, action, "language", change.Language, "date", change.Day.String(), "boards", change.Boards, "replace", change.Replace)
}

func (h scheduleHandlers) check(c echo.Context) error {
	var request wordChecksRequest
	if err := readBody(c, &request); err != nil {
		return err
	}
	checks, err := h.schedule.Check(c.Request().Context(), request.Language, request.Words)
	if err != nil {
		return err
	}
	reply := api.WordChecks{Words: make([]api.WordCheck, len(checks))}
	for i, check := range checks {
		word := api.WordCheck{Secret: nullIfZero(check.Secret), SecretFrom: nullIfZero(check.Source.String()), Blocked: check.Blocked, Dates: []string{}}
		if check.Fault != nil {
			word.Fault = new(capitalised(check.Fault.Error()))
		}
		for _, day := range check.Days {
			word.Dates = append(word.Dates, day.String())
		}
		reply.Words[i] = word
	}
	return sendJSON(c, http.StatusOK, reply)
}
