package http

import (
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"fivesix/api"
	"fivesix/internal/auth"
	"fivesix/internal/lists"
	"fivesix/internal/wordreports"
	"fivesix/internal/words"
)

func bindWords(r *router, lists *lists.Service, reports *wordreports.Service) {
	h := wordHandlers{router: r, lists: lists, reports: reports}
	r.POST("/word-reports", r.allowsToken(h.report))
	r.GET("/admin/word-reports", r.needsOperatorKey(h.listReports))
	r.DELETE("/admin/word-reports/:language/:word", r.needsOperatorKey(h.dismiss))
	r.GET("/admin/words", r.needsOperatorKey(h.listCorrections))
	r.PUT("/admin/words/:language/:word", r.needsOperatorKey(h.correct))
}

type wordHandlers struct {
	router  *router
	lists   *lists.Service
	reports *wordreports.Service
}

type (
	wordReportRequest struct {
		Language *string `json:"language"`
		Word     string  `json:"word" validate:"required"`
		Reason   string  `json:"reason" validate:"required,oneof=missing unfit wrong_meaning"`
	}
	correctionRequest struct {
		Status string `json:"status" validate:"required,oneof=answer guess blocked default"`
	}
)

// wordInPath is as it was typed. Echo leaves a parameter escaped if the client's escapes were not Go's own.
func wordInPath(c echo.Context) string {
	if word, err := url.PathUnescape(c.Param("word")); err == nil {
		return word
	}
	return c.Param("word")
}

func (h wordHandlers) report(c echo.Context, caller auth.Caller) error {
	var request wordReportRequest
	if err := readBody(c, &request); err != nil {
		return err
	}
	if err := h.reports.Report(c.Request().Context(), caller, request.Language, request.Word, request.Reason); err != nil {
		return err
	}
	return sendNoContent(c)
}

func (h wordHandlers) listReports(c echo.Context) error {
	query, err := readQuery(c, "language")
	if err != nil {
		return err
	}
	entries, err := h.reports.Entries(c.Request().Context(), query["language"])
	if err != nil {
		return err
	}
	return sendJSON(c, http.StatusOK, api.ReportedWords{Words: repliesOf(entries, func(entry wordreports.Entry) api.ReportedWord {
		return api.ReportedWord{
			Word: entry.Word.String(), Status: nullIfZero(string(entry.Status)), Reports: entry.Reports(), Refusals: entry.Refusals,
			Missing: entry.Missing, Unfit: entry.Unfit, WrongMeaning: entry.WrongMeaning,
		}
	})})
}

func (h wordHandlers) dismiss(c echo.Context) error {
	if err := h.reports.Dismiss(c.Request().Context(), c.Param("language"), wordInPath(c)); err != nil {
		return err
	}
	return sendNoContent(c)
}

func correctionReplyOf(correction lists.Correction) api.WordStatus {
	return api.WordStatus{Word: correction.Word.String(), Status: nullIfZero(string(correction.Status))}
}

func (h wordHandlers) listCorrections(c echo.Context) error {
	query, err := readQuery(c, "language")
	if err != nil {
		return err
	}
	corrections, err := h.lists.Corrections(query["language"])
	if err != nil {
		return err
	}
	return sendJSON(c, http.StatusOK, api.Corrections{Words: repliesOf(corrections, correctionReplyOf)})
}

func (h wordHandlers) correct(c echo.Context) error {
	var request correctionRequest
	if err := readBody(c, &request); err != nil {
		return err
	}
	status := words.Status(request.Status)
	if status == "default" {
		status = ""
	}
	correction, err := h.lists.Correct(c.Request().Context(), c.Param("language"), wordInPath(c), status)
	if err != nil {
		return err
	}
	h.router.logChange(c, "corrected a word", "language", c.Param("language"), "status", request.Status)
	return sendJSON(c, http.StatusOK, correctionReplyOf(correction))
}
