package sqlstore

import (
	"context"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

const (
	playerColumns = `id, name, expires_at, banned, name_locked, coalesce(external_id, ''), issuer, anonymous`
	selectPlayer  = `SELECT ` + playerColumns + ` FROM players WHERE id = $1`
	shownName     = `CASE WHEN banned THEN '' ELSE name END`
)

func playerValues(player *store.Player) []any {
	return []any{player.ID[:], player.Name, player.ExpiresAt.UnixMilli(), player.Banned, player.NameLocked, player.ExternalID, player.Issuer, player.Anonymous}
}

// playerFields is where playerColumns are scanned to.
func playerFields(player *store.Player) []any {
	return []any{fixedBytes(player.ID[:]), &player.Name, millis{&player.ExpiresAt}, &player.Banned, &player.NameLocked, &player.ExternalID, &player.Issuer, &player.Anonymous}
}

func scanPlayer(row row) (player store.Player, err error) {
	err = row.Scan(playerFields(&player)...)
	return player, err
}

func insertPlayer(player *store.Player) *write {
	w := &write{errIfNoRows: store.ErrConflict, first: newStatement(`INSERT INTO players (id, name, expires_at, banned, name_locked, external_id, issuer, anonymous)
		VALUES ($1, $2, $3, $4, $5, nullif($6, ''), $7, $8) ON CONFLICT DO NOTHING`, playerValues(player)...)}
	if player.TokenHash != store.NoDevice {
		w.then = []*statement{insertDevice(player.ID, player.Device)}
	}
	return w
}

func updatePlayer(player *store.Player) *statement {
	return newStatement(`UPDATE players SET name = $2, expires_at = $3, banned = $4, name_locked = $5, external_id = nullif($6, ''), issuer = $7,
		anonymous = $8 WHERE id = $1`, playerValues(player)...)
}

// CreatePlayer implements store.Players.
func (s *Store) CreatePlayer(ctx context.Context, player store.Player) error {
	return s.saveNewPlayer(ctx, player, insertPlayer(&player))
}

func (s *Store) saveNewPlayer(ctx context.Context, player store.Player, insert *write) error {
	remember := s.players.beginRead()
	err := s.write(ctx, insert)
	if err == nil && player.TokenHash != store.NoDevice {
		s.cachePlayer(player, remember)
	}
	return err
}

// Player implements store.Players.
func (s *Store) Player(ctx context.Context, id uuid.UUID) (store.Player, error) {
	return queryOne(ctx, s.fastRead, scanPlayer, selectPlayer, id[:])
}

// PlayerByToken implements store.Players.
func (s *Store) PlayerByToken(ctx context.Context, token store.TokenHash) (store.Player, error) {
	if player, known := s.cachedPlayer(token); known {
		return player, nil
	}
	remember := s.players.beginRead()
	player, err := queryOne(ctx, s.fastRead, func(row row) (player store.Player, err error) {
		err = row.Scan(append([]any{fixedBytes(player.TokenHash[:]), optionalMillis{&player.SignedInAt}, &player.Label}, playerFields(&player)...)...)
		return player, err
	}, `SELECT token_hash, signed_in_at, label, `+playerColumns+` FROM devices JOIN players ON id = player WHERE token_hash`+byKey, token[:])
	if err == nil {
		s.cachePlayer(player, remember)
	}
	return player, err
}

// cachePlayer caches a player with the one device that they used last.
func (s *Store) cachePlayer(player store.Player, remember func(uuid.UUID, store.Player)) {
	if s.tokens != nil {
		s.tokens.Add(player.TokenHash, player.ID)
		remember(player.ID, player)
	}
}

func (s *Store) cachedPlayer(token store.TokenHash) (store.Player, bool) {
	if s.tokens == nil {
		return store.Player{}, false
	}
	id, _ := s.tokens.Get(token)
	player, known := s.players.get(id)
	return player, known && player.TokenHash == token
}

// PlayerName implements store.PlayerNames.
func (s *Store) PlayerName(ctx context.Context, id uuid.UUID) (string, error) {
	return queryOne(ctx, s.fastRead, scanColumn[string], `SELECT `+shownName+` FROM players WHERE id = $1`, id[:])
}

// PlayersBefore implements store.Directory.
func (s *Store) PlayersBefore(ctx context.Context, id uuid.UUID, limit int) ([]store.Player, error) {
	return queryAll(ctx, s.slowRead, scanPlayer, `SELECT `+playerColumns+` FROM players WHERE id < $1 ORDER BY id DESC LIMIT $2`, id[:], limit)
}

// withPlayer runs a transaction that locks a player first, and so sees all that other replicas
// have done to them, their devices and their groups. It returns store.ErrNotFound if they are gone.
func (s *Store) withPlayer(ctx context.Context, id uuid.UUID, work func(*tx, *store.Player) error) error {
	defer s.players.invalidate(id)
	return s.transact(ctx, func(t *tx) error {
		player, err := queryOne(ctx, t.run, scanPlayer, selectPlayer+forUpdate, id[:])
		if err != nil {
			return err
		}
		return work(t, &player)
	})
}

// changePlayer saves a player as change leaves them, unless it fails.
func (s *Store) changePlayer(ctx context.Context, id uuid.UUID, change func(*store.Player) error) error {
	return s.withPlayer(ctx, id, func(t *tx, player *store.Player) error {
		if err := change(player); err != nil {
			return err
		}
		t.add(updatePlayer(player))
		return nil
	})
}

// UpdatePlayer implements store.Players.
func (s *Store) UpdatePlayer(ctx context.Context, id uuid.UUID, change store.PlayerChange) error {
	return s.changePlayer(ctx, id, func(player *store.Player) error {
		if change.UnlessLocked && player.NameLocked {
			return store.ErrNotFound
		}
		setIfGiven(&player.Name, change.Name)
		setIfGiven(&player.Banned, change.Banned)
		setIfGiven(&player.NameLocked, change.NameLocked)
		return nil
	})
}

func setIfGiven[T any](field, value *T) {
	if value != nil {
		*field = *value
	}
}

// DeletePlayer implements store.Players.
func (s *Store) DeletePlayer(ctx context.Context, id uuid.UUID) error {
	_, err := s.execOne(ctx, `UPDATE players SET expires_at = 0 WHERE id = $1`, id[:])
	s.players.invalidate(id)
	if err != nil {
		return err
	}
	defer s.puzzles.invalidateAll()
	defer s.players.invalidate(id)
	for _, sql := range []string{
		`DELETE FROM puzzles WHERE id IN (SELECT id FROM puzzles WHERE author = $1 LIMIT $2)`,
		`DELETE FROM games WHERE id IN (SELECT id FROM games WHERE owner = $1 LIMIT $2)`,
		`DELETE FROM list_plays WHERE game IN (SELECT game FROM list_plays WHERE player = $1 LIMIT $2)`,
		`DELETE FROM list_plays WHERE game IN (SELECT game FROM list_plays WHERE list IN (SELECT code FROM lists WHERE author = $1) LIMIT $2)`,
		`DELETE FROM entrants WHERE player = $1 AND race_id IN (SELECT race_id FROM entrants WHERE player = $1 LIMIT $2)`,
	} {
		if err := s.deleteInBatches(ctx, sql, id[:]); err != nil {
			return err
		}
	}
	// A request that was already under way may have added a game or a challenge. The
	// foreign key deletes the one, and the trigger delete_challenges the other.
	if _, err := s.execOne(ctx, `DELETE FROM players WHERE id = $1`, id[:]); err != nil {
		return err
	}
	s.wal.scrubSoon()
	return s.wal.scrub(ctx)
}
