package http

import (
	"bytes"
	"net/http"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/labstack/echo/v4"

	"fivesix/api"
	"fivesix/internal/auth"
	"fivesix/internal/groups"
	"fivesix/internal/play"
	"fivesix/internal/players"
	"fivesix/internal/puzzles"
	"fivesix/internal/store"
)

func bindExport(r *router, h exportHandlers) {
	r.GET("/players/me/export", r.needsTokenEvenIfBanned(h.get))
}

type exportHandlers struct {
	players *players.Service
	play    *play.Service
	puzzles *puzzles.Service
	groups  *groups.Service
}

type (
	// exportStart is the part of an export that is small enough to hold whole.
	exportStart struct {
		Player exportedPlayer `json:"player"`
		api.DeviceList
	}
	exportedPlayer struct {
		api.ModeratedPlayer
		Issuer    *string `json:"issuer"`
		ExpiresAt string  `json:"expires_at"`
	}
)

// get streams the export a page at a time, with each read going through a fair queue. It thus holds one page in memory,
// and no queue slot while the client reads. The groups are a single page, since their number and size are limited.
func (h exportHandlers) get(c echo.Context, caller auth.Caller) error {
	ctx, out := c.Request().Context(), &exportWriter{c: c}
	if c.Request().Method == http.MethodHead {
		return out.send()
	}
	player, err := h.players.Record(ctx, caller)
	if err != nil {
		return err
	}
	devices, err := deviceListOf(ctx, h.players, caller)
	if err != nil {
		return err
	}
	exported := exportedPlayer{moderatedReplyOf(player), nullIfZero(player.Issuer), formatTime(player.ExpiresAt)}
	start, err := json.Marshal(exportStart{exported, devices})
	if err != nil {
		return err
	}
	out.Write(bytes.TrimSuffix(start, []byte("}")))

	err = writeList(out, "games",
		func(before store.Cursor) ([]play.View, *store.Cursor, error) {
			return h.play.HistoryQueued(ctx, caller, play.Filter{}, before, maxPageSize)
		},
		func(game play.View) ([]byte, error) { return appendGame(out.AvailableBuffer(), &game), nil })
	if err != nil {
		return err
	}
	err = writeList(out, "puzzles",
		func(before store.Cursor) ([]puzzles.AuthoredChallenge, *store.Cursor, error) {
			return h.puzzles.AuthoredBy(ctx, caller, before, maxPageSize)
		},
		func(made puzzles.AuthoredChallenge) ([]byte, error) { return json.Marshal(authoredReplyOf(made)) })
	if err != nil {
		return err
	}
	err = writeList(out, "groups",
		func(store.Cursor) ([]groups.View, *store.Cursor, error) {
			all, err := h.groups.Export(ctx, caller)
			return all, nil, err
		},
		func(group groups.View) ([]byte, error) { return json.Marshal(groupReplyOf(group)) })
	if err != nil {
		return err
	}
	// If the player was deleted meanwhile, the lists above have ended early with no error.
	if err := h.players.Reauthenticate(ctx, caller); err != nil {
		return err
	}
	out.WriteString("}\n")
	return out.send()
}

// writeList adds a field whose value is an array of every page's items, one to a line.
func writeList[T any](out *exportWriter, field string, read func(store.Cursor) ([]T, *store.Cursor, error), encode func(T) ([]byte, error)) error {
	out.WriteString(`,"` + field + `":[`)
	separator := "\n"
	for before := &store.FirstPage; before != nil; {
		page, next, err := read(*before)
		if err != nil {
			return err
		}
		for _, item := range page {
			out.WriteString(separator)
			encoded, err := encode(item)
			if err != nil {
				return err
			}
			out.Write(encoded)
			separator = ",\n"
		}
		if before = next; next != nil {
			if err := out.send(); err != nil {
				return err
			}
		}
	}
	out.WriteString("]")
	return nil
}

// exportWriter holds a reply until send. Before the first send, an error can still
// become a problem reply.
type exportWriter struct {
	bytes.Buffer
	c echo.Context
}

func (w *exportWriter) send() error {
	response := w.c.Response()
	if !response.Committed {
		response.Header().Set(echo.HeaderContentType, echo.MIMEApplicationJSON)
		response.Header().Set(echo.HeaderCacheControl, "no-store")
		response.WriteHeader(http.StatusOK)
	}
	// A long export on a slow line outlasts the time for one reply, so each page gets that time.
	if err := http.NewResponseController(response).SetWriteDeadline(time.Now().Add(writeTimeout)); err != nil {
		return err
	}
	_, err := w.WriteTo(response)
	return err
}
