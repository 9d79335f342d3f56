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
	// A search scans records in batches, so that it never holds the store for long. A page ends after
	// maxScanned of them, however few match.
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
	hasName, err := nameFilter(search.Name)
	if err != nil {
		return nil, nil, err
	}
	now := s.clock.Now()
	matches := func(player store.Player) bool { return player.ExpiresAt.After(now) && hasName(player.Name) }
	if search.ExternalID == nil {
		all := listing[store.Player, uuid.UUID]{read: s.store.PlayersBefore, cursorOf: func(player store.Player) uuid.UUID { return player.ID }}
		return all.scan(ctx, s.searches, client, search.Before, search.Limit, matches)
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

// nameFilter makes a test of whether a name has what was typed in it.
func nameFilter(typed string) (func(name string) bool, error) {
	if !utf8.ValidString(typed) || utf8.RuneCountInString(typed) > maxNameQueryLen {
		return nil, apperr.InvalidField("name", "must be %d characters of UTF-8 or fewer", maxNameQueryLen)
	}
	part := names.Fold(typed)
	return func(name string) bool { return strings.Contains(names.Fold(name), part) }, nil
}

// listing is all the records of one kind, in the order in which a search shows them.
type listing[Record, Cursor any] struct {
	read     func(ctx context.Context, before Cursor, limit int) ([]Record, error)
	cursorOf func(Record) Cursor
}

// scan looks for one more record than the page holds, so that a full page can be the last.
func (l listing[Record, Cursor]) scan(
	ctx context.Context, queue *fair.Queue, client netip.Addr, before Cursor, limit int, matches func(Record) bool,
) (found []Record, next *Cursor, _ error) {
	next = &before
	for read := 0; next != nil && read < maxScanned && len(found) <= limit; read += scanBatchSize {
		err := queue.Do(ctx, client, func() error {
			some, err := l.read(ctx, *next, scanBatchSize)
			for _, record := range some {
				if matches(record) {
					found = append(found, record)
				}
			}
			if next = nil; len(some) == scanBatchSize {
				next = new(l.cursorOf(some[scanBatchSize-1]))
			}
			return err
		})
		if err != nil {
			return nil, nil, err
		}
	}
	if len(found) > limit {
		return found[:limit], new(l.cursorOf(found[limit-1])), nil
	}
	return found, next, nil
}
