package http

import (
	"errors"
	"net/http"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"fivesix/api"
	"fivesix/internal/auth"
	"fivesix/internal/moderation"
	"fivesix/internal/store"
)

func bindModeration(r *router, moderation *moderation.Service, export callerHandler) {
	h := moderationHandlers{router: r, moderation: moderation, sendExport: export}
	r.GET("/admin/players", r.needsOperatorKey(h.find))
	r.GET("/admin/players/:id", r.needsOperatorKey(h.get))
	r.PATCH("/admin/players/:id", r.needsOperatorKey(h.change))
	r.DELETE("/admin/players/:id", r.needsOperatorKey(h.delete))
	r.GET("/admin/players/:id/export", r.needsOperatorKey(h.export))
	r.POST("/admin/players/:id/recovery-code", r.needsOperatorKey(h.createRecoveryCode))
	r.GET("/admin/groups", r.needsOperatorKey(h.findGroups))
	r.GET("/admin/groups/:id", r.needsOperatorKey(h.getGroup))
	r.PATCH("/admin/groups/:id", r.needsOperatorKey(h.changeGroup))
	r.DELETE("/admin/groups/:id", r.needsOperatorKey(h.deleteGroup))
}

type moderationHandlers struct {
	router     *router
	moderation *moderation.Service
	sendExport callerHandler
}

type moderationRequest struct {
	Name       *string `json:"name"`
	NameLocked *bool   `json:"name_locked"`
	Banned     *bool   `json:"banned"`
}

func moderatedReplyOf(player store.Player) api.ModeratedPlayer {
	return api.ModeratedPlayer{
		ID: player.ID, Name: player.Name, ExternalID: nullIfZero(player.ExternalID), Banned: player.Banned, NameLocked: player.NameLocked,
	}
}

func (h moderationHandlers) find(c echo.Context) error {
	query, err := readQuery(c, "name", "external_id", "limit", "cursor")
	if err != nil {
		return err
	}
	before, limit, err := query.page()
	if err != nil {
		return err
	}
	// Players are in the order of their ids, so a cursor's time is not used.
	search := moderation.Search{ExternalID: query["external_id"], Before: before.ID, Limit: limit}
	if before == store.FirstPage {
		search.Before = uuid.Max
	}
	if name := query["name"]; name != nil {
		search.Name = *name
	}
	found, next, err := h.moderation.Find(c.Request().Context(), h.router.clientOf(c), search)
	if err != nil {
		return err
	}
	reply := api.PlayerPage{Players: make([]api.ModeratedPlayer, len(found))}
	for i, player := range found {
		reply.Players[i] = moderatedReplyOf(player)
	}
	if next != nil {
		reply.NextCursor = encodeCursor(&store.Cursor{ID: *next})
	}
	return sendJSON(c, http.StatusOK, reply)
}

func (h moderationHandlers) get(c echo.Context) error {
	player, err := h.moderation.Player(c.Request().Context(), pathID(c))
	if err != nil {
		return err
	}
	return sendJSON(c, http.StatusOK, moderatedReplyOf(player))
}

func (h moderationHandlers) change(c echo.Context) error {
	var request moderationRequest
	if err := readBody(c, &request); err != nil {
		return err
	}
	player, err := h.moderation.Change(c.Request().Context(), pathID(c), moderation.Change(request))
	if err != nil {
		return err
	}
	// The name is left out of the log, as it could spell a secret word.
	if request.Name != nil {
		h.logChange(c, "renamed a player", player)
	}
	h.logSwitch(c, request.NameLocked, "locked a player's name", "unlocked a player's name", player)
	h.logSwitch(c, request.Banned, "banned a player", "lifted a player's ban", player)
	return sendJSON(c, http.StatusOK, moderatedReplyOf(player))
}

func (h moderationHandlers) delete(c echo.Context) error {
	player, err := h.moderation.Delete(c.Request().Context(), pathID(c))
	if err != nil {
		return err
	}
	h.logChange(c, "deleted a player", player)
	return sendNoContent(c)
}

func (h moderationHandlers) export(c echo.Context) error {
	player, err := h.moderation.Player(c.Request().Context(), pathID(c))
	if err != nil {
		return err
	}
	h.logChange(c, "exported a player", player)
	err = h.sendExport(c, auth.Caller{ClientAddr: h.router.clientOf(c), ID: player.ID, Name: player.Name})
	if errors.Is(err, auth.ErrUnauthorized) {
		return moderation.ErrNotFound // they were deleted meanwhile, and the key is as good as before
	}
	return err
}

func (h moderationHandlers) createRecoveryCode(c echo.Context) error {
	player, err := h.moderation.Player(c.Request().Context(), pathID(c))
	if err != nil {
		return err
	}
	code, err := h.router.newRecoveryCode(c, auth.Caller{ID: player.ID})
	if errors.Is(err, auth.ErrUnauthorized) {
		err = moderation.ErrNotFound
	}
	if err != nil {
		return err
	}
	h.logChange(c, "made a player's recovery code", player)
	return sendJSON(c, http.StatusCreated, code)
}

func (h moderationHandlers) logSwitch(c echo.Context, setting *bool, on, off string, player store.Player) {
	if isTrue(setting) {
		h.logChange(c, on, player)
	} else if setting != nil {
		h.logChange(c, off, player)
	}
}

func (h moderationHandlers) logChange(c echo.Context, action string, player store.Player) {
	h.router.logChange(c, action, "player", player.ID.String(), "external_id", player.ExternalID)
}
