package http

import (
	"net/http"

	"fivesix/internal/offer"

	"github.com/labstack/echo/v4"
)

func bindLanguages(r *router, offer offer.Offer) {
	r.GET("/languages", func(c echo.Context) error { return sendLanguages(c, offer) })
}

type (
	languagesReply struct {
		Languages   []languageReply `json:"languages"`
		MaxAttempts []int           `json:"max_attempts"`
	}
	languageReply struct {
		Code         string            `json:"code"`
		Name         string            `json:"name"`
		WordLengths  []int             `json:"word_lengths"`
		KeyboardRows []string          `json:"keyboard_rows"`
		Folds        map[string]string `json:"folds"`
	}
)

func sendLanguages(c echo.Context, offer offer.Offer) error {
	reply := languagesReply{MaxAttempts: offer.Attempts()}
	for _, language := range offer.Languages {
		folds := map[string]string{}
		for typed, letter := range language.Alphabet {
			if typed != rune(letter) {
				folds[string(typed)] = letter.String()
			}
		}
		reply.Languages = append(reply.Languages, languageReply{language.Code, language.Name, offer.WordLengths(language), language.KeyboardRows, folds})
	}
	return sendJSON(c, http.StatusOK, reply)
}
