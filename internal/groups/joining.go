package groups

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"regexp"
	"strings"

	"github.com/google/uuid"

	"fivesix/internal/apperr"
	"fivesix/internal/auth"
	"fivesix/internal/expiry"
	"fivesix/internal/idempotency"
	"fivesix/internal/names"
	"fivesix/internal/players"
	"fivesix/internal/store"
)

// An invite code is 16 characters of base 32, which are 80 random bits.
var inviteCodeForm = regexp.MustCompile(`^[A-Z2-7]{16}$`)

// Base 32 has no 0, 1 or 8, so each is taken for the letter that it looks like.
var digitsAsLetters = strings.NewReplacer("0", "O", "1", "I", "8", "B")

func newInviteCode() string { return rand.Text()[:16] }

// CleanName is Policy.Clean for a group, whose name cannot be empty.
func CleanName(policy *names.Policy, typed string) (string, error) {
	name, err := policy.Clean(typed)
	if err == nil && name == "" {
		return "", apperr.InvalidField("name", "must not be empty")
	}
	return name, err
}

// Options are a founder's choices for a new group.
type Options struct {
	Name      string
	Language  *string
	Spectator bool // the founder runs the group, but is not on its leaderboard
}

// Create makes a group with the caller in it. A retry with the same fingerprint returns the same
// group, while the caller is still in it.
func (s *Service) Create(ctx context.Context, caller auth.Caller, options Options, fingerprint store.Fingerprint) (View, error) {
	find := func() (uuid.UUID, store.Fingerprint, error) {
		memberships, err := s.store.Memberships(ctx, caller.ID)
		for _, each := range memberships {
			if each.Fingerprint.Key == fingerprint.Key {
				return each.Group, each.Fingerprint, nil
			}
		}
		return uuid.Nil, store.Fingerprint{}, cmp.Or(err, store.ErrNotFound)
	}
	id, err := idempotency.Once(fingerprint, find, func() (uuid.UUID, error) { return s.create(ctx, caller, options, fingerprint) })
	if err != nil {
		return View{}, err
	}
	return s.view(ctx, caller, id)
}

func (s *Service) create(ctx context.Context, caller auth.Caller, options Options, fingerprint store.Fingerprint) (uuid.UUID, error) {
	name, err := CleanName(s.catalog.Names, options.Name)
	if err != nil {
		return uuid.Nil, err
	}
	language, err := s.catalog.Language(ctx, options.Language)
	if err != nil {
		return uuid.Nil, err
	}
	if err := caller.SpendCreation(); err != nil {
		return uuid.Nil, err
	}
	if err := s.expiry.ExtendPlayer(ctx, caller); err != nil {
		return uuid.Nil, err
	}
	group := store.Group{ID: uuid.New(), Name: name, Language: language.Code, InviteCode: newInviteCode(), CreatedAt: s.clock.Now()}
	founder := store.Membership{Group: group.ID, Player: caller.ID, Spectator: options.Spectator, Fingerprint: fingerprint}
	return group.ID, expiry.UnauthorizedIfGone(s.store.CreateGroup(ctx, group, founder, limits))
}

// Join puts the caller in the group that has an invite code, unless they are in it already.
func (s *Service) Join(ctx context.Context, caller auth.Caller, typed string) (View, error) {
	code := digitsAsLetters.Replace(players.NormaliseCode(typed))
	if !inviteCodeForm.MatchString(code) {
		return View{}, ErrNoInvite
	}
	group, err := s.store.GroupByCode(ctx, code)
	if err != nil {
		return View{}, noInviteIfGone(err)
	}
	if view, err := s.Group(ctx, caller, group.ID); !errors.Is(err, ErrNotFound) {
		return view, err
	}
	if err := caller.SpendCreation(); err != nil {
		return View{}, err
	}
	if err := s.expiry.ExtendPlayer(ctx, caller); err != nil {
		return View{}, err
	}
	if err := s.store.Join(ctx, group, caller.ID, limits); err != nil {
		return View{}, noInviteIfGone(err)
	}
	return s.view(ctx, caller, group.ID)
}

func noInviteIfGone(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return ErrNoInvite
	}
	return err
}
