package sqlstore

import (
	"context"
	"database/sql"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

// CreatePlayer implements store.Store.
func (s *Store) CreatePlayer(ctx context.Context, player store.Player) error {
	return s.change(ctx, player.ID, store.ErrConflict,
		`INSERT INTO players (id, token_hash, name, expires_at) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
		player.ID[:], player.TokenHash[:], player.Name, player.ExpiresAt.UnixMilli())
}

// PlayerByToken implements store.Store.
func (s *Store) PlayerByToken(ctx context.Context, token store.TokenHash) (store.Player, error) {
	return queryOne(ctx, s.reads, func(rows *sql.Rows) (store.Player, error) {
		player := store.Player{TokenHash: token}
		err := rows.Scan(&player.ID, &player.Name, millis{&player.ExpiresAt})
		return player, err
	}, `SELECT id, name, expires_at FROM players WHERE token_hash = $1`, token[:])
}

// UpdatePlayer implements store.Store.
func (s *Store) UpdatePlayer(ctx context.Context, id uuid.UUID, change store.PlayerChange) error {
	var token, expiry, ifToken any
	if change.IfToken != nil {
		ifToken = change.IfToken[:]
	}
	if change.TokenHash != nil {
		token = change.TokenHash[:]
	}
	if change.ExpiresAt != nil {
		expiry = change.ExpiresAt.UnixMilli()
	}
	return s.change(ctx, id, store.ErrNotFound,
		`UPDATE players SET name = coalesce($2, name), token_hash = coalesce($3, token_hash), expires_at = coalesce($4, expires_at)
		WHERE id = $1 AND token_hash = coalesce($5, token_hash)`,
		id[:], change.Name, token, expiry, ifToken)
}

// DeletePlayer implements store.Store.
func (s *Store) DeletePlayer(ctx context.Context, id uuid.UUID) error {
	const batch = 250 // so that moves get their turn in between
	for _, query := range []string{
		`DELETE FROM games WHERE id IN (SELECT id FROM games WHERE owner = $1 LIMIT $2)`,
		`DELETE FROM puzzles WHERE id IN (SELECT id FROM puzzles WHERE author = $1 LIMIT $2)`,
	} {
		for deleted := int64(batch); deleted == batch; {
			var err error
			if deleted, err = s.chores.write(ctx, nil, query, id[:], batch); err != nil {
				return err
			}
		}
	}
	// The foreign key takes any game that was begun meanwhile.
	_, err := s.chores.write(ctx, id[:], `DELETE FROM players WHERE id = $1`, id[:])
	return err
}

// PlayerGames implements store.Store.
func (s *Store) PlayerGames(ctx context.Context, id uuid.UUID, before store.Cursor, limit int) ([]store.Game, error) {
	return queryAll(ctx, s.reports, scanGame,
		`SELECT `+gameColumns+` FROM games WHERE owner = $1 AND (created_at, id) < ($2, $3) ORDER BY created_at DESC, id DESC LIMIT $4`,
		id[:], before.CreatedAt.UnixMilli(), before.ID[:], limit)
}

// Outcomes implements store.Store.
func (s *Store) Outcomes(ctx context.Context, id uuid.UUID, language string) ([]store.Outcome, error) {
	var score, day, createdAt, took int64 // the type that the drivers scan fastest
	return queryAll(ctx, s.reports, func(rows *sql.Rows) (store.Outcome, error) {
		err := rows.Scan(&score, &day, &createdAt, &took)
		return store.Outcome{Score: int(score), Day: int(day), CreatedAt: time.UnixMilli(createdAt).UTC(), Took: time.Duration(took) * time.Millisecond}, err
	}, `SELECT score, day, created_at, took FROM games WHERE owner = $1 AND language = $2 AND score > 0`, id[:], language)
}
