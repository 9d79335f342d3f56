package sqlstore

import (
	"context"

	"fivesix/internal/calendar"
	"fivesix/internal/engine"
	"fivesix/internal/store"
)

// edit is transact for a change that replicas keep in memory. Raising the revision first also puts such changes in turn.
func (s *Store) edit(ctx context.Context, work func(*tx) error) error {
	return s.transact(ctx, func(t *tx) error {
		t.enqueue(`UPDATE edits SET revision = revision + 1`)
		return work(t)
	})
}

// Revision implements store.Edits.
func (s *Store) Revision(ctx context.Context) (int, error) {
	return queryOne(ctx, s.fastRead, scanColumn[int], `SELECT revision FROM edits`)
}

func encodeWord(word engine.Word) string { return string(word.AppendEncoded(nil)) }

// Correct implements store.Edits.
func (s *Store) Correct(ctx context.Context, correction store.Correction) error {
	language, word := correction.Language, encodeWord(correction.Word)
	return s.edit(ctx, func(t *tx) error {
		t.enqueue(`DELETE FROM word_reports WHERE language = $1 AND word = $2`, language, word)
		t.enqueue(`DELETE FROM corrections WHERE language = $1 AND word = $2`, language, word)
		if correction.Status != "" {
			t.enqueue(`INSERT INTO corrections (language, word, status) VALUES ($1, $2, $3)`, language, word, correction.Status)
		}
		return nil
	})
}

// Corrections implements store.Edits.
func (s *Store) Corrections(ctx context.Context) ([]store.Correction, error) {
	return queryAll(ctx, s.slowRead, func(row row) (correction store.Correction, err error) {
		var word string
		err = row.Scan(&correction.Language, &word, &correction.Status)
		correction.Word = engine.DecodeWord(word)
		return correction, err
	}, `SELECT language, word, status FROM corrections`)
}

// SetVoid implements store.Edits.
func (s *Store) SetVoid(ctx context.Context, day store.VoidDay, void bool) error {
	sql := `DELETE FROM void_days WHERE language = $1 AND day = $2`
	if void {
		sql = `INSERT INTO void_days (language, day) VALUES ($1, $2) ON CONFLICT DO NOTHING`
	}
	return s.edit(ctx, func(t *tx) error {
		t.enqueue(sql, day.Language, int(day.Day))
		return nil
	})
}

// VoidDays implements store.Edits.
func (s *Store) VoidDays(ctx context.Context) ([]store.VoidDay, error) {
	return queryAll(ctx, s.slowRead, func(row row) (void store.VoidDay, err error) {
		var day int
		err = row.Scan(&void.Language, &day)
		void.Day = calendar.Day(day)
		return void, err
	}, `SELECT language, day FROM void_days ORDER BY day`)
}
