package http

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"fivesix/api"
	"fivesix/internal/auth"
	"fivesix/internal/play"
)

func bindDefinitions(r *router, play *play.Service) {
	h := definitionHandlers{play: play}
	r.GET("/games/:id/definition", r.allowsToken(h.get))
}

type definitionHandlers struct{ play *play.Service }

func (h definitionHandlers) get(c echo.Context, caller auth.Caller) error {
	definitions, err := h.play.Define(c.Request().Context(), caller, pathID(c))
	if err != nil {
		return err
	}
	boards := repliesOf(definitions, definitionReplyOf)
	reply := api.Definition{Word: boards[0].Word, Senses: boards[0].Senses, Source: boards[0].Source}
	if len(boards) > 1 {
		reply.Boards = boards
	}
	return sendJSON(c, http.StatusOK, reply)
}

func definitionReplyOf(definition play.Definition) api.BoardDefinition {
	reply := api.BoardDefinition{Word: definition.Word.String(), Source: nullIfZero(definition.Source)}
	for _, sense := range definition.Senses {
		reply.Senses = append(reply.Senses, api.Sense{PartOfSpeech: sense.PartOfSpeech, Text: sense.Text})
	}
	return reply
}
