package lists

import (
	"context"
	"net/netip"
	"slices"
	"strings"

	"github.com/google/uuid"

	"fivesix/internal/apperr"
	"fivesix/internal/names"
	"fivesix/internal/store"
	"fivesix/internal/words"
)

// Names have no index. A search reads lists in batches, and its page ends after so many, however few match.
const (
	scanBatchSize = 1000
	scanBatches   = 100
)

// Search is a page of the operator's lists or of the players', in the order of their codes.
type Search struct {
	Name      string // any part of it, however it is styled, or a whole code
	ByPlayers bool
	After     string // a code, or empty for the first page
	Limit     int
}

// Find returns a page, and the After of the next, which is empty after the last.
func (s *Service) Find(ctx context.Context, client netip.Addr, search Search) (found []store.List, next string, _ error) {
	if search.After != "" && !words.ValidCode.MatchString(search.After) {
		return nil, "", apperr.InvalidField("cursor", "must be a next_cursor from an earlier page")
	}
	part, next := names.Fold(search.Name), search.After
	for range scanBatches {
		var batch []store.List
		err := s.fairQueue.Do(ctx, client, func() (err error) {
			batch, err = s.listsAfter(ctx, next, search.ByPlayers)
			return err
		})
		if err != nil {
			return nil, "", err
		}
		for _, list := range batch {
			if strings.Contains(names.Fold(list.Name), part) || strings.EqualFold(list.Code, strings.TrimSpace(search.Name)) {
				if len(found) == search.Limit {
					return found, next, nil
				}
				found = append(found, list)
			}
			next = list.Code
		}
		if len(batch) < scanBatchSize {
			return found, "", nil
		}
	}
	return found, next, nil
}

// listsAfter is one batch, which holds all of the operator's.
func (s *Service) listsAfter(ctx context.Context, code string, byPlayers bool) ([]store.List, error) {
	if byPlayers {
		return s.store.ListsAfter(ctx, code, scanBatchSize)
	}
	own, err := s.store.ListsBy(ctx, uuid.Nil)
	slices.SortFunc(own, func(a, b store.List) int { return strings.Compare(a.Code, b.Code) })
	return slices.DeleteFunc(own, func(list store.List) bool { return list.Code <= code }), err
}
