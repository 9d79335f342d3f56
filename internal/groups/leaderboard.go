package groups

import (
	"cmp"
	"context"
	"slices"

	"github.com/google/uuid"

	"fivesix/internal/auth"
	"fivesix/internal/calendar"
	"fivesix/internal/engine"
	"fivesix/internal/store"
)

// Standing is one member's row on a group's leaderboard.
type Standing struct {
	store.Member
	Rank, Played, Won, Points int
}

// pointsFor gives a win 6 for the fewest possible attempts, less one for each further attempt and each hint, and at least 1.
func pointsFor(score store.Score, boards int) int {
	if !score.Won {
		return 0
	}
	return max(1, engine.StandardRulesFor(boards).MaxAttempts+1-score.Attempts-score.Hints)
}

// Leaderboard ranks a group's members by their dailies from one date to another, even those from
// before they joined. Equal points share a rank, and stand in the order of joining.
func (s *Service) Leaderboard(ctx context.Context, caller auth.Caller, id uuid.UUID, boards int, from, to calendar.Day) ([]Standing, error) {
	group, err := s.Group(ctx, caller, id)
	if err != nil {
		return nil, err
	}
	table := make([]Standing, len(group.Members))
	err = s.fairQueue.Do(ctx, caller.ClientAddr, func() error {
		scores, err := s.store.DailyScores(ctx, group.Group, boards, from, to)
		for i, member := range group.Members {
			table[i] = standingOf(member, scores[member.ID], boards)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(table, func(a, b Standing) int { return cmp.Compare(b.Points, a.Points) })
	for i := range table {
		table[i].Rank = i + 1
		if i > 0 && table[i].Points == table[i-1].Points {
			table[i].Rank = table[i-1].Rank
		}
	}
	return table, nil
}

func standingOf(member store.Member, dailies []store.DailyScore, boards int) Standing {
	standing := Standing{Member: member, Played: len(dailies)}
	for _, daily := range dailies {
		if daily.Won {
			standing.Won++
		}
		standing.Points += pointsFor(store.Score{Won: daily.Won, Attempts: int(daily.Attempts), Hints: int(daily.Hints)}, boards)
	}
	return standing
}
