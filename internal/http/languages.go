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
		Languages       []languageReply `json:"languages"`
		DefaultLanguage string          `json:"default_language"`
		MaxAttempts     []int           `json:"max_attempts"`
	}
	languageReply struct {
		Code         string            `json:"code"`
		Name         string            `json:"name"`
		WordLengths  []int             `json:"word_lengths"`
		KeyboardRows []string          `json:"keyboard_rows"`
		Folds        map[string]string `json:"folds"`
		Expansions   map[string]string `json:"expansions"`
		Direction    string            `json:"direction"`
		DailyLengths []int             `json:"daily_lengths"`
	}
)

func sendLanguages(c echo.Context, offer offer.Offer) error {
	reply := languagesReply{DefaultLanguage: offer.Default().Code, MaxAttempts: offer.Attempts()}
	for _, language := range offer.Languages {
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
		reply.Languages = append(reply.Languages, languageReply{
			Code: language.Code, Name: language.Name, WordLengths: offer.WordLengths(language), DailyLengths: language.DailyLengths,
			KeyboardRows: language.KeyboardRows, Folds: folds, Expansions: language.Expansions, Direction: direction,
		})
	}
	return sendJSON(c, http.StatusOK, reply)
}
