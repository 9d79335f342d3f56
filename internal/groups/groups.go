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
	Owner   uuid.UUID
	Members []store.Member // in the order in which they joined, and without a spectator

	everyone []store.Member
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
	return s.view(ctx, caller, id)
}

func includes(memberships []store.Membership, group uuid.UUID) bool {
	return slices.ContainsFunc(memberships, func(m store.Membership) bool { return m.Group == group })
}

// Mine shows the caller's groups, in the order of their names.
func (s *Service) Mine(ctx context.Context, caller auth.Caller) ([]View, error) {
	memberships, err := s.store.Memberships(ctx, caller.ID)
	if err != nil {
		return nil, err
	}
	var views []View
	for _, membership := range memberships {
		view, err := s.view(ctx, caller, membership.Group)
		if err == nil {
			views = append(views, view)
		} else if !errors.Is(err, ErrNotFound) {
			return nil, err
		}
	}
	slices.SortFunc(views, func(a, b View) int {
		return cmp.Or(strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)), slices.Compare(a.ID[:], b.ID[:]))
	})
	return views, nil
}

// view reads the members after the invite code. Someone who has been removed is then
// refused, and cannot see the code that replaced theirs.
func (s *Service) view(ctx context.Context, caller auth.Caller, id uuid.UUID) (View, error) {
	group, err := s.store.Group(ctx, id)
	if err != nil {
		return View{}, notFoundIfGone(err)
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
	group.Language = s.catalog.CurrentCode(group.Language)
	if caller.Banned {
		group.InviteCode = "" // or their export would let them back in as someone else
	}
	view := View{Group: group, Owner: ownerAmong(everyone), everyone: everyone}
	view.Members = slices.DeleteFunc(slices.Clone(everyone), func(m store.Member) bool { return m.Spectator })
	return view, nil
}

// ownerAmong finds whoever has been in the group longest. A banned player can do nothing,
// so they are passed over, or nobody could run the group.
func ownerAmong(everyone []store.Member) uuid.UUID {
	able := slices.IndexFunc(everyone, func(m store.Member) bool { return !m.Banned })
	return everyone[max(0, able)].ID
}

func notFoundIfGone(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return ErrNotFound
	}
	return err
}
