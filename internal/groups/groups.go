// Package groups lets people compare their dailies. A group is private: to anyone who is
// not in it, it does not exist.
package groups

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/apperr"
	"fivesix/internal/auth"
	"fivesix/internal/calendar"
	"fivesix/internal/catalog"
	"fivesix/internal/expiry"
	"fivesix/internal/fair"
	"fivesix/internal/store"
)

// The service's own errors. Those for size limits are in package store.
var (
	ErrNotFound = apperr.NotFound("group_not_found", "there is no such group, or you are not in it")
	ErrNotOwner = apperr.Forbidden("forbidden", "only the group's owner may do this")
	ErrNoInvite = apperr.NotFound("group_not_found", "no group has this invite code; it may have been renewed, so ask a member for the new one")
)

var limits = store.GroupLimits{Members: 1000, Groups: 50}

// Store is what the Service needs of a backend.
type Store interface {
	store.Groups
	store.GameReader
	store.ListReader
}

// Service is safe for concurrent use.
type Service struct {
	store   Store
	catalog catalog.Catalog
	expiry  *expiry.Service
	clock   calendar.Clock
	// fairQueue schedules updates, and reads that touch every member. One client gets at most one of its two slots.
	fairQueue *fair.Queue
}

// New makes a Service.
func New(store Store, catalog catalog.Catalog, expiry *expiry.Service, clock calendar.Clock) *Service {
	turns := fair.NewQueue(fair.Limits{Slots: 2, WaitersPerClient: 256, MaxWait: 3 * time.Second})
	return &Service{store: store, catalog: catalog, expiry: expiry, clock: clock, fairQueue: turns}
}

// View is what those who are in a group may see of it.
type View struct {
	store.Group
	store.GroupOverview
	Members []store.Member // in the order in which they joined, and without a spectator
}

// Group shows a group that the caller is in.
func (s *Service) Group(ctx context.Context, caller auth.Caller, id uuid.UUID) (View, error) {
	// Check membership first, so that a non-member never takes a queue slot.
	memberships, err := s.store.Memberships(ctx, caller.ID)
	if err != nil {
		return View{}, err
	}
	if !includes(memberships, id) {
		return View{}, ErrNotFound
	}
	view, err := s.view(ctx, caller, id)
	if err == nil {
		s.keepIfOwner(ctx, caller, view)
	}
	return view, err
}

// keepIfOwner counts looking at one's own group as play, since a teacher may do nothing else. The read
// goes ahead if the store cannot write, and the next one tries again.
func (s *Service) keepIfOwner(ctx context.Context, caller auth.Caller, views ...View) {
	if slices.ContainsFunc(views, func(view View) bool { return view.Owner == caller.ID }) {
		_ = s.expiry.ExtendPlayer(ctx, caller)
	}
}

func includes(memberships []store.Membership, group uuid.UUID) bool {
	return slices.ContainsFunc(memberships, func(m store.Membership) bool { return m.Group == group })
}

// Mine shows the caller's groups, in the order of their names. It is much cheaper without their members.
func (s *Service) Mine(ctx context.Context, caller auth.Caller, withMembers bool) ([]View, error) {
	read := s.overview
	if withMembers {
		read = s.view
	}
	views, err := s.readAll(ctx, caller, read)
	s.keepIfOwner(ctx, caller, views...)
	return views, err
}

// Export is Mine with the members. It renews no expiry, as it may be the operator who asks.
func (s *Service) Export(ctx context.Context, caller auth.Caller) ([]View, error) {
	return s.readAll(ctx, caller, s.view)
}

func (s *Service) readAll(ctx context.Context, caller auth.Caller, read func(context.Context, auth.Caller, uuid.UUID) (View, error)) ([]View, error) {
	memberships, err := s.store.Memberships(ctx, caller.ID)
	if err != nil {
		return nil, err
	}
	var views []View
	for _, membership := range memberships {
		view, err := read(ctx, caller, membership.Group)
		if err == nil {
			views = append(views, view)
		} else if !errors.Is(err, ErrNotFound) {
			return nil, err
		}
	}
	// Someone who has been removed meanwhile must not see the code that replaced theirs.
	if memberships, err = s.store.Memberships(ctx, caller.ID); err != nil {
		return nil, err
	}
	views = slices.DeleteFunc(views, func(view View) bool { return !includes(memberships, view.ID) })
	slices.SortFunc(views, func(a, b View) int {
		return cmp.Or(strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)), slices.Compare(a.ID[:], b.ID[:]))
	})
	return views, nil
}

// overview leaves out the members, and so does not check that the caller is one.
func (s *Service) overview(ctx context.Context, caller auth.Caller, id uuid.UUID) (view View, err error) {
	if view.Group, err = s.store.Group(ctx, id); err != nil {
		return View{}, notFoundIfGone(err)
	}
	err = s.fairQueue.Do(ctx, caller.ClientAddr, func() (err error) {
		view.GroupOverview, err = s.store.GroupOverview(ctx, id, s.clock.Now())
		return err
	})
	view.Language = s.catalog.CurrentCode(view.Language)
	if view.Owner != caller.ID {
		view.Name = s.catalog.Names.Shown(view.Name)
	}
	if caller.Banned {
		view.InviteCode = "" // or their export would let them back in as someone else
	}
	return view, notFoundIfGone(err)
}

// view reads the members after the invite code. Someone who has been removed is then
// refused, and cannot see the code that replaced theirs.
func (s *Service) view(ctx context.Context, caller auth.Caller, id uuid.UUID) (View, error) {
	view, err := s.overview(ctx, caller, id)
	if err != nil {
		return View{}, err
	}
	var everyone []store.Member
	err = s.fairQueue.Do(ctx, caller.ClientAddr, func() (err error) {
		everyone, err = s.store.Members(ctx, id)
		return err
	})
	if err != nil {
		return View{}, err
	}
	now := s.clock.Now()
	everyone = slices.DeleteFunc(everyone, func(m store.Member) bool { return !m.ExpiresAt.After(now) })
	if !slices.ContainsFunc(everyone, func(m store.Member) bool { return m.ID == caller.ID }) {
		return View{}, ErrNotFound
	}
	view.Members = slices.DeleteFunc(everyone, func(m store.Member) bool { return m.Spectator })
	for i, member := range view.Members {
		view.Members[i].Name = s.catalog.Names.Shown(member.Name)
	}
	view.Size = len(view.Members)
	return view, nil
}

func notFoundIfGone(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return ErrNotFound
	}
	return err
}
