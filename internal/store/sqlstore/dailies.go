package sqlstore

import (
	"context"

	"github.com/google/uuid"

	"fivesix/internal/engine"
	"fivesix/internal/store"
)

// Draws implements store.DrawReader.
func (s *Store) Draws(ctx context.Context, language string) ([]store.Draw, error) {
	return report(ctx, s, func(row row) (draw store.Draw, err error) {
		var secret string
		err = row.Scan(&draw.Day, &draw.Round, &secret, &draw.Chosen)
		draw.Secret = engine.WordOf(secret)
		return draw, err
	}, `SELECT day, round, secret, chosen FROM puzzles WHERE lower(language) = lower($1) AND day > 0`, language)
}

// ReplaceDaily implements store.Schedule. It updates the row, as deleting it would take
// the daily's bands too.
func (s *Store) ReplaceDaily(ctx context.Context, daily store.Puzzle) error {
	return s.change(ctx, daily.ID, nil, insertPuzzle+` ON CONFLICT (id) DO UPDATE
		SET secret = excluded.secret, dictionary = excluded.dictionary, round = excluded.round, chosen = excluded.chosen`,
		puzzleValues(daily)...)
}

// DeleteDaily implements store.Schedule.
func (s *Store) DeleteDaily(ctx context.Context, id uuid.UUID) error {
	return s.change(ctx, id, nil, `DELETE FROM puzzles WHERE id = $1 AND day > 0`, id[:])
}

// Turnouts implements store.Schedule. Each count is one statement, so a game that ends
// meanwhile is counted exactly once.
func (s *Store) Turnouts(ctx context.Context, dailies []uuid.UUID) ([]store.Turnout, error) {
	const query = `SELECT (SELECT count(*) FROM games WHERE puzzle = $1 AND score = 0 AND day > 0),
		CAST(coalesce(sum(games) FILTER (WHERE score < $2), 0) AS BIGINT),
		CAST(coalesce(sum(games) FILTER (WHERE score = $2), 0) AS BIGINT)
		FROM bands WHERE puzzle = $1`
	turnouts := make([]store.Turnout, len(dailies))
	// One at a time, so that a year of crowded days does not keep a connection from the players' reports.
	for i, id := range dailies {
		counted, err := report(ctx, s, func(row row) (turnout store.Turnout, err error) {
			err = row.Scan(&turnout.InPlay, &turnout.Won, &turnout.Lost)
			return turnout, err
		}, query, id[:], store.Lost)
		if err != nil {
			return nil, err
		}
		turnouts[i] = counted[0]
	}
	return turnouts, nil
}
