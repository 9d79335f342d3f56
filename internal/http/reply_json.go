package http

import (
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"strconv"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/labstack/echo/v4"
)

func nullIfZero[T comparable](value T) *T {
	if value == *new(T) {
		return nil
	}
	return &value
}

// repliesOf converts each item. With none it gives an empty array, and not null.
func repliesOf[Item, Reply any](items []Item, replyOf func(Item) Reply) []Reply {
	replies := make([]Reply, len(items))
	for i, item := range items {
		replies[i] = replyOf(item)
	}
	return replies
}

// formatTime writes a time in whole seconds, as some generated clients cannot read fractions.
// The zero time is empty.
func formatTime(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.Format(time.RFC3339)
}

func milliseconds(d time.Duration) int { return int(d.Milliseconds()) }

func sendNoContent(c echo.Context) error {
	c.Response().Header().Set(echo.HeaderCacheControl, "no-store")
	return c.NoContent(http.StatusNoContent)
}

func sendJSON(c echo.Context, status int, reply any) error {
	return sendAs(c, status, echo.MIMEApplicationJSON, reply)
}

// sendJSONWithETag derives an ETag from the body, and sends 304 if it matches If-None-Match.
func sendJSONWithETag(c echo.Context, reply any) error {
	body, err := json.Marshal(reply, json.Deterministic(true))
	if err != nil {
		return err
	}
	sum := sha256.Sum256(body)
	etag := `"` + hex.EncodeToString(sum[:12]) + `"`
	setETag(c, etag)
	if matchesIfNoneMatch(c.Request().Header, etag) {
		return c.NoContent(http.StatusNotModified)
	}
	return c.JSONBlob(http.StatusOK, append(body, '\n'))
}

// setETag lets a client cache a response, provided that it revalidates before each use.
func setETag(c echo.Context, etag string) {
	header := c.Response().Header()
	header.Set(headerETag, etag)
	header.Set(echo.HeaderCacheControl, "private, no-cache")
}

func sendAs(c echo.Context, status int, contentType string, reply any) error {
	body, err := json.Marshal(reply, json.Deterministic(true))
	if err != nil {
		return err
	}
	// The newline keeps a shell's prompt off the end of the reply.
	return sendEncoded(c, status, contentType, append(body, '\n'))
}

func sendEncoded(c echo.Context, status int, contentType string, body []byte) error {
	header := c.Response().Header()
	header.Set(echo.HeaderCacheControl, "no-store")
	header.Set(echo.HeaderContentLength, strconv.Itoa(len(body))) // or a long reply would be chunked
	return c.Blob(status, contentType, body)
}
