package sqlstore

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

// PlayerByExternalID implements store.Identities.
func (s *Store) PlayerByExternalID(ctx context.Context, externalID string) (store.Player, error) {
	return queryOne(ctx, s.fastRead, scanPlayer, `SELECT `+playerColumns+` FROM players WHERE external_id = $1`, externalID)
}

// LinkIdentity implements store.Identities.
func (s *Store) LinkIdentity(ctx context.Context, id uuid.UUID, identity store.Identity, now, until time.Time) error {
	return s.changePlayer(ctx, id, func(player *store.Player) error {
		otherID := player.ExternalID != "" && player.ExternalID != identity.ExternalID && !player.Anonymous
		otherIssuer := player.Issuer != "" && player.Issuer != identity.Issuer
		if otherID || otherIssuer || !player.ExpiresAt.After(now) {
			return store.ErrNotFound
		}
		player.Identity = identity
		if until.After(player.ExpiresAt) {
			player.ExpiresAt = until
		}
		return nil
	})
}

// ReleaseIdentity implements store.Identities.
func (s *Store) ReleaseIdentity(ctx context.Context, id uuid.UUID) error {
	return nilIfGone(s.changePlayer(ctx, id, func(player *store.Player) error {
		player.Identity = store.Identity{}
		return nil
	}))
}

// ReplacePlayer implements store.Identities.
func (s *Store) ReplacePlayer(ctx context.Context, id uuid.UUID, successor store.Player) error {
	return s.withPlayer(ctx, id, func(t *tx, player *store.Player) error {
		if player.ExternalID == "" || player.ExternalID != successor.ExternalID {
			return store.ErrNotFound
		}
		player.Identity, player.ExpiresAt = store.Identity{}, store.Tombstone
		t.add(updatePlayer(player))
		insert := insertPlayer(&successor)
		err := t.mustChange(insert.errIfNoRows, insert.first)
		t.add(insert.then...)
		return err
	})
}

func nilIfGone(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return nil
	}
	return err
}
