package http

import (
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"fivesix/api"
	"fivesix/internal/calendar"
)

func (h scheduleHandlers) audience(c echo.Context) error {
	query, err := readQuery(c, "language", "from", "to")
	if err != nil {
		return err
	}
	from, to, err := query.span()
	if err != nil {
		return err
	}
	counts, err := h.schedule.Audience(c.Request().Context(), query["language"], from, to)
	if err != nil {
		return err
	}
	days := make([]api.AudienceDay, len(counts))
	for i, day := range counts {
		days[i] = api.AudienceDay{Date: (from + calendar.Day(i)).String(), Players: day.Players, New: day.New, Returning: day.Players - day.New}
	}
	if !acceptsCSV(c) {
		return sendJSON(c, http.StatusOK, api.Audience{Days: days})
	}
	sheet := newSheet(c, "audience.csv", "date", "players", "new", "returning")
	for _, day := range days {
		sheet.add(day.Date, strconv.Itoa(day.Players), strconv.Itoa(day.New), strconv.Itoa(day.Returning))
	}
	return sheet.send()
}
