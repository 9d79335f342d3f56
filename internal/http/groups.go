package http

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"fivesix/api"
	"fivesix/internal/auth"
	"fivesix/internal/groups"
)

func bindGroups(r *router, groups *groups.Service) {
	h := groupHandlers{router: r, groups: groups}
	r.POST("/groups", r.needsToken(h.create))
	r.POST("/groups/join", r.needsToken(h.join))
	r.GET("/players/me/groups", r.needsToken(h.list))
	r.GET("/groups/:id", r.needsToken(h.get))
	r.PATCH("/groups/:id", r.needsToken(h.rename))
	r.DELETE("/groups/:id", r.needsToken(h.delete))
	r.POST("/groups/:id/invite-code", r.needsToken(h.renewCode))
	r.DELETE("/groups/:id/members/:player_id", r.needsToken(h.remove))
	r.GET("/groups/:id/leaderboard", r.needsToken(h.leaderboard))
	r.GET("/groups/:id/days/:date", r.needsToken(h.day))
}

type groupHandlers struct {
	router *router
	groups *groups.Service
}

type (
	groupRequest struct {
		Name      *string `json:"name" validate:"required"`
		Language  *string `json:"language"`
		Spectator bool    `json:"spectator"`
	}
	groupNameRequest struct {
		Name *string `json:"name" validate:"required"`
	}
	joinRequest struct {
		InviteCode *string `json:"invite_code" validate:"required"`
	}
)

func groupReplyOf(group groups.View) api.Group {
	reply := api.Group{ID: group.ID, Name: group.Name, Language: group.Language, InviteCode: group.InviteCode, OwnerID: group.Owner, MemberCount: group.Size}
	for _, member := range group.Members {
		reply.Members = append(reply.Members, api.Member{PlayerID: member.ID, Name: member.Name})
	}
	return reply
}

func sendGroup(c echo.Context, group groups.View, err error) error {
	if err != nil {
		return err
	}
	return sendJSON(c, http.StatusOK, groupReplyOf(group))
}

func (h groupHandlers) create(c echo.Context, caller auth.Caller) error {
	var request groupRequest
	if err := readBody(c, &request); err != nil {
		return err
	}
	receipt, err := fingerprintOf(c.Request().Header, request)
	if err != nil {
		return err
	}
	options := groups.Options{Name: *request.Name, Language: request.Language, Spectator: request.Spectator}
	group, err := h.groups.Create(c.Request().Context(), caller, options, receipt)
	if err != nil {
		return err
	}
	h.router.setLocation(c, "/groups/"+group.ID.String())
	return sendJSON(c, http.StatusCreated, groupReplyOf(group))
}

func (h groupHandlers) join(c echo.Context, caller auth.Caller) error {
	var request joinRequest
	if err := readBody(c, &request); err != nil {
		return err
	}
	group, err := h.groups.Join(c.Request().Context(), caller, *request.InviteCode)
	return sendGroup(c, group, err)
}

func (h groupHandlers) list(c echo.Context, caller auth.Caller) error {
	query, err := readQuery(c, "members")
	if err != nil {
		return err
	}
	members, err := query.oneOf("members", "true", "false")
	if err != nil {
		return err
	}
	mine, err := h.groups.Mine(c.Request().Context(), caller, members != "false")
	if err != nil {
		return err
	}
	var reply api.GroupList
	for _, group := range mine {
		reply.Groups = append(reply.Groups, groupReplyOf(group))
	}
	return sendJSONWithETag(c, reply)
}

func (h groupHandlers) get(c echo.Context, caller auth.Caller) error {
	group, err := h.groups.Group(c.Request().Context(), caller, pathID(c))
	if err != nil {
		return err
	}
	return sendJSONWithETag(c, groupReplyOf(group))
}

func (h groupHandlers) rename(c echo.Context, caller auth.Caller) error {
	var request groupNameRequest
	if err := readBody(c, &request); err != nil {
		return err
	}
	group, err := h.groups.Rename(c.Request().Context(), caller, pathID(c), *request.Name)
	return sendGroup(c, group, err)
}

func (h groupHandlers) renewCode(c echo.Context, caller auth.Caller) error {
	if err := readBody(c, &struct{}{}); err != nil {
		return err
	}
	group, err := h.groups.RenewCode(c.Request().Context(), caller, pathID(c))
	return sendGroup(c, group, err)
}

func (h groupHandlers) delete(c echo.Context, caller auth.Caller) error {
	if err := h.groups.Delete(c.Request().Context(), caller, pathID(c)); err != nil {
		return err
	}
	return sendNoContent(c)
}

func (h groupHandlers) remove(c echo.Context, caller auth.Caller) error {
	if err := h.groups.Remove(c.Request().Context(), caller, pathID(c), parseID(c.Param("player_id"))); err != nil {
		return err
	}
	return sendNoContent(c)
}
