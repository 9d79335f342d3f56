package play

import (
	"context"
	"encoding/base64"
	"encoding/binary"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

// PastGames is a page of a player's games, newest first. The cursor is empty
// for the first page, and the next is empty after the last.
func (s *Service) PastGames(ctx context.Context, player Player, cursor string, limit int) (page []View, next string, _ error) {
	before := store.Cursor{CreatedAt: store.Never}
	if cursor != "" {
		raw, err := base64.RawURLEncoding.DecodeString(cursor)
		if err != nil || len(raw) != 8+len(before.ID) {
			return nil, "", OptionError{"cursor", "must be a next_cursor from an earlier page"}
		}
		before = store.Cursor{CreatedAt: time.UnixMilli(int64(binary.BigEndian.Uint64(raw))).UTC(), ID: uuid.UUID(raw[8:])}
	}
	games, err := s.Store.PlayerGames(ctx, player.ID, before, limit+1)
	if err != nil {
		return nil, "", err
	}
	if len(games) > limit {
		games = games[:limit]
		last := games[limit-1]
		next = base64.RawURLEncoding.EncodeToString(append(binary.BigEndian.AppendUint64(nil, uint64(last.CreatedAt.UnixMilli())), last.ID[:]...))
	}
	now := s.now()
	for _, game := range games {
		if !game.Expired(now) {
			page = append(page, viewOf(&game))
		}
	}
	return page, next, nil
}
