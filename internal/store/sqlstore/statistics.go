package sqlstore

import (
	"context"
	"database/sql"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/calendar"
	"fivesix/internal/store"
)

// Outcomes implements store.Statistics.
func (s *Store) Outcomes(ctx context.Context, id uuid.UUID, language string) ([]store.Outcome, error) {
	var score, day, createdAt, took int64 // the type that the drivers scan fastest
	return queryAll(ctx, s.reports, func(rows *sql.Rows) (store.Outcome, error) {
		err := rows.Scan(&score, &day, &createdAt, &took)
		return store.Outcome{
			Score: int(score), Daily: isDaily(calendar.Day(day)), Day: calendar.Day(day),
			CreatedAt: time.UnixMilli(createdAt).UTC(), Took: time.Duration(took) * time.Millisecond,
		}, err
	}, `SELECT score, day, created_at, took FROM games WHERE owner = $1 AND language = $2 AND score > 0`, id[:], language)
}
