package groups

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"fivesix/internal/auth"
	"fivesix/internal/calendar"
	"fivesix/internal/engine"
	"fivesix/internal/play"
	"fivesix/internal/puzzles"
	"fivesix/internal/store"
)

// Board is what a member's group may see of their daily.
type Board struct {
	store.Member
	Status        *engine.Status // nil if they have not begun it, or began it in the archive
	HintsUsed     int
	Points        int
	Late          bool // they finished after the day was over, and score nothing
	play.Progress      // with no guesses until the caller has finished that daily
}

// Day shows each member's board for one date. It can reveal the secret, since a winner's last guess is
// the word, so guesses are shown only to a caller who has finished, or whose own list the group plays.
func (s *Service) Day(ctx context.Context, caller auth.Caller, id uuid.UUID, day calendar.Day, boardCount int) ([]Board, error) {
	group, err := s.Group(ctx, caller, id)
	if err != nil {
		return nil, err
	}
	daily := puzzles.DailyID(group.Language, day, boardCount)
	ids := make([]uuid.UUID, len(group.Members))
	for i, member := range group.Members {
		ids[i] = puzzles.GameID(member.ID, daily)
	}
	ownID := puzzles.GameID(caller.ID, daily) // a spectator may play too
	var games map[uuid.UUID]store.Game
	err = s.fairQueue.Do(ctx, caller.ClientAddr, func() (err error) {
		games, err = s.store.GamesAmong(ctx, append(ids, ownID))
		return err
	})
	if err != nil {
		return nil, err
	}

	own, begun := games[ownID]
	isAuthor, err := s.isAuthor(ctx, caller, group.Language)
	if err != nil {
		return nil, err
	}
	showWords := isAuthor || begun && own.Finished()
	boards := make([]Board, len(ids))
	for i, member := range group.Members {
		boards[i] = Board{Member: member, Progress: play.ProgressOf(nil, boardCount, showWords)}
		if game, begun := games[ids[i]]; begun && day.CountsForStreak(game.CreatedAt) {
			boards[i].fillFrom(&game, showWords)
		}
	}
	return boards, nil
}

func (s *Service) isAuthor(ctx context.Context, caller auth.Caller, code string) (bool, error) {
	if !store.IsPlayerList(code) {
		return false, nil
	}
	list, err := s.store.List(ctx, code, s.clock.Now())
	if errors.Is(err, store.ErrNotFound) {
		return false, nil
	}
	return list.Author == caller.ID, err
}

func (b *Board) fillFrom(game *store.Game, showWords bool) {
	b.Status, b.HintsUsed = new(game.State.Status()), game.HintsUsed()
	if game.ScoresInGroups() {
		b.Points = pointsFor(game.Score(), game.State.Boards())
	} else {
		b.Late = game.Finished()
	}
	b.Progress = play.ProgressOf(&game.State, game.State.Boards(), showWords)
}
