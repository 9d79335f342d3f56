package http

import (
	"bytes"
	"context"
	"errors"
	"net/http"

	"github.com/go-json-experiment/json"
	"github.com/labstack/echo/v4"

	"fivesix/api"
	"fivesix/internal/auth"
	"fivesix/internal/groups"
	"fivesix/internal/lists"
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
	lists   *lists.Service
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
	ctx, out := c.Request().Context(), &pagedReply{c: c, contentType: echo.MIMEApplicationJSON}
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
	if err := h.writeWordLists(ctx, out, caller); err != nil {
		return err
	}
	// If the player was deleted meanwhile, the lists above have ended early with no error.
	if err := h.players.Reauthenticate(ctx, caller); err != nil {
		return err
	}
	out.WriteString("}\n")
	return out.send()
}

// writeWordLists adds the caller's own lists, and what others' lists have kept of the caller's spellings.
func (h exportHandlers) writeWordLists(ctx context.Context, out *pagedReply, caller auth.Caller) error {
	left, err := h.lists.Mine(ctx, caller)
	if err != nil {
		return err
	}
	err = writeList(out, "lists",
		func(same store.Cursor) (page []lists.View, next *store.Cursor, _ error) {
			if len(left) == 0 {
				return nil, nil, nil
			}
			list, err := h.lists.AnyList(ctx, left[0].Code)
			if left = left[1:]; errors.Is(err, lists.ErrNotFound) {
				return nil, &same, nil
			}
			return []lists.View{list}, &same, err
		},
		func(list lists.View) ([]byte, error) { return json.Marshal(listReplyOf(list)) })
	if err != nil {
		return err
	}
	return writeList(out, "refusals",
		func(after store.Cursor) ([]store.Refusals, *store.Cursor, error) {
			page, err := h.lists.Refusals(ctx, caller, after.ID)
			if len(page) == 0 {
				return nil, nil, err
			}
			return page, &store.Cursor{ID: page[len(page)-1].Game}, err
		},
		func(each store.Refusals) ([]byte, error) {
			return json.Marshal(api.Refusals{GameID: each.Game, Refused: each.Spellings})
		})
}

// writeList adds a field whose value is an array of every page's items, one to a line.
func writeList[T any](out *pagedReply, field string, read func(store.Cursor) ([]T, *store.Cursor, error), encode func(T) ([]byte, error)) error {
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
