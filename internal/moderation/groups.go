package moderation

import (
	"context"
	"errors"
	"net/netip"
	"slices"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/apperr"
	"fivesix/internal/groups"
	"fivesix/internal/store"
)

// ErrGroupNotFound is also the error for a group whose players have all expired.
var ErrGroupNotFound = apperr.NotFound("group_not_found", "there is no such group")

// Group is what the operator sees of any group.
type Group struct {
	store.Group
	store.GroupOverview
}

// Member is someone who is in a group, even as a spectator.
type Member struct {
	store.Member
	CanOwn bool
}

// FindGroups returns a page of the groups that have some text in their name, newest first, and the
// cursor of the next, which is nil after the last.
func (s *Service) FindGroups(ctx context.Context, client netip.Addr, name string, before store.Cursor, limit int) (page []Group, next *store.Cursor, _ error) {
	hasName, err := nameFilter(name)
	if err != nil {
		return nil, nil, err
	}
	all := listing[store.Group, store.Cursor]{read: s.store.GroupsBefore, cursorOf: func(group store.Group) store.Cursor {
		return store.Cursor{CreatedAt: group.CreatedAt, ID: group.ID}
	}}
	found, next, err := all.scan(ctx, s.searches, client, before, limit, func(group store.Group) bool { return hasName(group.Name) })
	now := s.clock.Now()
	for _, each := range found {
		if group, err := s.withOverview(ctx, each, now); err == nil {
			page = append(page, group)
		} else if !errors.Is(err, ErrGroupNotFound) {
			return nil, nil, err
		}
	}
	return page, next, err
}

func (s *Service) withOverview(ctx context.Context, group store.Group, now time.Time) (Group, error) {
	overview, err := s.store.GroupOverview(ctx, group.ID, now)
	return Group{group, overview}, groupNotFoundIfGone(err)
}

// Group returns a group.
func (s *Service) Group(ctx context.Context, id uuid.UUID) (Group, error) {
	group, err := s.store.Group(ctx, id)
	if err != nil {
		return Group{}, groupNotFoundIfGone(err)
	}
	return s.withOverview(ctx, group, s.clock.Now())
}

// Members returns everyone who is in a group, in the order in which they joined.
func (s *Service) Members(ctx context.Context, group uuid.UUID) (members []Member, _ error) {
	now := s.clock.Now()
	everyone, err := s.store.Members(ctx, group)
	if err != nil {
		return nil, err
	}
	possible, err := s.store.PossibleOwners(ctx, group, now)
	for _, each := range everyone {
		if each.ExpiresAt.After(now) {
			members = append(members, Member{Member: each, CanOwn: slices.Contains(possible, each.ID)})
		}
	}
	return members, err
}

// GroupChange is what the operator asks for one group. What is nil stays as it is.
type GroupChange struct {
	Name  *string
	Owner *uuid.UUID
}

// ChangeGroup returns the group as it is afterwards.
func (s *Service) ChangeGroup(ctx context.Context, id uuid.UUID, change GroupChange) (Group, error) {
	if _, err := s.Group(ctx, id); err != nil {
		return Group{}, err
	}
	if change.Name != nil {
		name, err := groups.CleanName(s.names, *change.Name)
		if err != nil {
			return Group{}, err
		}
		change.Name = &name
	}
	if change.Owner != nil {
		possible, err := s.store.PossibleOwners(ctx, id, s.clock.Now())
		if err != nil {
			return Group{}, err
		}
		if !slices.Contains(possible, *change.Owner) {
			return Group{}, apperr.InvalidField("owner_id", "must be the id of someone in the group who is not banned, and has a way to sign in")
		}
	}
	if err := s.store.UpdateGroup(ctx, id, store.GroupChange{Name: change.Name, Appoint: change.Owner}); err != nil {
		return Group{}, groupNotFoundIfGone(err)
	}
	return s.Group(ctx, id)
}

// DeleteGroup deletes a group. Its members' games are their own, and stay.
func (s *Service) DeleteGroup(ctx context.Context, id uuid.UUID) error {
	if _, err := s.Group(ctx, id); err != nil {
		return err
	}
	return s.store.DeleteGroup(ctx, id)
}

func groupNotFoundIfGone(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return ErrGroupNotFound
	}
	return err
}
