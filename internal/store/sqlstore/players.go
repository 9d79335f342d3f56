package sqlstore

import (
	"context"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

const (
	playerColumns = `id, name, expires_at, banned, name_locked, coalesce(external_id, ''), issuer`
	shownName     = `CASE WHEN banned THEN '' ELSE name END`

	insertPlayer = `INSERT INTO players (id, token_hash, name, expires_at, signed_in_at, banned, name_locked, external_id, issuer)
		VALUES ($1, $2, $3, $4, $5, $6, $7, nullif($8, ''), $9) ON CONFLICT DO NOTHING`
)

func playerValues(player store.Player) []any {
	token := player.TokenHash[:]
	if player.TokenHash == store.NoDevice {
		token = player.ID[:] // as when the first device has been signed out
	}
	return []any{
		player.ID[:], token, player.Name, player.ExpiresAt.UnixMilli(), millisOrZero(player.SignedInAt),
		player.Banned, player.NameLocked, player.ExternalID, player.Issuer,
	}
}

// fieldsOf is where playerColumns are scanned to.
func fieldsOf(player *store.Player) []any {
	return []any{&player.ID, &player.Name, millis{&player.ExpiresAt}, &player.Banned, &player.NameLocked, &player.ExternalID, &player.Issuer}
}

func scanPlayer(row row) (player store.Player, err error) {
	err = row.Scan(fieldsOf(&player)...)
	return player, err
}

// CreatePlayer implements store.Players.
func (s *Store) CreatePlayer(ctx context.Context, player store.Player) error {
	locked := player.ID
	if player.ExternalID != "" {
		// One user's first requests have different ids, so it is the external id that they wait on.
		locked = uuid.NewSHA1(uuid.Nil, []byte(player.ExternalID))
	}
	return s.change(ctx, locked, store.ErrConflict, insertPlayer, playerValues(player)...)
}

// Player implements store.Players.
func (s *Store) Player(_ context.Context, id uuid.UUID) (store.Player, error) {
	return lookUpOne(s, scanPlayer, `SELECT `+playerColumns+` FROM players WHERE id = $1`, id[:])
}

// PlayerByToken implements store.Players. The LIMIT spares a first device the second search.
func (s *Store) PlayerByToken(_ context.Context, token store.TokenHash) (store.Player, error) {
	return lookUpOne(s, func(row row) (player store.Player, err error) {
		player.TokenHash = token
		err = row.Scan(append(fieldsOf(&player), optionalMillis{&player.SignedInAt})...)
		return player, err
	}, `SELECT `+playerColumns+`, signed_in_at FROM players WHERE token_hash = $1
		UNION ALL
		SELECT `+playerColumns+`, devices.signed_in_at FROM devices JOIN players ON id = player WHERE devices.token_hash = $1
		LIMIT 1`, token[:])
}

// PlayerName implements store.PlayerNames.
func (s *Store) PlayerName(_ context.Context, id uuid.UUID) (string, error) {
	return lookUpOne(s, func(row row) (name string, err error) {
		err = row.Scan(&name)
		return name, err
	}, `SELECT `+shownName+` FROM players WHERE id = $1`, id[:])
}

// PlayersBefore implements store.Directory.
func (s *Store) PlayersBefore(ctx context.Context, id uuid.UUID, limit int) ([]store.Player, error) {
	return report(ctx, s, scanPlayer, `SELECT `+playerColumns+` FROM players WHERE id < $1 ORDER BY id DESC LIMIT $2`, id[:], limit)
}

// UpdatePlayer implements store.Players.
func (s *Store) UpdatePlayer(ctx context.Context, id uuid.UUID, change store.PlayerChange) error {
	return s.change(ctx, id, store.ErrNotFound,
		`UPDATE players SET name = coalesce($2, name), banned = coalesce($3, banned), name_locked = coalesce($4, name_locked)
		WHERE id = $1 AND NOT (name_locked AND $5)`, id[:], change.Name, change.Banned, change.NameLocked, change.UnlessLocked)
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
		`DELETE FROM entrants WHERE player = $1 AND race_id IN (SELECT race_id FROM entrants WHERE player = $1 LIMIT $2)`,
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
