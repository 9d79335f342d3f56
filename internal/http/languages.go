package http

import (
	"net/http"

	"fivesix/api"
	"fivesix/internal/catalog"

	"github.com/labstack/echo/v4"
)

func bindLanguages(r *router, catalog catalog.Catalog) {
	r.GET("/languages", func(c echo.Context) error { return sendLanguages(c, catalog) })
}

func sendLanguages(c echo.Context, catalog catalog.Catalog) error {
	reply := api.Languages{DefaultLanguage: catalog.Default().Code, MaxAttempts: catalog.Attempts()}
	for _, language := range catalog.Languages {
		folds := map[string]string{}
		for typed, letter := range language.Alphabet {
			if typed != rune(letter) {
				folds[string(typed)] = letter.String()
			}
		}
		direction := "ltr"
		if language.RightToLeft {
			direction = "rtl"
		}
		reply.Languages = append(reply.Languages, api.Language{
			Code: language.Code, Name: language.Name, WordLengths: catalog.WordLengths(language), DailyLengths: language.DailyLengths,
			KeyboardRows: language.KeyboardRows, Folds: folds, Expansions: language.Expansions, Direction: direction,
		})
	}
	return sendJSON(c, http.StatusOK, reply)
}
