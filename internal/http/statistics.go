package http

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"fivesix/internal/auth"
	"fivesix/internal/statistics"
)

func bindStatistics(r *router, statistics *statistics.Service) {
	h := statisticsHandlers{statistics: statistics}
	r.GET("/players/me/stats", r.needsToken(h.get))
}

type statisticsHandlers struct{ statistics *statistics.Service }

type (
	statisticsReply struct {
		Daily    recordReply `json:"daily"`
		Practice recordReply `json:"practice"`
	}
	recordReply struct {
		tallyReply
		CurrentStreak int `json:"current_streak"`
		MaxStreak     int `json:"max_streak"`
	}
	tallyReply struct {
		Played       int   `json:"played"`
		Won          int   `json:"won"`
		Distribution []int `json:"distribution"`
	}
)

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
	replyOf := func(record statistics.Record) recordReply {
		return recordReply{tallyReply(record.Tally), record.CurrentStreak, record.MaxStreak}
	}
	return sendJSON(c, http.StatusOK, statisticsReply{Daily: replyOf(records.Daily), Practice: replyOf(records.Practice)})
}
