package sqlstore

import (
	"context"
	"time"

	"fivesix/internal/engine"
	"fivesix/internal/store"
)

const inWordRank = ` ORDER BY missing + unfit + wrong_meaning > 0 DESC, missing + unfit + wrong_meaning + refusals DESC, seen_at DESC, word`

// AddWordCounts implements store.WordReports. It lets a tenth too many words gather, so that few calls have to sort them.
func (s *Store) AddWordCounts(ctx context.Context, language string, counts []store.WordCounts, now time.Time, most int) error {
	return s.transact(ctx, func(t *tx) error {
		for _, each := range counts {
			t.enqueue(`INSERT INTO word_reports AS old (language, word, missing, unfit, wrong_meaning, refusals, seen_at, dismissed)
				VALUES ($1, $2, $3, $4, $5, $6, $7, FALSE) ON CONFLICT (language, word) DO UPDATE
				SET missing = old.missing + $3, unfit = old.unfit + $4, wrong_meaning = old.wrong_meaning + $5, refusals = old.refusals + $6,
				seen_at = $7, dismissed = old.dismissed AND $8`,
				language, encodeWord(each.Word), each.Missing, each.Unfit, each.WrongMeaning, each.Refusals, now.UnixMilli(), each.Reports() == 0)
		}
		words, err := t.count(`SELECT count(*) FROM word_reports WHERE language = $1`, language)
		if words > most+most/10 {
			t.enqueue(`DELETE FROM word_reports WHERE language = $1 AND word NOT IN
				(SELECT word FROM word_reports WHERE language = $1`+inWordRank+` LIMIT $2)`, language, most)
		}
		return err
	})
}

// WordCounts implements store.WordReports.
func (s *Store) WordCounts(ctx context.Context, language string, limit int) ([]store.WordCounts, error) {
	return queryAll(ctx, s.slowRead, func(row row) (counts store.WordCounts, err error) {
		var word string
		err = row.Scan(&word, &counts.Missing, &counts.Unfit, &counts.WrongMeaning, &counts.Refusals)
		counts.Word = engine.DecodeWord(word)
		return counts, err
	}, `SELECT word, missing, unfit, wrong_meaning, refusals FROM word_reports WHERE language = $1 AND NOT dismissed`+inWordRank+` LIMIT $2`, language, limit)
}

// DismissWord implements store.WordReports.
func (s *Store) DismissWord(ctx context.Context, language string, word engine.Word) error {
	_, err := s.execOne(ctx, `UPDATE word_reports SET missing = 0, unfit = 0, wrong_meaning = 0, dismissed = TRUE WHERE language = $1 AND word = $2`, language, encodeWord(word))
	return err
}
