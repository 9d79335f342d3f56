package sqlstore

import (
	"context"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

// PlayerByExternalID implements store.Identities.
func (s *Store) PlayerByExternalID(_ context.Context, externalID string) (store.Player, error) {
	return lookUpOne(s, scanPlayer, `SELECT `+playerColumns+` FROM players WHERE external_id = $1`, externalID)
}

// LinkIdentity implements store.Identities.
func (s *Store) LinkIdentity(ctx context.Context, player uuid.UUID, identity store.Identity, now, until time.Time) error {
	return s.change(ctx, player, store.ErrNotFound, `UPDATE players SET `+putOffExpiry+`, external_id = $4, issuer = $5
		WHERE id = $1 AND expires_at > $3 AND coalesce(external_id, $4) = $4 AND issuer IN ('', $5)`,
		player[:], until.UnixMilli(), now.UnixMilli(), identity.ExternalID, identity.Issuer)
}

// ReleaseIdentity implements store.Identities.
func (s *Store) ReleaseIdentity(ctx context.Context, player uuid.UUID) error {
	return s.change(ctx, player, nil, `UPDATE players SET external_id = NULL, issuer = '' WHERE id = $1`, player[:])
}

// ReplacePlayer implements store.Identities.
func (s *Store) ReplacePlayer(ctx context.Context, player uuid.UUID, successor store.Player) error {
	return s.moves.write(ctx, player[:],
		&statement{
			query: `UPDATE players SET external_id = NULL, issuer = '', expires_at = 0 WHERE id = $1 AND external_id = $2`,
			args:  []any{player[:], successor.ExternalID}, ifNone: store.ErrNotFound,
		},
		&statement{query: insertPlayer, args: playerValues(successor)},
	)
}
