package http

import (
	"net/http"

	"github.com/go-json-experiment/json"
	"github.com/labstack/echo/v4"

	"fivesix/api"
	"fivesix/internal/auth"
	"fivesix/internal/lists"
	"fivesix/internal/store"
	"fivesix/internal/words"
)

// A list's body may be larger than any other.
const (
	maxListBytes         = 1 << 20
	maxOperatorListBytes = 16 << 20
)

func bindLists(r *router, lists *lists.Service) {
	h := listHandlers{router: r, lists: lists}
	r.POST("/lists", r.needsToken(h.create))
	r.POST("/list-previews", r.allowsToken(h.preview))
	r.GET("/lists/:code", r.needsToken(h.get))
	r.PUT("/lists/:code", r.needsToken(h.replace))
	r.DELETE("/lists/:code", r.needsToken(h.delete))
	r.GET("/lists/:code/report", r.needsToken(h.report))
	r.GET("/lists/:code/progress", r.allowsToken(h.progress))
	r.GET("/players/me/lists", r.needsToken(h.mine))
}

type listHandlers struct {
	router *router
	lists  *lists.Service
}

type (
	listRequest struct {
		Name    string            `json:"name"`
		Extends string            `json:"extends"`
		Hints   bool              `json:"hints"`
		Words   []listWordRequest `json:"words"`
		Text    *string           `json:"text"`
	}
	listWordRequest struct {
		Word string `json:"word"`
		Clue string `json:"clue"`
		// With this, a reply's words can be sent back as they are.
		Spelling string `json:"spelling"`
	}
)

func (r listRequest) input() lists.Input {
	input := lists.Input{Name: r.Name, Extends: r.Extends, Hints: r.Hints, Text: r.Text}
	if r.Words != nil {
		input.Words = repliesOf(r.Words, func(word listWordRequest) lists.Word {
			return lists.Word{Word: word.Word, Spelling: word.Spelling, Clue: word.Clue}
		})
	}
	return input
}

func listSummaryOf(list store.List) api.ListSummary {
	return api.ListSummary{
		Code: list.Code, Name: list.Name, Extends: nullIfZero(list.Extends), Hints: !list.NoHints, WordCount: list.WordCount,
		AuthorID: nullIfZero(list.Author), CreatedAt: formatTime(list.CreatedAt), UpdatedAt: formatTime(list.UpdatedAt),
	}
}

func listPreviewOf(list lists.View) api.ListPreview {
	return api.ListPreview{
		Words: repliesOf(list.Words, func(word store.ListWord) api.ListWord {
			return api.ListWord{Word: word.Word, Spelling: word.Spelling, Clue: nullIfZero(word.Clue)}
		}),
		Skipped: repliesOf(list.Skipped, skippedReplyOf),
	}
}

func skippedReplyOf(skipped words.Skipped) api.SkippedEntry {
	return api.SkippedEntry{Entry: skipped.Entry, Reason: skipped.Reason, Line: skipped.Line}
}

// listReply is api.List, made of the parts that other replies share.
type listReply struct {
	api.ListSummary
	api.ListPreview
	Settings map[string]any `json:"settings,omitzero"`
}

func listReplyOf(list lists.View) listReply {
	reply := listReply{ListSummary: listSummaryOf(list.List), ListPreview: listPreviewOf(list)}
	_ = json.Unmarshal([]byte(list.Settings), &reply.Settings) // fails only if there are none
	return reply
}

func (h listHandlers) create(c echo.Context, author auth.Caller) error {
	var request listRequest
	if err := readBodyWithin(c, &request, maxListBytes); err != nil {
		return err
	}
	fingerprint, err := fingerprintOf(c.Request().Header, request)
	if err != nil {
		return err
	}
	list, err := h.lists.Create(c.Request().Context(), author, request.input(), fingerprint)
	if err != nil {
		return err
	}
	h.router.setLocation(c, "/lists/"+list.Code)
	return sendJSON(c, http.StatusCreated, listReplyOf(list))
}

func (h listHandlers) preview(c echo.Context, caller auth.Caller) error {
	var request listRequest
	if err := readBodyWithin(c, &request, maxListBytes); err != nil {
		return err
	}
	list, err := h.lists.Preview(c.Request().Context(), caller.ClientAddr, request.input(), false)
	if err != nil {
		return err
	}
	return sendJSON(c, http.StatusOK, listPreviewOf(list))
}

func (h listHandlers) get(c echo.Context, author auth.Caller) error {
	list, err := h.lists.List(c.Request().Context(), author, c.Param("code"))
	if err != nil {
		return err
	}
	return sendJSON(c, http.StatusOK, listReplyOf(list))
}

func (h listHandlers) replace(c echo.Context, author auth.Caller) error {
	var request listRequest
	if err := readBodyWithin(c, &request, maxListBytes); err != nil {
		return err
	}
	list, err := h.lists.Replace(c.Request().Context(), author, c.Param("code"), request.input())
	if err != nil {
		return err
	}
	return sendJSON(c, http.StatusOK, listReplyOf(list))
}

func (h listHandlers) delete(c echo.Context, author auth.Caller) error {
	if err := h.lists.Delete(c.Request().Context(), author, c.Param("code")); err != nil {
		return err
	}
	return sendNoContent(c)
}

func (h listHandlers) mine(c echo.Context, author auth.Caller) error {
	own, err := h.lists.Mine(c.Request().Context(), author)
	if err != nil {
		return err
	}
	return sendJSON(c, http.StatusOK, api.ListPage{Lists: repliesOf(own, listSummaryOf)})
}

func (h listHandlers) progress(c echo.Context, caller auth.Caller) error {
	progress, err := h.lists.Progress(c.Request().Context(), caller, c.Param("code"))
	if err != nil {
		return err
	}
	return sendJSON(c, http.StatusOK, api.ListProgress{WordCount: progress.Words, Played: progress.Played, Won: progress.Won})
}
