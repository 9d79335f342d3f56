package lists

import (
	"context"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/auth"
	"fivesix/internal/engine"
	"fivesix/internal/store"
)

// reportPageSize holds a month of a large class.
const reportPageSize = 2000

// Report is a page of the games of one of the caller's lists, latest first. It shows their words and guesses even
// in play, since the words are the caller's own. The page may be short before the end; next is nil after the last.
func (s *Service) Report(ctx context.Context, author auth.Caller, code string, since time.Time, before store.Cursor) (page []store.ListPlay, next *store.Cursor, _ error) {
	record, err := s.own(ctx, author, code)
	if err != nil {
		return nil, nil, err
	}
	var plays []store.ListPlay
	err = s.fairQueue.Do(ctx, author.ClientAddr, func() (err error) {
		plays, err = s.store.ListPlays(ctx, record.Code, since, before, reportPageSize)
		return err
	})
	if err != nil {
		return nil, nil, err
	}
	for _, each := range plays {
		// Opening the list's link begins a game, before its player has agreed to anything.
		if each.Game.Version() > 1 || len(each.Refused) > 0 {
			each.Name = s.catalog.Names.Shown(each.Name)
			page = append(page, each)
		}
	}
	if len(plays) == reportPageSize {
		last := plays[reportPageSize-1].Game
		next = &store.Cursor{CreatedAt: last.CreatedAt, ID: last.ID}
	}
	return page, next, s.expiry.ExtendPlayer(ctx, author)
}

// Progress counts a list's present words: all of them, those that a player has finished a game of, and those that they have found.
type Progress struct{ Words, Played, Won int }

// Progress is how far the caller is through a player's list.
func (s *Service) Progress(ctx context.Context, caller auth.Caller, code string) (progress Progress, _ error) {
	language, err := s.library.PlayerList(ctx, code)
	if err != nil {
		return progress, err
	} else if language == nil {
		return progress, ErrNotFound
	}
	for _, length := range language.Lengths() {
		progress.Words += len(language.Answers(length))
	}
	if caller.Anonymous() {
		return progress, nil
	}
	games, err := s.store.OwnListGames(ctx, caller.ID, language.Code)
	played, won := map[engine.Word]bool{}, map[engine.Word]bool{}
	for i := range games {
		if state := &games[i].State; language.IsAnswer(state.Secret()) {
			played[state.Secret()] = true
			if state.Status() == engine.Win {
				won[state.Secret()] = true
			}
		}
	}
	progress.Played, progress.Won = len(played), len(won)
	return progress, err
}

// Refusals is a page of the spellings that lists have kept from the caller's games. An empty one is the last.
func (s *Service) Refusals(ctx context.Context, caller auth.Caller, after uuid.UUID) ([]store.Refusals, error) {
	return s.store.RefusalsOf(ctx, caller.ID, after, reportPageSize)
}
