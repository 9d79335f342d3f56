package memory

import (
	"context"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

// player is a record with its indexes. The maps are made when first needed.
type player struct {
	store.Player
	games    order               // by creation
	outcomes map[string]outcomes // by language
	made     map[uuid.UUID]bool  // puzzles
}

// player returns nil if there is no such player.
func (s *Store) player(id uuid.UUID) *player {
	if stored, found := s.players[id]; found {
		return stored.record
	}
	return nil
}

// CreatePlayer implements store.Store.
func (s *Store) CreatePlayer(_ context.Context, record store.Player) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.players[record.ID] != nil || s.tokens[record.TokenHash] != nil {
		return store.ErrConflict
	}
	if len(s.players) >= s.capacity {
		return store.ErrFull
	}
	p := &player{Player: record}
	s.players[p.ID] = s.playerExpiry.add(p, p.ExpiresAt)
	s.tokens[p.TokenHash] = p
	return nil
}

// PlayerByToken implements store.Store.
func (s *Store) PlayerByToken(_ context.Context, token store.TokenHash) (store.Player, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	p, found := s.tokens[token]
	if !found {
		return store.Player{}, store.ErrNotFound
	}
	return p.Player, nil
}

// UpdatePlayer implements store.Store.
func (s *Store) UpdatePlayer(_ context.Context, id uuid.UUID, change store.PlayerChange) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	p := s.player(id)
	if p == nil || change.IfToken != nil && *change.IfToken != p.TokenHash {
		return store.ErrNotFound
	}
	if token := change.TokenHash; token != nil {
		if holder, taken := s.tokens[*token]; taken && holder != p {
			return store.ErrConflict
		}
		delete(s.tokens, p.TokenHash)
		p.TokenHash, s.tokens[*token] = *token, p
	}
	if change.Name != nil {
		p.Name = *change.Name
	}
	if change.ExpiresAt != nil {
		p.ExpiresAt = *change.ExpiresAt
		s.playerExpiry.reschedule(s.players[id], p.ExpiresAt)
	}
	return nil
}

// DeletePlayer implements store.Store.
func (s *Store) DeletePlayer(_ context.Context, id uuid.UUID) error {
	for more := true; more; {
		more = s.deleteOneOf(id)
	}
	return nil
}

// deleteOneOf deletes one of a player's records, if any is left.
func (s *Store) deleteOneOf(id uuid.UUID) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	p := s.player(id)
	if p == nil {
		return false
	}
	for puzzle := range p.made {
		s.dropPuzzle(puzzle)
		return true
	}
	s.dropGameOrPlayer(p)
	return true
}

// dropGameOrPlayer deletes a player's latest game, which is the cheapest to
// take out of their indexes, or the player if they have none.
func (s *Store) dropGameOrPlayer(p *player) {
	if len(p.games) > 0 {
		game, _ := s.games.get(p.games[len(p.games)-1].id)
		s.dropGame(&game)
		return
	}
	for puzzle := range p.made {
		s.puzzles[puzzle].record.Author = uuid.Nil
	}
	s.playerExpiry.remove(s.players[p.ID])
	delete(s.players, p.ID)
	delete(s.tokens, p.TokenHash)
}

// PlayerGames implements store.Store.
func (s *Store) PlayerGames(_ context.Context, id uuid.UUID, before store.Cursor, limit int) ([]store.Game, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	p := s.player(id)
	if p == nil {
		return nil, nil
	}
	earlier := p.games.before(place{before.CreatedAt.UnixMilli(), before.ID})
	games := make([]store.Game, min(earlier, limit))
	for i := range games {
		games[i], _ = s.games.get(p.games[earlier-1-i].id)
	}
	return games, nil
}

// Outcomes implements store.Store.
func (s *Store) Outcomes(_ context.Context, id uuid.UUID, language string) ([]store.Outcome, error) {
	var kept outcomes
	s.mu.Lock()
	if p := s.player(id); p != nil {
		kept = p.outcomes[language]
	}
	s.mu.Unlock()

	all := make([]store.Outcome, len(kept))
	for i, o := range kept {
		all[i] = store.Outcome{
			Score: int(o.score), Day: int(o.day), CreatedAt: time.UnixMilli(o.created.millis).UTC(), Took: o.took,
		}
	}
	return all, nil
}
