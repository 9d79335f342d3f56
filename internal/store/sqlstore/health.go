package sqlstore

import (
	"context"
	"errors"
	"strings"

	"github.com/google/uuid"

	"fivesix/internal/engine"
	"fivesix/internal/store"
)

// Ping implements store.Health. It rehearses a visit, as nothing less would meet every
// fault that a visit can: a database that is out of disk can still be read, and one
// table may be locked while another is not.
//
// A nearly full disk takes some writes and refuses others. So once a write has failed,
// the store is ready again only when a whole group of games has fitted.
func (s *Store) Ping(ctx context.Context) error {
	if _, err := s.Game(ctx, uuid.New()); !errors.Is(err, store.ErrNotFound) {
		return err
	}
	games, failure := 1, s.moves.failure.Load()
	if failure != nil {
		games = largestGroup
	}
	// As a chore, a rehearsal that waits for a lock keeps no move waiting.
	id := uuid.New()
	if err := s.chores.write(ctx, id[:], rehearsal(id, games)...); err != nil {
		if ctx.Err() == nil && !errors.Is(err, errLocked) {
			s.moves.failure.Store(&err)
		}
		return err
	}
	s.moves.failure.CompareAndSwap(failure, nil)
	return nil
}

// rehearsal makes a player and a puzzle with this id, begins so many games of the largest
// size and wins one, and then deletes it all. It is one transaction, so no one sees any of it.
func rehearsal(id uuid.UUID, games int) []*statement {
	never := store.Never.UnixMilli()
	statements := []*statement{
		{query: `INSERT INTO players (id, token_hash, name, expires_at) VALUES ($1, $1, '', $2)`, args: []any{id[:], never}},
		{
			query: `INSERT INTO puzzles (` + puzzleColumns + `) VALUES ($1, '', 0, '', FALSE, '', 0, 0, $1, FALSE, $2, 0, FALSE, 0, NULL, NULL)`,
			args:  []any{id[:], never},
		},
	}
	guesses, keys := strings.Repeat("Я", engine.MostAttempts*(engine.LongestWord+1)), make([]byte, 8*engine.MostAttempts)
	var game uuid.UUID
	for range games {
		fresh := uuid.New()
		statements = append(statements, &statement{
			query: `INSERT INTO games (id, owner, puzzle, guesses, key_hashes, expires_at,
				version, language, max_attempts, difficulty, dictionary, secret, resigned, created_at)
				VALUES ($1, $2, $2, $3, $4, $5, 0, '', 0, '', FALSE, '', FALSE, 0)`,
			args: []any{fresh[:], id[:], guesses, keys, never},
		})
		game = fresh
	}
	return append(statements,
		&statement{query: `UPDATE games SET score = 1 WHERE id = $1`, args: []any{game[:]}},
		&statement{query: `DELETE FROM puzzles WHERE id = $1`, args: []any{id[:]}},
		&statement{query: `DELETE FROM players WHERE id = $1`, args: []any{id[:]}}, // and the games, by cascade
	)
}
