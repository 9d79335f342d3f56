package sqlstore

import (
	"context"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/calendar"
	"fivesix/internal/store"
)

const selectOutcomes = `SELECT score, day, created_at, took FROM games WHERE owner = $1 AND language = $2 AND score > 0`

// Outcomes implements store.Statistics.
func (s *Store) Outcomes(_ context.Context, player uuid.UUID, language string) ([]store.Outcome, error) {
	outcomes, err := lookUpAll(s, scanOutcome, selectOutcomes+` LIMIT $3`, player[:], language, store.FewOutcomes+1)
	if len(outcomes) > store.FewOutcomes {
		return nil, store.ErrTooMany
	}
	return outcomes, err
}

// AllOutcomes implements store.Statistics.
func (s *Store) AllOutcomes(ctx context.Context, player uuid.UUID, language string) ([]store.Outcome, error) {
	return report(ctx, s, scanOutcome, selectOutcomes, player[:], language)
}

func scanOutcome(row row) (store.Outcome, error) {
	var score, day, createdAt, took int64 // the type that the drivers scan fastest
	err := row.Scan(&score, &day, &createdAt, &took)
	return store.Outcome{
		Score: int(score), Daily: isDaily(calendar.Day(day)), Day: calendar.Day(day),
		CreatedAt: time.UnixMilli(createdAt).UTC(), Took: time.Duration(took) * time.Millisecond,
	}, err
}
