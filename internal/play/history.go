package play

import (
	"context"
	"encoding/base64"
	"encoding/binary"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/auth"
	"fivesix/internal/invalid"
	"fivesix/internal/store"
)

// History is a page of a player's games, newest first. The cursor is empty for
// the first page, and next is empty after the last.
func (s *Service) History(ctx context.Context, caller auth.Caller, cursor string, limit int) (page []View, next string, _ error) {
	before, err := decodeCursor(cursor)
	if err != nil {
		return nil, "", err
	}
	// One game more than was asked for shows whether another page follows.
	games, err := s.store.PlayerGames(ctx, caller.ID, before, limit+1)
	if err != nil {
		return nil, "", err
	}
	if len(games) > limit {
		games = games[:limit]
		last := games[limit-1]
		next = encodeCursor(store.Cursor{CreatedAt: last.CreatedAt, ID: last.ID})
	}
	now := s.clock.Now()
	for _, game := range games {
		if !game.Expired(now) {
			page = append(page, s.viewOf(&game))
		}
	}
	return page, next, nil
}

// encodeCursor writes eight bytes of Unix milliseconds and then the id, in base64.
func encodeCursor(cursor store.Cursor) string {
	raw := binary.BigEndian.AppendUint64(nil, uint64(cursor.CreatedAt.UnixMilli()))
	return base64.RawURLEncoding.EncodeToString(append(raw, cursor.ID[:]...))
}

func decodeCursor(text string) (store.Cursor, error) {
	if text == "" {
		return store.Cursor{CreatedAt: store.Never}, nil
	}
	raw, err := base64.RawURLEncoding.DecodeString(text)
	if err != nil || len(raw) != 8+len(uuid.Nil) {
		return store.Cursor{}, invalid.Field("cursor", "must be a next_cursor from an earlier page")
	}
	createdAt := time.UnixMilli(int64(binary.BigEndian.Uint64(raw))).UTC()
	return store.Cursor{CreatedAt: createdAt, ID: uuid.UUID(raw[8:])}, nil
}
