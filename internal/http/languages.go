package http

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"fivesix/api"
	"fivesix/internal/catalog"
	"fivesix/internal/lists"
	"fivesix/internal/words"
)

func bindLanguages(r *router, catalog catalog.Catalog) {
	h := languageHandlers{catalog}
	r.GET("/languages", h.list)
	r.GET("/languages/:code", h.get)
}

type languageHandlers struct{ catalog catalog.Catalog }

func (h languageHandlers) list(c echo.Context) error {
	return sendJSON(c, http.StatusOK, api.Languages{
		Languages: repliesOf(h.catalog.Library.Offered(), h.replyOf), DefaultLanguage: h.catalog.Default().Code, MaxAttempts: h.catalog.Attempts(),
	})
}

func (h languageHandlers) get(c echo.Context) error {
	language, err := h.catalog.Find(c.Request().Context(), c.Param("code"))
	if err != nil {
		return err
	} else if language == nil {
		return lists.ErrNotFound
	}
	return sendJSON(c, http.StatusOK, h.replyOf(language))
}

func (h languageHandlers) replyOf(language *words.Language) api.Language {
	folds := map[string]string{}
	for typed, letter := range language.Alphabet {
		if typed != rune(letter) {
			folds[string(typed)] = letter.String()
		}
	}
	reply := api.Language{
		Code: language.Code, Name: language.Name, WordLengths: h.catalog.WordLengths(language), DailyLengths: language.DailyLengths,
		KeyboardRows: language.KeyboardRows(), Keys: language.Keys, Folds: folds, Expansions: language.Expansions, Direction: "ltr",
		Stored: language.Stored, AuthorSeesPlays: language.Private,
	}
	builtIn, _ := words.BuiltIn() // the server would not have started had this failed
	reply.BuiltIn = builtIn.Find(language.Code) != nil
	if language.RightToLeft {
		reply.Direction = "rtl"
	}
	if language.Private {
		reply.Name = h.catalog.Names.Shown(language.Name)
	}
	if base := language.Base(); base != nil {
		reply.Extends = &base.Code
	}
	return reply
}
