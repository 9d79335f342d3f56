package http

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"fivesix/api"
	"fivesix/internal/moderation"
)

type groupModerationRequest struct {
	Name    *string `json:"name"`
	OwnerID *string `json:"owner_id"`
}

func moderatedGroupReplyOf(group moderation.Group) api.ModeratedGroup {
	return api.ModeratedGroup{
		ID: group.ID, Name: group.Name, Language: group.Language, OwnerID: group.Owner, OwnerName: group.OwnerName, MemberCount: group.Size,
	}
}

func (h moderationHandlers) findGroups(c echo.Context) error {
	query, err := readQuery(c, "name", "limit", "cursor")
	if err != nil {
		return err
	}
	before, limit, err := query.page()
	if err != nil {
		return err
	}
	var name string
	if query["name"] != nil {
		name = *query["name"]
	}
	found, next, err := h.moderation.FindGroups(c.Request().Context(), h.router.clientOf(c), name, before, limit)
	if err != nil {
		return err
	}
	reply := api.GroupPage{NextCursor: encodeCursor(next)}
	for _, group := range found {
		reply.Groups = append(reply.Groups, moderatedGroupReplyOf(group))
	}
	return sendJSON(c, http.StatusOK, reply)
}

func (h moderationHandlers) getGroup(c echo.Context) error {
	group, err := h.moderation.Group(c.Request().Context(), pathID(c))
	if err != nil {
		return err
	}
	members, err := h.moderation.Members(c.Request().Context(), group.ID)
	if err != nil {
		return err
	}
	roster := make([]api.ModeratedMember, len(members))
	for i, each := range members {
		roster[i] = api.ModeratedMember{PlayerID: each.ID, Name: each.Name, Spectator: each.Spectator, Banned: each.Banned, CanOwn: each.CanOwn}
	}
	reply := moderatedGroupReplyOf(group)
	reply.Members = &roster
	return sendJSON(c, http.StatusOK, reply)
}

func (h moderationHandlers) changeGroup(c echo.Context) error {
	var request groupModerationRequest
	if err := readBody(c, &request); err != nil {
		return err
	}
	change := moderation.GroupChange{Name: request.Name}
	if request.OwnerID != nil {
		change.Owner = new(parseID(*request.OwnerID))
	}
	group, err := h.moderation.ChangeGroup(c.Request().Context(), pathID(c), change)
	if err != nil {
		return err
	}
	// The name is left out of the log, as it could spell a secret word.
	if change.Name != nil {
		h.router.logChange(c, "renamed a group", "group", group.ID.String())
	}
	if change.Owner != nil {
		h.router.logChange(c, "set a group's owner", "group", group.ID.String(), "player", change.Owner.String())
	}
	return sendJSON(c, http.StatusOK, moderatedGroupReplyOf(group))
}

func (h moderationHandlers) deleteGroup(c echo.Context) error {
	if err := h.moderation.DeleteGroup(c.Request().Context(), pathID(c)); err != nil {
		return err
	}
	h.router.logChange(c, "deleted a group", "group", pathID(c).String())
	return sendNoContent(c)
}
