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
}

type statisticsHandlers struct{ statistics *statistics.Service }

func (h statisticsHandlers) get(c echo.Context, caller auth.Caller) error {
	query, err := readQuery(c, "language", "time_zone")
	if err != nil {
		return err
	}
	zone, err := query.timeZone()
	if err != nil {
		return err
	}
	records, err := h.statistics.Of(c.Request().Context(), caller, query["language"], zone)
	if err != nil {
		return err
	}
	replyOf := func(record statistics.Record) api.Statistics {
		return api.Statistics{
			Played: record.Played, Won: record.Won, Distribution: record.Distribution,
			CurrentStreak: record.CurrentStreak, MaxStreak: record.MaxStreak,
		}
	}
	return sendJSON(c, http.StatusOK, api.PlayerStatistics{Daily: replyOf(records.Daily), Practice: replyOf(records.Practice)})
}
