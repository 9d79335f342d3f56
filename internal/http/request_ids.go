package http

import (
	"github.com/google/uuid"

	"github.com/labstack/echo/v4"
)

func pathID(c echo.Context) uuid.UUID { return parseID(c.Param("id")) }

// parseID reads a malformed id as the nil id. No record has that id, so the request
// is refused exactly as it would be for an id that is unknown.
func parseID(text string) uuid.UUID {
	id, err := uuid.Parse(text)
	if err != nil || len(text) > 36 { // Parse also takes an id with a prefix or brackets
		return uuid.Nil
	}
	return id
}
