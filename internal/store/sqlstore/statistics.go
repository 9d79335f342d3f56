package sqlstore

import (
	"context"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/calendar"
	"fivesix/internal/store"
)

const selectOutcomes = `SELECT score, day, created_at, took, lower(language) = lower($2) FROM games WHERE owner = $1 AND score > 0`

// outcomeRow is an outcome in any language. A code's letter case may have changed
// with its folder's name, so the index cannot pass over the other languages.
type outcomeRow struct {
	store.Outcome
	inLanguage bool
}

// Outcomes implements store.Statistics.
func (s *Store) Outcomes(_ context.Context, player uuid.UUID, language string) ([]store.Outcome, error) {
	rows, err := lookUpAll(s, scanOutcome, selectOutcomes+` LIMIT $3`, player[:], language, store.FewOutcomes+1)
	if len(rows) > store.FewOutcomes {
		return nil, store.ErrTooMany
	}
	return outcomesInLanguage(rows), err
}

// AllOutcomes implements store.Statistics.
func (s *Store) AllOutcomes(ctx context.Context, player uuid.UUID, language string) ([]store.Outcome, error) {
	rows, err := report(ctx, s, scanOutcome, selectOutcomes+` AND lower(language) = lower($2)`, player[:], language)
	return outcomesInLanguage(rows), err
}

func outcomesInLanguage(rows []outcomeRow) []store.Outcome {
	outcomes := make([]store.Outcome, 0, len(rows))
	for _, row := range rows {
		if row.inLanguage {
			outcomes = append(outcomes, row.Outcome)
		}
	}
	return outcomes
}

func scanOutcome(row row) (scanned outcomeRow, _ error) {
	var score, day, createdAt, took int64 // the type that the drivers scan fastest
	err := row.Scan(&score, &day, &createdAt, &took, &scanned.inLanguage)
	scanned.Outcome = store.Outcome{
		Score: int(score), Daily: isDaily(calendar.Day(day)), Day: calendar.Day(day),
		CreatedAt: time.UnixMilli(createdAt).UTC(), Took: time.Duration(took) * time.Millisecond,
	}
	return scanned, err
}
