package http

import (
	"encoding/base64"
	"encoding/binary"
	"strconv"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/apperr"
	"fivesix/internal/store"
)

const (
	defaultPageSize = 20
	maxPageSize     = 100
)

// page reads the parameters cursor and limit.
func (q query) page() (before store.Cursor, limit int, err error) {
	if limit, err = q.limit(); err != nil || q.text("cursor") == "" {
		return store.FirstPage, limit, err
	}
	before, err = decodeCursor(q.text("cursor"))
	return before, limit, err
}

func (q query) limit() (int, error) {
	if q["limit"] == nil {
		return defaultPageSize, nil
	}
	limit, err := strconv.Atoi(*q["limit"])
	if err != nil || limit < 1 || limit > maxPageSize {
		return 0, apperr.InvalidField("limit", "must be a whole number from 1 to %d", maxPageSize)
	}
	return limit, nil
}

// encodeCursor writes eight bytes of Unix milliseconds and then the id, in base64.
// It keeps nil, which marks the last page.
func encodeCursor(cursor *store.Cursor) *string {
	if cursor == nil {
		return nil
	}
	raw := binary.BigEndian.AppendUint64(nil, uint64(cursor.CreatedAt.UnixMilli()))
	return new(base64.RawURLEncoding.EncodeToString(append(raw, cursor.ID[:]...)))
}

func decodeCursor(text string) (store.Cursor, error) {
	raw, err := base64.RawURLEncoding.DecodeString(text)
	if err != nil || len(raw) != 8+len(uuid.Nil) {
		return store.Cursor{}, apperr.InvalidField("cursor", "must be a next_cursor from an earlier page")
	}
	createdAt := time.UnixMilli(int64(binary.BigEndian.Uint64(raw))).UTC()
	return store.Cursor{CreatedAt: createdAt, ID: uuid.UUID(raw[8:])}, nil
}
