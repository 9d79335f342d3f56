package lists

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strings"
	"time"

	"fivesix/internal/apperr"
	"fivesix/internal/auth"
	"fivesix/internal/calendar"
	"fivesix/internal/catalog"
	"fivesix/internal/expiry"
	"fivesix/internal/fair"
	"fivesix/internal/idempotency"
	"fivesix/internal/store"
)

// limits are those of one author.
type limits struct{ words, lists int }

var (
	playerLimits   = limits{words: 2000, lists: 100}
	operatorLimits = limits{words: 50_000, lists: 500}
)

// ErrNotFound is also the error for someone else's list.
var ErrNotFound = apperr.NotFound("list_not_found", "there is no such list, or this is only for its author")

var errTurnedOff = apperr.Forbidden("forbidden", "this site does not let players make lists")

// Store is what the Service needs of a backend.
type Store interface {
	LibraryStore
	store.ListPlays
}

// Service is safe for concurrent use.
type Service struct {
	store   Store
	library *Library
	catalog catalog.Catalog
	expiry  *expiry.Service
	clock   calendar.Clock
	// fairQueue schedules the reading of pastes, and of reports. One client gets at most one of its two slots.
	fairQueue *fair.Queue
}

// New makes a Service.
func New(store Store, library *Library, catalog catalog.Catalog, expiry *expiry.Service, clock calendar.Clock) *Service {
	queue := fair.NewQueue(fair.Limits{Slots: 2, WaitersPerClient: 64, MaxWait: 3 * time.Second})
	return &Service{store: store, library: library, catalog: catalog, expiry: expiry, clock: clock, fairQueue: queue}
}

func newCode() string {
	return store.PlayerListPrefix + strings.ToLower(rand.Text()[:store.PlayerListRandomLen])
}

// Create stores a list as the caller's. A retry with the same fingerprint returns that list as it now stands.
func (s *Service) Create(ctx context.Context, author auth.Caller, input Input, fingerprint store.Fingerprint) (View, error) {
	view, err := s.readFromPlayer(ctx, author, store.List{Code: newCode(), Author: author.ID, CreatedAt: s.clock.Now(), Fingerprint: fingerprint}, input)
	if err != nil {
		return View{}, err
	}
	find := func() (View, store.Fingerprint, error) {
		own, err := s.store.ListsBy(ctx, author.ID)
		at := slices.IndexFunc(own, func(list store.List) bool { return list.Fingerprint.Key == fingerprint.Key })
		if at < 0 {
			return View{}, store.Fingerprint{}, cmp.Or(err, store.ErrNotFound)
		}
		first := View{Skipped: view.Skipped}
		first.List, first.Words, err = s.store.ListWithWords(ctx, own[at].Code)
		return first, first.Fingerprint, err
	}
	return idempotency.Once(fingerprint, find, func() (View, error) {
		if err := author.SpendCreation(); err != nil {
			return View{}, err
		}
		return view, expiry.UnauthorizedIfGone(s.store.CreateList(ctx, view.List, view.Words, playerLimits.lists))
	})
}

// Replace gives one of the caller's lists new words, under the same code. Games that have begun keep theirs.
func (s *Service) Replace(ctx context.Context, author auth.Caller, code string, input Input) (View, error) {
	record, err := s.own(ctx, author, code)
	if err != nil {
		return View{}, err
	}
	if err := author.SpendCreation(); err != nil {
		return View{}, err
	}
	view, err := s.readFromPlayer(ctx, author, record, input)
	if err != nil {
		return View{}, err
	}
	return view, s.replace(ctx, view)
}

func (s *Service) replace(ctx context.Context, view View) error {
	if err := s.store.ReplaceList(ctx, view.List, view.Words); err != nil {
		return notFoundIfGone(err)
	}
	return s.library.changed(ctx, view.Code)
}

func (s *Service) readFromPlayer(ctx context.Context, author auth.Caller, record store.List, input Input) (View, error) {
	if s.catalog.NoPlayerLists {
		return View{}, errTurnedOff
	}
	view, err := s.readPlayable(ctx, author.ClientAddr, record, input)
	if err != nil {
		return View{}, err
	}
	// An author who never plays is kept for as long as they tend their lists.
	return view, s.expiry.ExtendPlayer(ctx, author)
}

// List shows one of the caller's lists, with its words.
func (s *Service) List(ctx context.Context, author auth.Caller, code string) (View, error) {
	if _, err := s.own(ctx, author, code); err != nil {
		return View{}, err
	}
	return s.AnyList(ctx, code)
}

// Mine lists the caller's lists, oldest first.
func (s *Service) Mine(ctx context.Context, author auth.Caller) ([]store.List, error) {
	return s.store.ListsBy(ctx, author.ID)
}

// Delete deletes one of the caller's lists. Its games stay with their players.
func (s *Service) Delete(ctx context.Context, author auth.Caller, code string) error {
	record, err := s.own(ctx, author, code)
	if err != nil {
		return err
	}
	return s.delete(ctx, record.Code)
}

func (s *Service) delete(ctx context.Context, code string) error {
	if err := s.store.DeleteList(ctx, code); err != nil {
		return err
	}
	return s.library.changed(ctx, code)
}

func (s *Service) own(ctx context.Context, author auth.Caller, code string) (store.List, error) {
	if code = strings.ToLower(code); !isPlayerListCode(code) {
		return store.List{}, ErrNotFound
	}
	record, err := s.store.List(ctx, code, s.clock.Now())
	if err == nil && record.Author != author.ID {
		return store.List{}, ErrNotFound
	}
	return record, notFoundIfGone(err)
}

func notFoundIfGone(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return ErrNotFound
	}
	return err
}
