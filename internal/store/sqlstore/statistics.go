package sqlstore

import (
	"context"
	"database/sql"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/calendar"
	"fivesix/internal/store"
)

const selectOutcomes = `SELECT score, day, created_at, took FROM games WHERE owner = $1 AND language = $2 AND score > 0`

// Outcomes implements store.Statistics.
func (s *Store) Outcomes(ctx context.Context, player uuid.UUID, language string) ([]store.Outcome, error) {
	outcomes, err := queryAll(ctx, s.reads, scanOutcome, selectOutcomes+` LIMIT $3`, player[:], language, store.FewOutcomes+1)
	if len(outcomes) > store.FewOutcomes {
		return nil, store.ErrTooMany
	}
	return outcomes, err
}

// AllOutcomes implements store.Statistics.
func (s *Store) AllOutcomes(ctx context.Context, player uuid.UUID, language string) ([]store.Outcome, error) {
	return queryAll(ctx, s.reports, scanOutcome, selectOutcomes, player[:], language)
}

func scanOutcome(rows *sql.Rows) (store.Outcome, error) {
	var score, day, createdAt, took int64 // the type that the drivers scan fastest
	err := rows.Scan(&score, &day, &createdAt, &took)
	return store.Outcome{
		Score: int(score), Daily: isDaily(calendar.Day(day)), Day: calendar.Day(day),
		CreatedAt: time.UnixMilli(createdAt).UTC(), Took: time.Duration(took) * time.Millisecond,
	}, err
}
