package sqlstore

import (
	"context"
	"strings"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

const (
	listColumns = `code, author, name, extends, settings, no_hints, word_count, created_at, updated_at, key_hash, body_hash`
	selectList  = `SELECT ` + listColumns + ` FROM lists`
)

func listFields(list *store.List) []any {
	return []any{&list.Code, fixedBytes(list.Author[:]), &list.Name, &list.Extends, &list.Settings, &list.NoHints, &list.WordCount,
		millis{&list.CreatedAt}, millis{&list.UpdatedAt}, fixedBytes(list.Fingerprint.Key[:]), fixedBytes(list.Fingerprint.Body[:])}
}

func scanList(row row) (list store.List, err error) {
	err = row.Scan(listFields(&list)...)
	return list, err
}

func encodeWords(words []store.ListWord) string {
	var text strings.Builder
	for _, word := range words {
		text.WriteString(word.Word + "\t" + word.Spelling + "\t" + word.Clue + "\n")
	}
	return text.String()
}

func decodeWords(text string) (words []store.ListWord) {
	for line := range strings.Lines(text) {
		var word store.ListWord
		word.Word, line, _ = strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
		word.Spelling, word.Clue, _ = strings.Cut(line, "\t")
		words = append(words, word)
	}
	return words
}

// List implements store.ListReader.
func (s *Store) List(ctx context.Context, code string, now time.Time) (store.List, error) {
	return queryOne(ctx, s.fastRead, scanList, selectList+` WHERE code = $1 AND NOT EXISTS
		(SELECT 1 FROM players WHERE id = author AND (banned OR expires_at <= $2))`, code, now.UnixMilli())
}

// ListWithWords implements store.Lists.
func (s *Store) ListWithWords(ctx context.Context, code string) (store.List, []store.ListWord, error) {
	type whole struct {
		store.List
		words string
	}
	found, err := queryOne(ctx, s.slowRead, func(row row) (list whole, err error) {
		err = row.Scan(append(listFields(&list.List), &list.words)...)
		return list, err
	}, `SELECT `+listColumns+`, words FROM lists WHERE code = $1`, code)
	return found.List, decodeWords(found.words), err
}

func listsBy(ctx context.Context, run runner, author uuid.UUID) ([]store.List, error) {
	if author == uuid.Nil {
		return queryAll(ctx, run, scanList, selectList+` WHERE author IS NULL ORDER BY created_at, code`)
	}
	return queryAll(ctx, run, scanList, selectList+` WHERE author = $1 ORDER BY created_at, code`, author[:])
}

// ListsBy implements store.Lists.
func (s *Store) ListsBy(ctx context.Context, author uuid.UUID) ([]store.List, error) {
	return listsBy(ctx, s.slowRead, author)
}

// ListsAfter implements store.Lists.
func (s *Store) ListsAfter(ctx context.Context, code string, limit int) ([]store.List, error) {
	return queryAll(ctx, s.slowRead, scanList, selectList+` WHERE code > $1 AND author IS NOT NULL ORDER BY code LIMIT $2`, code, limit)
}

// CreateList implements store.Lists.
func (s *Store) CreateList(ctx context.Context, list store.List, words []store.ListWord, most int) error {
	insert := newStatement(`INSERT INTO lists (`+listColumns+`, words) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12) ON CONFLICT DO NOTHING`,
		list.Code, nullable(list.Author), list.Name, list.Extends, list.Settings, list.NoHints, len(words), list.CreatedAt.UnixMilli(), list.UpdatedAt.UnixMilli(),
		nullable(list.Fingerprint.Key), nullable(list.Fingerprint.Body), encodeWords(words))
	create := func(t *tx) error {
		others, err := listsBy(ctx, t.run, list.Author)
		if err != nil {
			return err
		}
		for _, other := range others {
			if other.Fingerprint.Key == list.Fingerprint.Key && list.Fingerprint.Key != (store.Digest{}) {
				return store.ErrConflict
			}
		}
		if len(others) >= most {
			return store.ErrTooManyLists
		}
		return t.mustChange(store.ErrConflict, insert)
	}
	if list.Author == uuid.Nil {
		return s.edit(ctx, create)
	}
	return s.withPlayer(ctx, list.Author, func(t *tx, _ *store.Player) error { return create(t) })
}

// changeList raises the revision of the edits only for one of the operator's lists.
func (s *Store) changeList(ctx context.Context, code string, change *statement) error {
	transact := s.edit
	if store.IsPlayerList(code) {
		transact = s.transact
	}
	return transact(ctx, func(t *tx) error { return t.mustChange(store.ErrNotFound, change) })
}

// ReplaceList implements store.Lists.
func (s *Store) ReplaceList(ctx context.Context, list store.List, words []store.ListWord) error {
	return s.changeList(ctx, list.Code, newStatement(`UPDATE lists SET name = $2, extends = $3, settings = $4, no_hints = $5, word_count = $6, words = $7,
		updated_at = CASE WHEN updated_at < $8 THEN $8 ELSE updated_at + 1 END WHERE code = $1`,
		list.Code, list.Name, list.Extends, list.Settings, list.NoHints, len(words), encodeWords(words), list.UpdatedAt.UnixMilli()))
}

// DeleteList implements store.Lists. The trigger would delete a long report in one statement, and hold up moves.
func (s *Store) DeleteList(ctx context.Context, code string) error {
	defer s.puzzles.invalidateAll()
	if err := s.deleteInBatches(ctx, `DELETE FROM list_plays WHERE game IN (SELECT game FROM list_plays WHERE list = $1 LIMIT $2)`, code); err != nil {
		return err
	}
	s.wal.scrubSoon()
	return nilIfGone(s.changeList(ctx, code, newStatement(`DELETE FROM lists WHERE code = $1`, code)))
}
