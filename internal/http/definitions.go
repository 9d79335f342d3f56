package http

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"fivesix/internal/auth"
	"fivesix/internal/play"
)

func bindDefinitions(r *router, play *play.Service) {
	h := definitionHandlers{play: play}
	r.GET("/games/:id/definition", r.allowsToken(h.get))
}

type definitionHandlers struct{ play *play.Service }

type (
	definitionReply struct {
		Word   string       `json:"word"`
		Senses []senseReply `json:"senses"`
		Source string       `json:"source,omitempty"`
	}
	senseReply struct {
		PartOfSpeech string `json:"part_of_speech"`
		Text         string `json:"text"`
	}
)

func (h definitionHandlers) get(c echo.Context, caller auth.Caller) error {
	definition, err := h.play.Define(c.Request().Context(), caller, pathID(c))
	if err != nil {
		return err
	}
	reply := definitionReply{Word: definition.Word.String(), Source: definition.Source}
	for _, sense := range definition.Senses {
		reply.Senses = append(reply.Senses, senseReply{sense.PartOfSpeech, sense.Text})
	}
	return sendJSON(c, http.StatusOK, reply)
}
