package sqlstore

import (
	"context"
	"database/sql"
	"encoding/binary"
	"fmt"
	"strings"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/engine"
	"fivesix/internal/store"
)

const gameColumns = `id, language, max_attempts, difficulty, dictionary, secret, guesses, key_hashes, resigned, created_at, expires_at`

// CreateGame implements store.Store.
func (s *Store) CreateGame(ctx context.Context, game store.Game) error {
	rules := game.State.Rules()
	guesses, keys := movesOf(&game)
	return s.save(ctx, &game,
		`INSERT INTO games (version, `+gameColumns+`) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12) ON CONFLICT DO NOTHING`,
		game.Version(), game.ID[:], game.Language, rules.MaxAttempts, rules.Difficulty.String(), rules.Dictionary,
		game.State.Secret().String(), guesses, keys, game.State.Resigned(), game.CreatedAt.UnixMilli(), game.ExpiresAt.UnixMilli())
}

// Game implements store.Store.
func (s *Store) Game(ctx context.Context, id uuid.UUID) (store.Game, error) {
	return queryOne(ctx, s, scanGame, `SELECT `+gameColumns+` FROM games WHERE id = $1`, id[:])
}

// UpdateGame implements store.Store.
func (s *Store) UpdateGame(ctx context.Context, game store.Game) error {
	guesses, keys := movesOf(&game)
	return s.save(ctx, &game,
		`UPDATE games SET version = $2, guesses = $3, key_hashes = $4, resigned = $5, expires_at = $6 WHERE id = $1 AND version = $2 - 1`,
		game.ID[:], game.Version(), guesses, keys, game.State.Resigned(), game.ExpiresAt.UnixMilli())
}

// DeleteExpired implements store.Store.
func (s *Store) DeleteExpired(ctx context.Context, now time.Time, limit int) (int, error) {
	// The time is tested twice, as a move may put it off while a row is waited
	// for. The + 0 keeps the second test from being planned as a scan of its own.
	deleted, err := s.chores.write(ctx, nil,
		`DELETE FROM games WHERE id IN (SELECT id FROM games WHERE expires_at <= $1 ORDER BY expires_at LIMIT $2) AND expires_at + 0 <= $1`,
		now.UnixMilli(), limit)
	return int(deleted), err
}

// Recall implements store.Store.
func (s *Store) Recall(id uuid.UUID) (store.Game, bool) { return s.recent.Peek(id) }

// save runs a statement that changes the game's row unless there is a conflict.
func (s *Store) save(ctx context.Context, game *store.Game, query string, args ...any) error {
	changed, err := s.moves.write(ctx, game.ID[:], query, args...)
	if err == nil && changed == 0 {
		err = store.ErrConflict
	}
	if err == nil && game.State.Status() == engine.Incomplete {
		s.recent.Add(game.ID, *game)
	} else {
		s.recent.Remove(game.ID)
	}
	return err
}

func movesOf(game *store.Game) (guesses string, keys []byte) {
	var text []byte
	keys = make([]byte, 0, 8*game.State.Attempts())
	for turn, guess := range game.State.Guesses() {
		if turn > 0 {
			text = append(text, ' ')
		}
		text = guess.Append(text)
		keys = binary.BigEndian.AppendUint64(keys, uint64(game.Keys[turn]))
	}
	return string(text), keys
}

func scanGame(rows *sql.Rows) (game store.Game, err error) {
	var (
		rules                       engine.Rules
		difficulty, secret, guesses string
		keys                        []byte
		resigned, known             bool
	)
	err = rows.Scan(&game.ID, &game.Language, &rules.MaxAttempts, &difficulty, &rules.Dictionary, &secret,
		&guesses, &keys, &resigned, millis{&game.CreatedAt}, millis{&game.ExpiresAt})
	if err != nil {
		return game, err
	}
	var played []engine.Word
	for guess := range strings.FieldsSeq(guesses) {
		played = append(played, engine.WordOf(guess))
	}
	rules.WordLength = engine.WordOf(secret).Len()
	rules.Difficulty, known = engine.ParseDifficulty(difficulty)
	if game.State, err = engine.Restore(rules, engine.WordOf(secret), played, resigned); err != nil || !known || len(keys) != 8*len(played) {
		return game, fmt.Errorf("the game created at %s is damaged", game.CreatedAt)
	}
	for turn := range played {
		game.Keys[turn] = store.KeyHash(binary.BigEndian.Uint64(keys[8*turn:]))
	}
	return game, nil
}

// millis scans Unix milliseconds into a time.
type millis struct{ time *time.Time }

func (m millis) Scan(value any) error {
	count, ok := value.(int64)
	if !ok {
		return fmt.Errorf("a time is stored as %T", value)
	}
	*m.time = time.UnixMilli(count).UTC()
	return nil
}
