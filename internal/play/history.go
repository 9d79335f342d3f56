package play

import (
	"context"

	"fivesix/internal/auth"
	"fivesix/internal/store"
)

// Kind and status are not indexed, as that would slow every game's writes. A filtered page scans the
// history in batches, and comes back short if it finds too few.
const (
	searchBatch   = 250
	searchBatches = 8
)

// Filter picks games by the names of their kind and status, and by their number of boards. What is zero allows any.
type Filter struct {
	Kind, Status string
	Boards       int
}

func (f Filter) allows(game *store.Game) bool {
	return (f.Kind == "" || f.Kind == game.Kind.String()) && (f.Status == "" || f.Status == game.State.Status().String()) &&
		(f.Boards == 0 || f.Boards == game.State.Boards())
}

// History is a page of a player's games, newest first. The page may be short, or even
// empty, before the end; next is nil after the last.
func (s *Service) History(ctx context.Context, caller auth.Caller, filter Filter, before store.Cursor, limit int) (page []View, next *store.Cursor, _ error) {
	// Most players' games all have one board, so one read is tried first. One game more
	// than was asked for shows whether another page follows.
	if filter.Kind == "" && filter.Status == "" && filter.Boards <= 1 {
		if page, next, err := s.fillPage(ctx, caller, filter, before, limit, limit+1, 1); err != nil || next == nil || len(page) == limit {
			return page, next, err
		}
	}
	return s.HistoryQueued(ctx, caller, filter, before, limit)
}

// HistoryQueued is History through the fair queue. It is for filtered scans, and for exports that read every page.
func (s *Service) HistoryQueued(ctx context.Context, caller auth.Caller, filter Filter, before store.Cursor, limit int) (page []View, next *store.Cursor, _ error) {
	batch := searchBatch
	if filter == (Filter{}) {
		batch = limit + 1
	}
	err := s.fairQueue.Do(ctx, caller.ClientAddr, func() (err error) {
		page, next, err = s.fillPage(ctx, caller, filter, before, limit, batch, searchBatches)
		return err
	})
	return page, next, err
}

func (s *Service) fillPage(
	ctx context.Context, caller auth.Caller, filter Filter, before store.Cursor, limit, batch, maxBatches int,
) (page []View, next *store.Cursor, _ error) {
	now := s.clock.Now()
	for range maxBatches {
		games, err := s.store.PlayerGames(ctx, caller.ID, before, batch)
		if err != nil {
			return nil, nil, err
		}
		for i := range games {
			game := &games[i]
			if err := s.endIfOverdue(ctx, game, now); err != nil {
				return nil, nil, err
			}
			if filter.allows(game) && !game.Expired(now) {
				if len(page) == limit {
					return page, &before, nil
				}
				view, err := s.show(ctx, game)
				if err != nil {
					return nil, nil, err
				}
				page = append(page, view)
			}
			before = store.Cursor{CreatedAt: game.CreatedAt, ID: game.ID}
		}
		if len(games) < batch {
			return page, nil, nil
		}
	}
	return page, &before, nil
}
