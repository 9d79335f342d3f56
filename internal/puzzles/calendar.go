package puzzles

import (
	"context"

	"github.com/google/uuid"

	"fivesix/internal/auth"
	"fivesix/internal/calendar"
	"fivesix/internal/engine"
	"fivesix/internal/store"
)

// Date is how one daily stands for the caller.
type Date struct {
	Day             calendar.Day
	Number          int
	CountsForStreak bool           // of their game or, if they have none, of one begun now
	Status          *engine.Status // nil if they have not begun it
	Attempts        int
}

// Calendar lists the playable dates from one day to another. It draws no word, and reads no
// puzzle: a date gives the id of its daily, and so the id of the caller's game.
func (s *Service) Calendar(ctx context.Context, caller auth.Caller, code *string, boards int, from, to calendar.Day) ([]Date, error) {
	language, err := s.catalog.Language(ctx, code)
	if err != nil {
		return nil, err
	}
	now := s.clock.Now()
	var dates []Date
	for day := from; day <= to; day++ {
		if s.catalog.Dailies.Playable(day, now) {
			dates = append(dates, Date{Day: day, Number: s.catalog.Dailies.Number(day), CountsForStreak: day.CountsForStreak(now)})
		}
	}
	if caller.Anonymous() {
		return dates, nil
	}

	var games []*store.Game
	err = s.listQueue.Do(ctx, caller.ClientAddr, func() (err error) {
		dailies := make([]uuid.UUID, len(dates))
		for i, date := range dates {
			dailies[i] = DailyID(language.Code, date.Day, boards)
		}
		games, err = s.gamesOf(ctx, caller, dailies)
		return err
	})
	if err != nil {
		return nil, err
	}
	for i, game := range games {
		if game != nil {
			dates[i] = Date{
				Day: game.Day, Number: dates[i].Number, CountsForStreak: game.Day.CountsForStreak(game.CreatedAt),
				Status: new(game.State.Status()), Attempts: game.State.Attempts(),
			}
		}
	}
	return dates, nil
}
