package sqlstore

import (
	"context"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

// Results implements store.Rankings.
func (s *Store) Results(ctx context.Context, puzzle uuid.UUID, limit int) (results store.Results, err error) {
	if results.Best, err = s.best(ctx, puzzle, limit); err != nil {
		return results, err
	}
	results.Bands, err = s.bands(ctx, puzzle)
	return results, err
}

// bands reads a table that triggers keep up to date. The migration that made it says how.
func (s *Store) bands(ctx context.Context, puzzle uuid.UUID) ([]store.Band, error) {
	var score, start, games int64
	return report(ctx, s, func(row row) (store.Band, error) {
		err := row.Scan(&score, &start, &games)
		from := store.Place{Score: int(score), Took: time.Duration(start/16) * time.Millisecond, ID: uuid.UUID{byte(start % 16 * 16)}}
		return store.Band{From: from, Games: int(games)}, err
	}, `SELECT score, start, CAST(sum(games) AS BIGINT) FROM bands WHERE puzzle = $1
		GROUP BY score, start HAVING sum(games) > 0 ORDER BY score, start`, puzzle[:])
}

func (s *Store) best(ctx context.Context, puzzle uuid.UUID, limit int) ([]store.RankedGame, error) {
	return report(ctx, s, func(row row) (standing store.RankedGame, err error) {
		standing.Game, err = scanGameAnd(row, &standing.Name)
		return standing, err
	}, `SELECT `+gameColumns+`, (SELECT `+shownName+` FROM players WHERE players.id = owner) FROM games
		WHERE puzzle = $1 AND score > 0 AND score < $2 ORDER BY score, took, id LIMIT $3`, puzzle[:], store.Lost, limit)
}

// Quicker implements store.Rankings.
func (s *Store) Quicker(ctx context.Context, puzzle uuid.UUID, band store.Band, before store.Place) (int, error) {
	// With a bare $2, SQLite would plan each call anew, in case a score of 0 let it use dailies_in_play.
	const query = `SELECT count(*) FROM games
		WHERE puzzle = $1 AND score = $2 + 0 AND score > 0 AND (took, id) >= ($3, $4) AND (took, id) < ($5, $6)`
	args := []any{puzzle[:], before.Score, band.From.Took.Milliseconds(), band.From.ID[:], before.Took.Milliseconds(), before.ID[:]}
	if !band.Dense() {
		return lookUpOne(s, scanCount, query, args...)
	}
	counts, err := report(ctx, s, scanCount, query, args...)
	if err != nil {
		return 0, err
	}
	return counts[0], nil
}

func scanCount(row row) (count int, err error) {
	err = row.Scan(&count)
	return count, err
}
