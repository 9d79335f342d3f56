package http

import (
	"net/http"

	"github.com/labstack/echo/v4"
)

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

func (h *handlers) languages(c echo.Context) error {
	reply := languagesReply{MaxAttempts: h.play.AttemptsOnOffer()}
	for _, offer := range h.play.Offers() {
		folds := map[string]string{}
		for typed, letter := range offer.Alphabet {
			if typed != rune(letter) {
				folds[string(typed)] = letter.String()
			}
		}
		reply.Languages = append(reply.Languages, languageReply{offer.Code, offer.Name, offer.WordLengths, offer.KeyboardRows, folds})
	}
	return sendJSON(c, http.StatusOK, reply)
}
