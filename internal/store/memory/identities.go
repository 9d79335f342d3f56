package memory

import (
	"context"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

// PlayerByExternalID implements store.Identities.
func (s *Store) PlayerByExternalID(_ context.Context, externalID string) (store.Player, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	p, found := s.externalIDs[externalID]
	if !found {
		return store.Player{}, store.ErrNotFound
	}
	return p.record(), nil
}

// LinkIdentity implements store.Identities.
func (s *Store) LinkIdentity(_ context.Context, player uuid.UUID, identity store.Identity, now, until time.Time) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	p := s.player(player)
	if p == nil || !p.ExpiresAt.After(now) || !p.canTake(identity) {
		return store.ErrNotFound
	}
	if holder := s.externalIDs[identity.ExternalID]; holder != nil && holder != p {
		return store.ErrConflict
	}
	s.identify(p, identity)
	if until.After(p.ExpiresAt) {
		s.setExpiry(p, until)
	}
	return nil
}

func (p *player) canTake(identity store.Identity) bool {
	return (p.ExternalID == "" || p.ExternalID == identity.ExternalID) && (p.Issuer == "" || p.Issuer == identity.Issuer)
}

func (s *Store) identify(p *player, identity store.Identity) {
	p.Identity = identity
	s.externalIDs[identity.ExternalID] = p
	s.unusedPlayers.Remove(p.ID)
}

// ReleaseIdentity implements store.Identities.
func (s *Store) ReleaseIdentity(_ context.Context, player uuid.UUID) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if p := s.player(player); p != nil {
		s.release(p)
	}
	return nil
}

func (s *Store) release(p *player) {
	delete(s.externalIDs, p.ExternalID)
	p.Identity = store.Identity{}
}

// ReplacePlayer implements store.Identities. A full store takes the successor too, as
// the player is about to make room.
func (s *Store) ReplacePlayer(_ context.Context, player uuid.UUID, successor store.Player) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	p := s.externalIDs[successor.ExternalID]
	if p == nil || p.ID != player {
		return store.ErrNotFound
	}
	s.release(p)
	s.setExpiry(p, store.Deleted)
	s.addPlayer(successor)
	return nil
}
