package sqlstore

import (
	"context"
	"database/sql"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

// Results implements store.Rankings.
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

// Quicker implements store.Rankings.
func (s *Store) Quicker(ctx context.Context, game store.Game) (int, error) {
	return queryOne(ctx, s.reports, scanCount,
		`SELECT count(*) FROM games WHERE puzzle = $1 AND score = $2 AND score > 0 AND (took, id) < ($3, $4)`,
		game.Puzzle[:], game.Score(), game.Took.Milliseconds(), game.ID[:])
}

func scanCount(rows *sql.Rows) (count int, err error) {
	err = rows.Scan(&count)
	return count, err
}
