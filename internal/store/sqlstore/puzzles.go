package sqlstore

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"fivesix/internal/calendar"
	"fivesix/internal/engine"
	"fivesix/internal/store"
)

const (
	puzzleColumns = `id, ` + initialStateColumns + `, language, day, round, author, chosen, expires_at, secret_from, no_hints, created_at, key_hash, body_hash, clue, note, link`
	insertPuzzle  = `INSERT INTO puzzles (` + puzzleColumns + `) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19)`
)

func puzzleValues(puzzle *store.Puzzle) []any {
	return append(append([]any{puzzle.ID[:]}, initialStateValues(puzzle.InitialState)...),
		puzzle.Language, int(puzzle.Day), puzzle.Round, nullable(puzzle.Author), puzzle.Chosen, puzzle.ExpiresAt.UnixMilli(),
		int(puzzle.Source), puzzle.NoHints, millisOrZero(puzzle.CreatedAt), nullable(puzzle.Fingerprint.Key), nullable(puzzle.Fingerprint.Body),
		puzzle.Clue, puzzle.Note, puzzle.Link)
}

func scanPuzzle(row row) (store.Puzzle, error) { return scanPuzzleAnd(row) }

// scanPuzzleAnd reads puzzleColumns, and any that follow them.
func scanPuzzleAnd(row row, more ...any) (puzzle store.Puzzle, err error) {
	var start initialStateRow
	var day, source int
	err = row.Scan(slices.Concat([]any{fixedBytes(puzzle.ID[:])}, start.fields(), []any{
		&puzzle.Language, &day, &puzzle.Round, fixedBytes(puzzle.Author[:]), &puzzle.Chosen, millis{&puzzle.ExpiresAt},
		&source, &puzzle.NoHints, optionalMillis{&puzzle.CreatedAt}, fixedBytes(puzzle.Fingerprint.Key[:]), fixedBytes(puzzle.Fingerprint.Body[:]),
		&puzzle.Clue, &puzzle.Note, &puzzle.Link,
	}, more)...)
	if err != nil {
		return puzzle, err
	}
	puzzle.Kind, puzzle.Day, puzzle.Source = store.Challenge, calendar.Day(day), engine.Source(source)
	if day != 0 {
		puzzle.Kind = store.Daily
	}
	if puzzle.Source > engine.Unlisted {
		return puzzle, store.ErrDamaged
	}
	puzzle.InitialState, err = start.game()
	return puzzle, err
}

// changePuzzle commits one statement that changes a puzzle, and returns errIfNoRows if it did not.
func (s *Store) changePuzzle(ctx context.Context, id uuid.UUID, errIfNoRows error, sql string, args ...any) error {
	defer s.puzzles.invalidate(id)
	changed, err := s.execOne(ctx, sql, args...)
	if err == nil && changed == 0 {
		return errIfNoRows
	}
	return err
}

// CreatePuzzle implements store.Puzzles.
func (s *Store) CreatePuzzle(ctx context.Context, puzzle store.Puzzle) error {
	if puzzle.Kind == store.Daily {
		return s.createDaily(ctx, &puzzle)
	}
	return s.changePuzzle(ctx, puzzle.ID, store.ErrConflict, insertPuzzle+` ON CONFLICT DO NOTHING`, puzzleValues(&puzzle)...)
}

// Puzzle implements store.Puzzles.
func (s *Store) Puzzle(ctx context.Context, id uuid.UUID) (store.Puzzle, error) {
	if puzzle, known := s.puzzles.get(id); known {
		return puzzle, nil
	}
	remember := s.puzzles.beginRead()
	puzzle, err := queryOne(ctx, s.fastRead, scanPuzzle, `SELECT `+puzzleColumns+` FROM puzzles WHERE id`+byKey, id[:])
	if err == nil {
		remember(id, puzzle)
	}
	return puzzle, err
}

// ChallengesBy implements store.Challenges.
func (s *Store) ChallengesBy(ctx context.Context, author uuid.UUID, before store.Cursor, limit int) ([]store.AuthoredChallenge, error) {
	return queryAll(ctx, s.slowRead, func(row row) (made store.AuthoredChallenge, err error) {
		made.Puzzle, err = scanPuzzleAnd(row, &made.Played)
		return made, err
	}, `SELECT `+puzzleColumns+`, (SELECT CAST(coalesce(sum(games), 0) AS BIGINT) FROM bands WHERE puzzle = puzzles.id)
		FROM puzzles WHERE author = $1 AND (created_at, id) < ($2, $3) ORDER BY created_at DESC, id DESC LIMIT $4`,
		author[:], millisOrZero(before.CreatedAt), before.ID[:], limit)
}

// ChallengeByKey implements store.Challenges.
func (s *Store) ChallengeByKey(ctx context.Context, author uuid.UUID, key store.Digest) (store.Puzzle, error) {
	return queryOne(ctx, s.fastRead, scanPuzzle, `SELECT `+puzzleColumns+` FROM puzzles WHERE author = $1 AND key_hash = $2`, author[:], key[:])
}

// DeleteChallenge implements store.Challenges.
func (s *Store) DeleteChallenge(ctx context.Context, id uuid.UUID) error {
	return s.changePuzzle(ctx, id, nil, `DELETE FROM puzzles WHERE id = $1 AND day = 0`, id[:])
}
