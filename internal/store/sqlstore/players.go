package sqlstore

import (
	"context"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

// CreatePlayer implements store.Players.
func (s *Store) CreatePlayer(ctx context.Context, player store.Player) error {
	return s.change(ctx, player.ID, store.ErrConflict,
		`INSERT INTO players (id, token_hash, name, expires_at, signed_in_at) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
		player.ID[:], player.TokenHash[:], player.Name, player.ExpiresAt.UnixMilli(), millisOrZero(player.SignedInAt))
}

// PlayerByToken implements store.Players. The LIMIT spares a first device the second search.
func (s *Store) PlayerByToken(_ context.Context, token store.TokenHash) (store.Player, error) {
	return lookUpOne(s, func(row row) (player store.Player, err error) {
		player.TokenHash = token
		err = row.Scan(&player.ID, &player.Name, millis{&player.ExpiresAt}, optionalMillis{&player.SignedInAt})
		return player, err
	}, `SELECT id, name, expires_at, signed_in_at FROM players WHERE token_hash = $1
		UNION ALL
		SELECT id, name, expires_at, devices.signed_in_at FROM devices JOIN players ON id = player WHERE devices.token_hash = $1
		LIMIT 1`, token[:])
}

// PlayerName implements store.PlayerNames.
func (s *Store) PlayerName(_ context.Context, id uuid.UUID) (string, error) {
	return lookUpOne(s, func(row row) (name string, err error) {
		err = row.Scan(&name)
		return name, err
	}, `SELECT name FROM players WHERE id = $1`, id[:])
}

// UpdatePlayer implements store.Players.
func (s *Store) UpdatePlayer(ctx context.Context, id uuid.UUID, change store.PlayerChange) error {
	return s.change(ctx, id, store.ErrNotFound, `UPDATE players SET name = coalesce($2, name) WHERE id = $1`, id[:], change.Name)
}

// DeletePlayer implements store.Players.
func (s *Store) DeletePlayer(ctx context.Context, id uuid.UUID) error {
	if err := s.change(ctx, id, nil, `UPDATE players SET expires_at = 0 WHERE id = $1`, id[:]); err != nil {
		return err
	}
	const batch = 250 // so that moves get their turn in between
	for _, query := range []string{
		`DELETE FROM puzzles WHERE id IN (SELECT id FROM puzzles WHERE author = $1 LIMIT $2)`,
		`DELETE FROM games WHERE id IN (SELECT id FROM games WHERE owner = $1 LIMIT $2)`,
	} {
		for deleted := batch; deleted == batch; {
			var err error
			if deleted, err = s.chore(ctx, query, id[:], batch); err != nil {
				return err
			}
		}
	}
	// A request that was already under way may have added a game or a challenge. The
	// foreign key deletes the one, and the trigger delete_challenges the other.
	_, err := s.chore(ctx, `DELETE FROM players WHERE id = $1`, id[:])
	return err
}
