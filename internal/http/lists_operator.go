package http

import (
	"net/http"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/labstack/echo/v4"

	"fivesix/api"
	"fivesix/internal/lists"
)

func bindOperatorLists(r *router, lists *lists.Service) {
	h := operatorListHandlers{router: r, lists: lists}
	r.GET("/admin/lists", r.needsOperatorKey(h.find))
	r.POST("/admin/list-previews", r.needsOperatorKey(h.preview))
	r.GET("/admin/lists/:code", r.needsOperatorKey(h.get))
	r.PUT("/admin/lists/:code", r.needsOperatorKey(h.put))
	r.DELETE("/admin/lists/:code", r.needsOperatorKey(h.delete))
}

type operatorListHandlers struct {
	router *router
	lists  *lists.Service
}

type (
	operatorListRequest struct {
		listRequest
		settingsRequest
	}
	// settingsRequest is passed on to the reader of language.json, which checks it.
	settingsRequest struct {
		Alphabet        *jsontext.Value `json:"alphabet"`
		Letters         *jsontext.Value `json:"letters"`
		KeyboardRows    *jsontext.Value `json:"keyboard_rows"`
		Folds           *jsontext.Value `json:"folds"`
		FoldAccents     *jsontext.Value `json:"fold_accents"`
		Expansions      *jsontext.Value `json:"expansions"`
		Openers         *jsontext.Value `json:"openers"`
		DailyLengths    *jsontext.Value `json:"daily_lengths"`
		SkipCapitalised *jsontext.Value `json:"skip_capitalised"`
	}
)

func readOperatorList(c echo.Context) (lists.Input, error) {
	var request operatorListRequest
	if err := readBodyWithin(c, &request, maxOperatorListBytes); err != nil {
		return lists.Input{}, err
	}
	input := request.input()
	if request.settingsRequest == (settingsRequest{}) {
		return input, nil
	}
	settings, err := json.Marshal(request.settingsRequest, json.OmitZeroStructFields(true))
	input.Settings = string(settings)
	return input, err
}

func (h operatorListHandlers) find(c echo.Context) error {
	query, err := readQuery(c, "name", "by", "limit", "cursor")
	if err != nil {
		return err
	}
	by, err := query.oneOf("by", "operator", "players")
	if err != nil {
		return err
	}
	search := lists.Search{Name: query.text("name"), ByPlayers: by == "players", After: query.text("cursor")}
	if search.Limit, err = query.limit(); err != nil {
		return err
	}
	found, next, err := h.lists.Find(c.Request().Context(), h.router.clientOf(c), search)
	if err != nil {
		return err
	}
	return sendJSON(c, http.StatusOK, api.ListPage{Lists: repliesOf(found, listSummaryOf), NextCursor: nullIfZero(next)})
}

func (h operatorListHandlers) preview(c echo.Context) error {
	input, err := readOperatorList(c)
	if err != nil {
		return err
	}
	list, err := h.lists.Preview(c.Request().Context(), h.router.clientOf(c), input, true)
	if err != nil {
		return err
	}
	return sendJSON(c, http.StatusOK, listPreviewOf(list))
}

func (h operatorListHandlers) get(c echo.Context) error {
	list, err := h.lists.AnyList(c.Request().Context(), c.Param("code"))
	if err != nil {
		return err
	}
	return sendJSON(c, http.StatusOK, listReplyOf(list))
}

func (h operatorListHandlers) put(c echo.Context) error {
	input, err := readOperatorList(c)
	if err != nil {
		return err
	}
	list, err := h.lists.Put(c.Request().Context(), h.router.clientOf(c), c.Param("code"), input)
	if err != nil {
		return err
	}
	h.logChange(c, "saved a list", list)
	return sendJSON(c, http.StatusOK, listReplyOf(list))
}

func (h operatorListHandlers) delete(c echo.Context) error {
	list, err := h.lists.DeleteAny(c.Request().Context(), c.Param("code"))
	if err != nil {
		return err
	}
	h.logChange(c, "deleted a list", list)
	return sendNoContent(c)
}

// logChange names a player's list by its author, since its code lets anyone in.
func (h operatorListHandlers) logChange(c echo.Context, action string, list lists.View) {
	if author := nullIfZero(list.Author); author != nil {
		h.router.logChange(c, action, "player", author.String())
	} else {
		h.router.logChange(c, action, "language", list.Code)
	}
}
