package sqlstore

import (
	"context"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

// ChallengesBy implements store.Challenges.
func (s *Store) ChallengesBy(ctx context.Context, author uuid.UUID, before store.Cursor, limit int) ([]store.MadeChallenge, error) {
	return report(ctx, s, func(row row) (made store.MadeChallenge, err error) {
		made.Puzzle, err = scanPuzzleAnd(row, &made.Played)
		return made, err
	}, `SELECT `+puzzleColumns+`, (SELECT CAST(coalesce(sum(games), 0) AS BIGINT) FROM bands WHERE puzzle = puzzles.id)
		FROM puzzles WHERE author = $1 AND (created_at, id) < ($2, $3) ORDER BY created_at DESC, id DESC LIMIT $4`,
		author[:], millisOrZero(before.CreatedAt), before.ID[:], limit)
}

// ChallengeByKey implements store.Challenges.
func (s *Store) ChallengeByKey(_ context.Context, author uuid.UUID, key store.Digest) (store.Puzzle, error) {
	return lookUpOne(s, scanPuzzle, `SELECT `+puzzleColumns+` FROM puzzles WHERE author = $1 AND key_hash = $2`, author[:], key[:])
}

// DeleteChallenge implements store.Challenges. It is a chore, because a trigger deletes
// the challenge's bands too.
func (s *Store) DeleteChallenge(ctx context.Context, id uuid.UUID) error {
	_, err := s.chore(ctx, `DELETE FROM puzzles WHERE id = $1 AND day = 0`, id[:])
	return err
}
