package moderation

import (
	"bytes"
	"context"
	"errors"
	"net/netip"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/google/uuid"

	"fivesix/internal/apperr"
	"fivesix/internal/fair"
	"fivesix/internal/names"
	"fivesix/internal/players"
	"fivesix/internal/store"
)

const (
	maxNameQueryLen = 255
	// Names have no index, as one of substrings would slow every sign-up for the sake of a rare request.
	// A search scans players in batches, so that it never holds the store for long. A page ends after
	// maxScanned players, however few match.
	scanBatchSize = 1000
	maxScanned    = 100 * scanBatchSize
)

// oneSearchAtATime keeps all searches together within half of a core.
var oneSearchAtATime = fair.Limits{Slots: 1, WaitersPerClient: 256, MaxWait: 3 * time.Second}

// Search is a page of the players who match both of its filters, newest first.
type Search struct {
	Name       string  // any part of it, however it is spaced or styled
	ExternalID *string // nil for any
	Before     uuid.UUID
	Limit      int
}

// Find returns a page, and the Before of the next, which is nil after the last.
func (s *Service) Find(ctx context.Context, client netip.Addr, search Search) (_ []store.Player, next *uuid.UUID, _ error) {
	if !utf8.ValidString(search.Name) || utf8.RuneCountInString(search.Name) > maxNameQueryLen {
		return nil, nil, apperr.InvalidField("name", "must be %d characters of UTF-8 or fewer", maxNameQueryLen)
	}
	part, now := names.Fold(search.Name), s.clock.Now()
	matches := func(player store.Player) bool {
		return player.ExpiresAt.After(now) && strings.Contains(names.Fold(player.Name), part)
	}
	if search.ExternalID == nil {
		return s.scan(ctx, client, search, matches)
	}

	if err := players.CheckExternalID("external_id", *search.ExternalID); err != nil {
		return nil, nil, err
	}
	player, err := s.store.PlayerByExternalID(ctx, *search.ExternalID)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return nil, nil, err
	}
	if err == nil && matches(player) && bytes.Compare(player.ID[:], search.Before[:]) < 0 {
		return []store.Player{player}, nil, nil
	}
	return nil, nil, nil
}

// scan looks for one more player than the page holds, so that a full page can be the last.
func (s *Service) scan(ctx context.Context, client netip.Addr, search Search, matches func(store.Player) bool) (found []store.Player, next *uuid.UUID, _ error) {
	next = &search.Before
	for read := 0; next != nil && read < maxScanned && len(found) <= search.Limit; read += scanBatchSize {
		err := s.searches.Do(ctx, client, func() error {
			some, err := s.store.PlayersBefore(ctx, *next, scanBatchSize)
			for _, player := range some {
				if matches(player) {
					found = append(found, player)
				}
			}
			if next = nil; len(some) == scanBatchSize {
				next = &some[scanBatchSize-1].ID
			}
			return err
		})
		if err != nil {
			return nil, nil, err
		}
	}
	if len(found) > search.Limit {
		return found[:search.Limit], &found[search.Limit-1].ID, nil
	}
	return found, next, nil
}
