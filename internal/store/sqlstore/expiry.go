package sqlstore

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

const putOffExpiry = `expires_at = CASE WHEN expires_at < $2 THEN $2 ELSE expires_at END`

// KeepPlayer implements store.Expiry.
func (s *Store) KeepPlayer(ctx context.Context, id uuid.UUID, now, until time.Time) error {
	keep := newStatement(`UPDATE players SET `+putOffExpiry+` WHERE id = $1 AND expires_at > $3`, id[:], until.UnixMilli(), now.UnixMilli())
	return s.write(ctx, &write{first: keep, ifNone: store.ErrNotFound, after: func(saved bool) {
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
	return s.changePuzzle(ctx, id, store.ErrNotFound, `UPDATE puzzles SET `+putOffExpiry+` WHERE id = $1`, id[:], until.UnixMilli())
}

// sweeps delete up to $2 rows that expire by $1. A player's games, and a deleted
// player's challenges, go before the player, who would take them all in one long statement.
//
// The time is tested a second time on the row itself, because a move may put off
// its expiry while the sweep waits for its lock. The + 0 stops the planner from
// turning that second test into another scan of the index.
var sweeps = []string{
	`DELETE FROM pairing_codes WHERE hash IN (SELECT hash FROM pairing_codes WHERE expires_at <= $1 ORDER BY expires_at LIMIT $2)`,
	`DELETE FROM games WHERE id IN (SELECT id FROM games WHERE expires_at <= $1 ORDER BY expires_at LIMIT $2) AND expires_at + 0 <= $1`,
	`DELETE FROM puzzles WHERE id IN (SELECT id FROM puzzles WHERE expires_at <= $1 ORDER BY expires_at LIMIT $2) AND expires_at + 0 <= $1`,
	`DELETE FROM races WHERE id IN (SELECT id FROM races WHERE expires_at <= $1 ORDER BY expires_at LIMIT $2) AND expires_at + 0 <= $1`,
	`DELETE FROM puzzles WHERE id IN (SELECT id FROM puzzles WHERE author IN
		(SELECT id FROM players WHERE expires_at = 0 AND expires_at <= $1) LIMIT $2)`,
	`DELETE FROM games WHERE id IN (SELECT id FROM games WHERE owner IN
		(SELECT id FROM players WHERE expires_at <= $1 ORDER BY expires_at, id LIMIT $2) LIMIT $2)`,
	`DELETE FROM players WHERE id IN (SELECT id FROM players WHERE expires_at <= $1 ORDER BY expires_at, id LIMIT $2) AND expires_at + 0 <= $1`,
}

// DeleteExpired implements store.Expiry.
func (s *Store) DeleteExpired(ctx context.Context, now time.Time, limit int) (int, error) {
	deleted, err := s.sweep(ctx, now, limit)
	// A database that is too large for its memory sweeps as if it were later, and later again.
	for ahead := time.Hour; s.mostSize > 0 && err == nil && deleted < limit && ahead < furthestSweep; ahead *= 2 {
		var size, more int
		if size, err = one(ctx, s.report, column[int], selectSize); size <= s.mostSize {
			break
		}
		more, err = s.sweep(ctx, now.Add(ahead), limit-deleted)
		deleted += more
	}
	return deleted, cmp.Or(err, s.log.scrub(ctx))
}

const (
	furthestSweep = 100 * 365 * 24 * time.Hour
	selectSize    = `SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size`
)

func (s *Store) sweep(ctx context.Context, now time.Time, limit int) (deleted int, _ error) {
	for _, sql := range sweeps {
		count, err := s.change(ctx, sql, now.UnixMilli(), limit-deleted)
		if count > 0 || err != nil {
			s.afterSweep(sql)
		}
		if deleted += count; err != nil || deleted == limit {
			return deleted, err
		}
	}
	return deleted, nil
}

// afterSweep lets go of any copies of what a statement has deleted.
func (s *Store) afterSweep(sql string) {
	switch {
	case strings.HasPrefix(sql, `DELETE FROM puzzles`):
		s.puzzles.forgetAll()
	case strings.HasPrefix(sql, `DELETE FROM players`):
		s.puzzles.forgetAll() // which have lost their authors
		s.players.forgetAll()
		s.log.scrubSoon()
	}
}
