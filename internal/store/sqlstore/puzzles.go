package sqlstore

import (
	"context"
	"database/sql"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/engine"
	"fivesix/internal/store"
)

const puzzleColumns = `id, language, max_attempts, difficulty, dictionary, secret, day, round, author, chosen, expires_at`

// CreatePuzzle implements store.Store.
func (s *Store) CreatePuzzle(ctx context.Context, puzzle store.Puzzle) error {
	rules := puzzle.Start.Rules()
	return s.change(ctx, puzzle.ID, store.ErrConflict,
		`INSERT INTO puzzles (`+puzzleColumns+`) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) ON CONFLICT DO NOTHING`,
		puzzle.ID[:], puzzle.Language, rules.MaxAttempts, rules.Difficulty.String(), rules.Dictionary, puzzle.Start.Secret().String(),
		puzzle.Day, puzzle.Round, nullable(puzzle.Author), puzzle.Chosen, puzzle.ExpiresAt.UnixMilli())
}

// Puzzle implements store.Store.
func (s *Store) Puzzle(ctx context.Context, id uuid.UUID) (store.Puzzle, error) {
	return queryOne(ctx, s.reads, func(rows *sql.Rows) (puzzle store.Puzzle, err error) {
		var state state
		err = rows.Scan(&puzzle.ID, &puzzle.Language, &state.rules.MaxAttempts, &state.difficulty, &state.rules.Dictionary, &state.secret,
			&puzzle.Day, &puzzle.Round, &puzzle.Author, &puzzle.Chosen, millis{&puzzle.ExpiresAt})
		if err == nil {
			puzzle.Start, err = state.restore()
		}
		return puzzle, err
	}, `SELECT `+puzzleColumns+` FROM puzzles WHERE id = $1`, id[:])
}

// KeepPuzzle implements store.Store.
func (s *Store) KeepPuzzle(ctx context.Context, id uuid.UUID, until time.Time) error {
	return s.change(ctx, id, store.ErrNotFound, `UPDATE puzzles SET expires_at = $2 WHERE id = $1`, id[:], until.UnixMilli())
}

// Draws implements store.Store.
func (s *Store) Draws(ctx context.Context, language string) ([]store.Draw, error) {
	return queryAll(ctx, s.reads, func(rows *sql.Rows) (draw store.Draw, err error) {
		var secret string
		err = rows.Scan(&draw.Round, &secret)
		draw.Secret = engine.WordOf(secret)
		return draw, err
	}, `SELECT round, secret FROM puzzles WHERE language = $1 AND round > 0`, language)
}

// Results implements store.Store.
func (s *Store) Results(ctx context.Context, id uuid.UUID, limit int) (results store.Results, err error) {
	results.Best, err = queryAll(ctx, s.reports, func(rows *sql.Rows) (standing store.Standing, err error) {
		standing.Game, err = scanGameAnd(rows, &standing.Name)
		return standing, err
	}, `SELECT `+gameColumns+`, (SELECT name FROM players WHERE players.id = owner) FROM games
		WHERE puzzle = $1 AND score > 0 AND score <> $2 ORDER BY score, took, id LIMIT $3`, id[:], store.Lost, limit)
	if err != nil {
		return results, err
	}
	// Counting each score's stretch of the index is quicker than grouping.
	for score := 1; score <= store.Lost && err == nil; score++ {
		results.ByScore[score], err = queryOne(ctx, s.reports, scanCount,
			`SELECT count(*) FROM games WHERE puzzle = $1 AND score = $2 AND score > 0`, id[:], score)
	}
	return results, err
}

// Quicker implements store.Store.
func (s *Store) Quicker(ctx context.Context, game store.Game) (int, error) {
	return queryOne(ctx, s.reports, scanCount,
		`SELECT count(*) FROM games WHERE puzzle = $1 AND score = $2 AND score > 0 AND (took, id) < ($3, $4)`,
		game.Puzzle[:], game.Score(), game.Took.Milliseconds(), game.ID[:])
}

func scanCount(rows *sql.Rows) (count int, err error) {
	err = rows.Scan(&count)
	return count, err
}
