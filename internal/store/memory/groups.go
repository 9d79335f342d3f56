package memory

import (
	"context"
	"maps"
	"slices"

	"github.com/google/uuid"

	"fivesix/internal/calendar"
	"fivesix/internal/store"
)

type group struct {
	store.Group
	players []*player // in the order in which they joined
}

// CreateGroup implements store.Groups.
func (s *Store) CreateGroup(_ context.Context, record store.Group, founder store.Membership, limits store.GroupLimits) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	p := s.player(founder.Player)
	if p == nil {
		return store.ErrNotFound
	}
	for _, other := range p.groups {
		if founder.Receipt != (store.Receipt{}) && other.Receipt.Key == founder.Receipt.Key {
			return store.ErrConflict
		}
	}
	g := &group{Group: record}
	if err := s.addMember(g, p, founder, limits); err != nil {
		return err
	}
	s.groups[g.ID], s.inviteCodes[g.InviteCode] = g, g
	return nil
}

// Join implements store.Groups.
func (s *Store) Join(_ context.Context, record store.Group, id uuid.UUID, limits store.GroupLimits) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	g, p := s.groups[record.ID], s.player(id)
	if g == nil || p == nil || g.InviteCode != record.InviteCode {
		return store.ErrNotFound
	}
	if _, isIn := p.groups[g.ID]; isIn {
		return nil
	}
	members := len(g.players)
	if g.players[0].groups[g.ID].Spectator { // only a founder can be one
		members--
	}
	if members >= limits.Members {
		return store.ErrGroupFull
	}
	return s.addMember(g, p, store.Membership{Group: g.ID, Player: id}, limits)
}

func (s *Store) addMember(g *group, p *player, membership store.Membership, limits store.GroupLimits) error {
	if len(p.groups) >= limits.Groups {
		return store.ErrTooManyGroups
	}
	if s.memberships >= s.capacity {
		return store.ErrFull
	}
	if p.groups == nil {
		p.groups = map[uuid.UUID]store.Membership{}
	}
	p.groups[g.ID], g.players = membership, append(g.players, p)
	s.memberships++
	s.unusedPlayers.Remove(p.ID)
	return nil
}

// dropMember also deletes the group if that leaves it empty.
func (s *Store) dropMember(g *group, p *player) {
	at := slices.Index(g.players, p)
	if at < 0 {
		return
	}
	g.players = slices.Delete(g.players, at, at+1)
	delete(p.groups, g.ID)
	s.memberships--
	if len(g.players) == 0 {
		delete(s.groups, g.ID)
		delete(s.inviteCodes, g.InviteCode)
	}
}

// UpdateGroup implements store.Groups.
func (s *Store) UpdateGroup(_ context.Context, id uuid.UUID, change store.GroupChange) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	g := s.groups[id]
	if g == nil {
		return store.ErrNotFound
	}
	if change.Name != nil {
		g.Name = *change.Name
	}
	if change.InviteCode != nil {
		delete(s.inviteCodes, g.InviteCode)
		g.InviteCode = *change.InviteCode
		s.inviteCodes[g.InviteCode] = g
	}
	if change.Remove != nil {
		s.dropMember(g, s.player(*change.Remove))
	}
	return nil
}

// DeleteGroup implements store.Groups.
func (s *Store) DeleteGroup(_ context.Context, id uuid.UUID) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	for g := s.groups[id]; g != nil && len(g.players) > 0; {
		s.dropMember(g, g.players[0])
	}
	return nil
}

// Group implements store.Groups.
func (s *Store) Group(_ context.Context, id uuid.UUID) (store.Group, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.groups[id].record()
}

// GroupByCode implements store.Groups.
func (s *Store) GroupByCode(_ context.Context, code string) (store.Group, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.inviteCodes[code].record()
}

func (g *group) record() (store.Group, error) {
	if g == nil {
		return store.Group{}, store.ErrNotFound
	}
	return g.Group, nil
}

// Memberships implements store.Groups.
func (s *Store) Memberships(_ context.Context, id uuid.UUID) ([]store.Membership, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if p := s.player(id); p != nil {
		return slices.Collect(maps.Values(p.groups)), nil
	}
	return nil, nil
}

// Members implements store.Groups.
func (s *Store) Members(_ context.Context, id uuid.UUID) (members []store.Member, _ error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if g := s.groups[id]; g != nil {
		for _, p := range g.players {
			members = append(members, p.member(p.groups[id].Spectator))
		}
	}
	return members, nil
}

// DailyScores implements store.Groups. It holds the lock only to find each player's list.
func (s *Store) DailyScores(ctx context.Context, g store.Group, from, to calendar.Day) (map[uuid.UUID][]store.DailyScore, error) {
	members, err := s.Members(ctx, g.ID)
	scores := make(map[uuid.UUID][]store.DailyScore, len(members))
	for _, member := range members {
		scores[member.ID] = s.outcomesOf(member.ID, g.Language).dailyScores(from, to)
	}
	return scores, err
}

func (o outcomes) dailyScores(from, to calendar.Day) (scores []store.DailyScore) {
	for _, each := range o {
		day := calendar.Day(each.day)
		if each.daily && from <= day && day <= to && each.created.millis < day.ClosesAt().UnixMilli() {
			scores = append(scores, store.DailyScore{Day: each.day, Score: each.score, Hints: each.hints})
		}
	}
	return scores
}
