package memory

import (
	"bytes"
	"context"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

// player is a player's record, with the indexes of what they own. The maps are
// made when they are first needed.
type player struct {
	ID                 uuid.UUID
	Name               string
	ExpiresAt          time.Time
	Banned, NameLocked bool
	store.Identity

	devices   []store.Device   // oldest first
	codes     []store.CodeHash // oldest first
	games     order            // by creation
	outcomes  []languageOutcomes
	made      order // challenges, by creation
	groups    map[uuid.UUID]store.Membership
	races     map[uuid.UUID]*entrant
	madeByKey map[store.Digest]uuid.UUID
}

func (p *player) deleted() bool { return p.ExpiresAt.Equal(store.Deleted) }

func (p *player) record() store.Player {
	return store.Player{ID: p.ID, Name: p.Name, ExpiresAt: p.ExpiresAt, Banned: p.Banned, NameLocked: p.NameLocked, Identity: p.Identity}
}

func (p *player) shownName() string {
	if p.Banned {
		return ""
	}
	return p.Name
}

func (p *player) member(spectator bool) store.Member {
	return store.Member{ID: p.ID, Name: p.shownName(), Spectator: spectator, Banned: p.Banned, ExpiresAt: p.ExpiresAt}
}

func hasLowerID(a, b *player) bool { return bytes.Compare(a.ID[:], b.ID[:]) < 0 }

// player returns nil if there is no such player.
func (s *Store) player(id uuid.UUID) *player {
	if stored, found := s.players[id]; found {
		return stored.record
	}
	return nil
}

// CreatePlayer implements store.Players.
func (s *Store) CreatePlayer(_ context.Context, record store.Player) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.players[record.ID] != nil || s.tokens[record.TokenHash] != nil || s.externalIDs[record.ExternalID] != nil {
		return store.ErrConflict
	}
	if len(s.players) >= s.capacity {
		oldest, _, found := s.unusedPlayers.GetOldest()
		if !found {
			return store.ErrFull
		}
		s.dropOneOf(s.player(oldest))
	}
	s.addPlayer(record)
	return nil
}

func (s *Store) addPlayer(record store.Player) {
	p := &player{ID: record.ID, Name: record.Name, ExpiresAt: record.ExpiresAt, Banned: record.Banned, NameLocked: record.NameLocked}
	s.players[p.ID] = s.playerExpiry.add(p, p.ExpiresAt)
	s.directory.Set(p)
	if record.ExternalID == "" {
		s.unusedPlayers.Add(p.ID, struct{}{})
	} else {
		s.identify(p, record.Identity)
	}
	if record.TokenHash != store.NoDevice {
		s.signIn(p, record.Device)
	}
}

// Player implements store.Players.
func (s *Store) Player(_ context.Context, id uuid.UUID) (store.Player, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	p := s.player(id)
	if p == nil {
		return store.Player{}, store.ErrNotFound
	}
	return p.record(), nil
}

// PlayersBefore implements store.Directory.
func (s *Store) PlayersBefore(_ context.Context, id uuid.UUID, limit int) ([]store.Player, error) {
	found := make([]store.Player, 0, limit)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.directory.Descend(&player{ID: id}, func(p *player) bool {
		if p.ID != id {
			found = append(found, p.record())
		}
		return len(found) < limit
	})
	return found, nil
}

// PlayerByToken implements store.Players.
func (s *Store) PlayerByToken(_ context.Context, token store.TokenHash) (store.Player, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	p, found := s.tokens[token]
	if !found {
		return store.Player{}, store.ErrNotFound
	}
	record := p.record()
	record.Device = p.devices[p.indexOf(token)]
	return record, nil
}

// PlayerName implements store.PlayerNames.
func (s *Store) PlayerName(_ context.Context, id uuid.UUID) (string, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	p := s.player(id)
	if p == nil {
		return "", store.ErrNotFound
	}
	return p.shownName(), nil
}

// UpdatePlayer implements store.Players.
func (s *Store) UpdatePlayer(_ context.Context, id uuid.UUID, change store.PlayerChange) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	p := s.player(id)
	if p == nil || change.UnlessLocked && p.NameLocked {
		return store.ErrNotFound
	}
	if change.Name != nil {
		p.Name = *change.Name
	}
	if change.Banned != nil {
		p.Banned = *change.Banned
	}
	if change.NameLocked != nil {
		p.NameLocked = *change.NameLocked
	}
	return nil
}

// DeletePlayer implements store.Players.
func (s *Store) DeletePlayer(_ context.Context, id uuid.UUID) error {
	for more := true; more; {
		more = s.continueDeleting(id)
	}
	return nil
}

// continueDeleting deletes one record, and returns false if the player was gone.
func (s *Store) continueDeleting(id uuid.UUID) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	p := s.player(id)
	if p == nil {
		return false
	}
	s.setExpiry(p, store.Deleted)
	s.dropOneOf(p)
	return true
}

// dropOneOf deletes one of the records that go with a player, or the player if none is left.
func (s *Store) dropOneOf(p *player) {
	if p.deleted() && len(p.made) > 0 {
		s.dropPuzzle(p.made[len(p.made)-1].id)
		return
	}
	if len(p.games) > 0 {
		// The latest game is the cheapest to take out of the indexes.
		game, _ := s.games.get(p.games[len(p.games)-1].id)
		s.dropGame(&game)
		return
	}
	for id := range p.races {
		s.dropEntrant(s.race(id), p.ID)
		return
	}
	for _, challenge := range p.made {
		s.puzzles[challenge.id].record.Author = uuid.Nil
	}
	for id := range p.groups {
		s.dropMember(s.groups[id], p)
	}
	s.keepNewestDevices(p, 0)
	s.keepNewestCodes(p, 0)
	s.release(p)
	s.directory.Delete(p)
	s.unusedPlayers.Remove(p.ID)
	s.playerExpiry.remove(s.players[p.ID])
	delete(s.players, p.ID)
}
