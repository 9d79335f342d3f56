package sqlstore

import (
	"cmp"
	"context"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

const extendExpiry = `expires_at = CASE WHEN expires_at < $2 THEN $2 ELSE expires_at END`

// KeepPlayer implements store.Expiry.
func (s *Store) KeepPlayer(ctx context.Context, id uuid.UUID, now, until time.Time) error {
	keep := newStatement(`UPDATE players SET `+extendExpiry+` WHERE id = $1 AND expires_at > $3`, id[:], until.UnixMilli(), now.UnixMilli())
	return s.write(ctx, &write{first: keep, errIfNoRows: store.ErrNotFound, after: func(saved bool) {
		s.players.update(id, func(player *store.Player) (stillExact bool) {
			if until.After(player.ExpiresAt) {
				player.ExpiresAt = until
			}
			return saved
		})
	}})
}

// KeepPuzzle implements store.Expiry.
func (s *Store) KeepPuzzle(ctx context.Context, id uuid.UUID, until time.Time) error {
	return s.changePuzzle(ctx, id, store.ErrNotFound, `UPDATE puzzles SET `+extendExpiry+` WHERE id = $1`, id[:], until.UnixMilli())
}

// sweep is a DELETE statement, with a hook that invalidates the affected caches.
type sweep struct {
	sql   string
	after func(*Store)
}

func invalidatePuzzles(s *Store) { s.puzzles.invalidateAll() }

func invalidatePlayers(s *Store) {
	s.puzzles.invalidateAll() // which have lost their authors
	s.players.invalidateAll()
	s.wal.scrubSoon()
}

// expiries delete up to $2 rows that expire by $1. A player's games, and a deleted
// player's challenges, go before the player, who would take them all in one long statement.
//
// The time is tested a second time on the row itself, because a move may extend
// its expiry while the sweep waits for its lock. The + 0 stops the planner from
// turning that second test into another scan of the index.
var expiries = []sweep{
	{`DELETE FROM pairing_codes WHERE hash IN (SELECT hash FROM pairing_codes WHERE expires_at <= $1 ORDER BY expires_at LIMIT $2)`, nil},
	{`DELETE FROM sign_ups WHERE key_hash IN (SELECT key_hash FROM sign_ups WHERE expires_at <= $1 ORDER BY expires_at LIMIT $2) AND expires_at + 0 <= $1`, nil},
	{`DELETE FROM games WHERE id IN (SELECT id FROM games WHERE expires_at <= $1 ORDER BY expires_at LIMIT $2) AND expires_at + 0 <= $1`, nil},
	{`DELETE FROM puzzles WHERE id IN (SELECT id FROM puzzles WHERE expires_at <= $1 ORDER BY expires_at LIMIT $2) AND expires_at + 0 <= $1`, invalidatePuzzles},
	{`DELETE FROM races WHERE id IN (SELECT id FROM races WHERE expires_at <= $1 ORDER BY expires_at LIMIT $2) AND expires_at + 0 <= $1`, nil},
	{`DELETE FROM puzzles WHERE id IN (SELECT id FROM puzzles WHERE author IN
		(SELECT id FROM players WHERE expires_at = 0 AND expires_at <= $1) LIMIT $2)`, invalidatePuzzles},
	{`DELETE FROM games WHERE id IN (SELECT id FROM games WHERE owner IN
		(SELECT id FROM players WHERE expires_at <= $1 ORDER BY expires_at, id LIMIT $2) LIMIT $2)`, nil},
	{`DELETE FROM players WHERE id IN (SELECT id FROM players WHERE expires_at <= $1 ORDER BY expires_at, id LIMIT $2) AND expires_at + 0 <= $1`, invalidatePlayers},
}

// evictions delete up to $2 rows that expire after $1, soonest first. A player goes whole.
var evictions = []sweep{
	{`DELETE FROM games WHERE id IN (SELECT id FROM games WHERE expires_at > $1 AND owner IS NULL ORDER BY expires_at LIMIT $2)`, nil},
	{`DELETE FROM puzzles WHERE id IN (SELECT id FROM puzzles WHERE expires_at > $1 AND author IS NULL AND day = 0 ORDER BY expires_at LIMIT $2)`, invalidatePuzzles},
	{`DELETE FROM players WHERE id IN (SELECT id FROM players WHERE expires_at > $1 ORDER BY expires_at LIMIT $2)`, invalidatePlayers},
}

const (
	evictBatchSize = 20
	selectSize     = `SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size`
)

// DeleteExpired implements store.Expiry.
func (s *Store) DeleteExpired(ctx context.Context, now time.Time, limit int) (int, error) {
	deleted, err := s.sweep(ctx, expiries, now, limit)
	for evicted := 1; s.maxBytes > 0 && evicted > 0 && deleted < limit && err == nil; deleted += evicted {
		var size int
		if size, err = queryOne(ctx, s.slowRead, scanColumn[int], selectSize); size <= s.maxBytes {
			break
		}
		evicted, err = s.sweep(ctx, evictions, now, min(evictBatchSize, limit-deleted))
	}
	return deleted, cmp.Or(err, s.wal.scrub(ctx))
}

func (s *Store) sweep(ctx context.Context, sweeps []sweep, now time.Time, limit int) (deleted int, _ error) {
	for _, next := range sweeps {
		count, err := s.execOne(ctx, next.sql, now.UnixMilli(), limit-deleted)
		if next.after != nil && (count > 0 || err != nil) {
			next.after(s)
		}
		if deleted += count; err != nil || deleted == limit {
			return deleted, err
		}
	}
	return deleted, nil
}
