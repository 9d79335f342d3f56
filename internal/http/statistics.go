package http

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"fivesix/api"
	"fivesix/internal/auth"
	"fivesix/internal/statistics"
)

func bindStatistics(r *router, statistics *statistics.Service) {
	h := statisticsHandlers{statistics: statistics}
	r.GET("/players/me/stats", r.needsToken(h.get))
	r.GET("/players/me/stats/languages", r.needsToken(h.list))
}

type statisticsHandlers struct{ statistics *statistics.Service }

func (h statisticsHandlers) get(c echo.Context, caller auth.Caller) error {
	query, err := readQuery(c, "language", "time_zone", "board_count")
	if err != nil {
		return err
	}
	zone, err := query.timeZone()
	if err != nil {
		return err
	}
	boards, err := query.boardCount()
	if err != nil {
		return err
	}
	records, err := h.statistics.Of(c.Request().Context(), caller, query["language"], boards, zone)
	if err != nil {
		return err
	}
	return sendJSON(c, http.StatusOK, api.PlayerStatistics{Daily: statisticsReplyOf(records.Daily), Practice: statisticsReplyOf(records.Practice)})
}

func (h statisticsHandlers) list(c echo.Context, caller auth.Caller) error {
	query, err := readQuery(c, "time_zone", "board_count")
	if err != nil {
		return err
	}
	zone, err := query.timeZone()
	if err != nil {
		return err
	}
	boards, err := query.boardCount()
	if err != nil {
		return err
	}
	languages, err := h.statistics.ByLanguage(c.Request().Context(), caller, boards, zone)
	if err != nil {
		return err
	}
	var reply api.StatisticsList
	for _, each := range languages {
		reply.Languages = append(reply.Languages, api.LanguageStatistics{
			Language: each.Language, Daily: statisticsReplyOf(each.Daily), Practice: statisticsReplyOf(each.Practice),
		})
	}
	return sendJSON(c, http.StatusOK, reply)
}

func statisticsReplyOf(record statistics.Record) api.Statistics {
	return api.Statistics{
		Played: record.Played, Won: record.Won, Distribution: record.Distribution,
		CurrentStreak: record.CurrentStreak, MaxStreak: record.MaxStreak,
	}
}
