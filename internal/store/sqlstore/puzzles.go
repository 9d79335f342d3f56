package sqlstore

import (
	"cmp"
	"context"

	"github.com/google/uuid"

	"fivesix/internal/engine"
	"fivesix/internal/store"
)

const puzzleColumns = `id, language, max_attempts, difficulty, dictionary, secret, day, round, author, chosen, expires_at, secret_from,
	no_hints, created_at, key_hash, body_hash`

const insertPuzzle = `INSERT INTO puzzles (` + puzzleColumns + `) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)`

func puzzleValues(puzzle store.Puzzle) []any {
	rules := puzzle.Start.Rules()
	return []any{
		puzzle.ID[:], puzzle.Language, rules.MaxAttempts, rules.Difficulty.String(), rules.Dictionary, puzzle.Start.Secret().String(),
		int(puzzle.Day), puzzle.Round, nullable(puzzle.Author), puzzle.Chosen, puzzle.ExpiresAt.UnixMilli(), int(puzzle.Source),
		puzzle.NoHints, millisOrZero(puzzle.CreatedAt), nullable(puzzle.Receipt.Key), nullable(puzzle.Receipt.Body),
	}
}

// CreatePuzzle implements store.Puzzles.
func (s *Store) CreatePuzzle(ctx context.Context, puzzle store.Puzzle) error {
	// Repeats of one request have different ids, so it is their key that they wait on.
	locked := cmp.Or(uuid.UUID(puzzle.Receipt.Key), puzzle.ID)
	return s.change(ctx, locked, store.ErrConflict, insertPuzzle+` ON CONFLICT DO NOTHING`, puzzleValues(puzzle)...)
}

// Puzzle implements store.Puzzles.
func (s *Store) Puzzle(_ context.Context, id uuid.UUID) (store.Puzzle, error) {
	return lookUpOne(s, scanPuzzle, `SELECT `+puzzleColumns+` FROM puzzles WHERE id = $1`, id[:])
}

func scanPuzzle(row row) (store.Puzzle, error) { return scanPuzzleAnd(row) }

// scanPuzzleAnd reads puzzleColumns, and any that follow them.
func scanPuzzleAnd(row row, more ...any) (puzzle store.Puzzle, err error) {
	var state state
	err = row.Scan(append([]any{
		&puzzle.ID, &puzzle.Language, &state.rules.MaxAttempts, &state.difficulty, &state.rules.Dictionary, &state.secret,
		&puzzle.Day, &puzzle.Round, &puzzle.Author, &puzzle.Chosen, millis{&puzzle.ExpiresAt}, &puzzle.Source,
		&puzzle.NoHints, optionalMillis{&puzzle.CreatedAt}, hash(puzzle.Receipt.Key[:]), hash(puzzle.Receipt.Body[:]),
	}, more...)...)
	if err != nil {
		return puzzle, err
	}
	if puzzle.Source > engine.FromAnything {
		return puzzle, errDamaged
	}
	puzzle.Kind = kindOf(puzzle.ID, puzzle.Day)
	puzzle.Start, err = state.restore()
	return puzzle, err
}
