package sqlstore

import (
	"context"
	"time"
)

// sweeps delete up to $2 rows that expire by $1. Players go after their games,
// which would otherwise all go with them in one long statement.
//
// The time is tested twice, as a move may put it off while a row is waited for.
// The + 0 keeps the second test from being planned as a scan of its own.
var sweeps = []string{
	`DELETE FROM games WHERE id IN (SELECT id FROM games WHERE expires_at <= $1 ORDER BY expires_at LIMIT $2) AND expires_at + 0 <= $1`,
	`DELETE FROM puzzles WHERE id IN (SELECT id FROM puzzles WHERE expires_at <= $1 ORDER BY expires_at LIMIT $2) AND expires_at + 0 <= $1`,
	`DELETE FROM games WHERE id IN (SELECT id FROM games WHERE owner IN
		(SELECT id FROM players WHERE expires_at <= $1 ORDER BY expires_at, id LIMIT $2) LIMIT $2)`,
	`DELETE FROM players WHERE id IN (SELECT id FROM players WHERE expires_at <= $1 ORDER BY expires_at, id LIMIT $2) AND expires_at + 0 <= $1`,
}

// DeleteExpired implements store.Store.
func (s *Store) DeleteExpired(ctx context.Context, now time.Time, limit int) (deleted int, _ error) {
	for _, sweep := range sweeps {
		count, err := s.chores.write(ctx, nil, sweep, now.UnixMilli(), limit-deleted)
		if deleted += int(count); err != nil || deleted == limit {
			return deleted, err
		}
	}
	return deleted, nil
}
