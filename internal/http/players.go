package http

import (
	"net/http"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"fivesix/internal/play"
)

const (
	usualPage   = 20
	longestPage = 100
)

type (
	newPlayerRequest struct {
		Name string `json:"name"`
	}
	renameRequest struct {
		Name *string `json:"name" validate:"required"`
	}
	playerReply struct {
		ID    uuid.UUID `json:"id"`
		Name  string    `json:"name"`
		Token string    `json:"token,omitempty"`
	}
	gamePageReply struct {
		Games      []jsontext.Value `json:"games"`
		NextCursor *string          `json:"next_cursor"`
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

func (h *handlers) createPlayer(c echo.Context) error {
	var request newPlayerRequest
	if err := readBody(c, &request); err != nil {
		return err
	}
	player, token, err := h.play.NewPlayer(c.Request().Context(), request.Name)
	if err != nil {
		return err
	}
	return sendJSON(c, http.StatusCreated, playerReply{player.ID, player.Name, token})
}

func getPlayer(c echo.Context, player play.Player) error {
	return sendJSON(c, http.StatusOK, playerReply{ID: player.ID, Name: player.Name})
}

func (h *handlers) renamePlayer(c echo.Context, player play.Player) error {
	var request renameRequest
	if err := readBody(c, &request); err != nil {
		return err
	}
	player, err := h.play.Rename(c.Request().Context(), player, *request.Name)
	if err != nil {
		return err
	}
	return getPlayer(c, player)
}

func (h *handlers) deletePlayer(c echo.Context, player play.Player) error {
	if err := h.play.DeletePlayer(c.Request().Context(), player); err != nil {
		return err
	}
	c.Response().Header().Set(echo.HeaderCacheControl, "no-store")
	return c.NoContent(http.StatusNoContent)
}

// replaceToken reads the token itself, as a retry comes with one that has ended.
func (h *handlers) replaceToken(c echo.Context) error {
	old, sent := bearerToken(c)
	if !sent {
		return errTokenNeeded
	}
	if err := readBody(c, &struct{}{}); err != nil {
		return err
	}
	key, err := idempotencyKey(c.Request().Header)
	if err != nil {
		return err
	}
	player, token, err := h.play.ReplaceToken(c.Request().Context(), old, key)
	if err != nil {
		return err
	}
	return sendJSON(c, http.StatusOK, playerReply{player.ID, player.Name, token})
}

func (h *handlers) pastGames(c echo.Context, player play.Player) error {
	query, err := readQuery(c, "cursor", "limit")
	if err != nil {
		return err
	}
	limit := usualPage
	if query["limit"] != nil {
		if limit, err = strconv.Atoi(*query["limit"]); err != nil || limit < 1 || limit > longestPage {
			return invalidField("limit", "must be a whole number from 1 to %d", longestPage)
		}
	}
	games, next, err := h.play.PastGames(c.Request().Context(), player, c.QueryParam("cursor"), limit)
	if err != nil {
		return err
	}
	reply := gamePageReply{NextCursor: nullIfZero(next)}
	for _, game := range games {
		reply.Games = append(reply.Games, appendGame(nil, &game))
	}
	return sendJSON(c, http.StatusOK, reply)
}

func (h *handlers) statistics(c echo.Context, player play.Player) error {
	query, err := readQuery(c, "language", "time_zone")
	if err != nil {
		return err
	}
	zone, err := query.timeZone()
	if err != nil {
		return err
	}
	records, err := h.play.Statistics(c.Request().Context(), player, query["language"], zone)
	if err != nil {
		return err
	}
	replyOf := func(record play.Record) recordReply {
		return recordReply{tallyReply(record.Tally), record.CurrentStreak, record.MaxStreak}
	}
	return sendJSON(c, http.StatusOK, map[string]recordReply{"daily": replyOf(records.Daily), "practice": replyOf(records.Practice)})
}
