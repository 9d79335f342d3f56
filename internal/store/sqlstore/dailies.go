package sqlstore

import (
	"context"

	"github.com/google/uuid"

	"fivesix/internal/calendar"
	"fivesix/internal/engine"
	"fivesix/internal/store"
)

// Draws implements store.DrawReader.
func (s *Store) Draws(ctx context.Context, language string) ([]store.Draw, error) {
	return queryAll(ctx, s.slowRead, func(row row) (draw store.Draw, err error) {
		var day int
		var secret string
		err = row.Scan(&day, &draw.Round, &secret, &draw.Chosen)
		draw.Day, draw.Secret = calendar.Day(day), engine.DecodeWord(secret)
		return draw, err
	}, `SELECT day, round, secret, chosen FROM puzzles WHERE lower(language) = lower($1) AND day > 0`, language)
}

// ReplaceDaily implements store.Schedule. It updates the row, as deleting it would cascade to the bands table.
func (s *Store) ReplaceDaily(ctx context.Context, daily store.Puzzle) error {
	return s.changePuzzle(ctx, daily.ID, nil, insertPuzzle+` ON CONFLICT (id) DO UPDATE
		SET secret = excluded.secret, dictionary = excluded.dictionary, round = excluded.round, chosen = excluded.chosen`,
		puzzleValues(&daily)...)
}

// DeleteDaily implements store.Schedule.
func (s *Store) DeleteDaily(ctx context.Context, id uuid.UUID) error {
	return s.changePuzzle(ctx, id, nil, `DELETE FROM puzzles WHERE id = $1 AND day > 0`, id[:])
}

// Turnouts implements store.Schedule. Each count is one statement, so a game that ends
// meanwhile is counted exactly once.
func (s *Store) Turnouts(ctx context.Context, dailies []uuid.UUID) (turnouts []store.Turnout, err error) {
	const query = `SELECT (SELECT count(*) FROM games WHERE puzzle = $1 AND NOT finished AND day > 0),
		CAST(coalesce(sum(games) FILTER (WHERE won), 0) AS BIGINT),
		CAST(coalesce(sum(games) FILTER (WHERE NOT won), 0) AS BIGINT)
		FROM bands WHERE puzzle = $1`
	scan := func(row row) (turnout store.Turnout, err error) {
		err = row.Scan(&turnout.InPlay, &turnout.Won, &turnout.Lost)
		return turnout, err
	}
	turnouts = make([]store.Turnout, len(dailies))
	// One query at a time, so that a year of busy dailies does not monopolise a slow-read connection.
	for i, id := range dailies {
		if turnouts[i], err = queryOne(ctx, s.slowRead, scan, query, id[:]); err != nil {
			return nil, err
		}
	}
	return turnouts, nil
}
