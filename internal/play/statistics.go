package play

import (
	"cmp"
	"context"
	"slices"
	"time"

	"fivesix/internal/engine"
	"fivesix/internal/store"
)

// Tally counts finished games.
type Tally struct {
	Played, Won  int
	Distribution []int // wins in one attempt, in two, and so on
}

func (t *Tally) add(score, games int) {
	t.Played += games
	if score != store.Lost && games > 0 {
		t.Won += games
		t.Distribution = append(t.Distribution, make([]int, max(0, score-len(t.Distribution)))...)
		t.Distribution[score-1] += games
	}
}

// Record is how a player has done at one kind of game.
type Record struct {
	Tally
	CurrentStreak, MaxStreak int
}

// Statistics are a player's records. Practice is whatever is not a daily.
type Statistics struct{ Daily, Practice Record }

// Statistics derives a player's records from their finished games. The zone
// says which date is today, and so whether a streak has lapsed.
func (s *Service) Statistics(ctx context.Context, player Player, code *string, zone *time.Location) (Statistics, error) {
	language, err := s.chooseLanguage(code)
	if err != nil {
		return Statistics{}, err
	}
	outcomes, err := s.Store.Outcomes(ctx, player.ID, language.Code)
	if err != nil {
		return Statistics{}, err
	}
	// Practice comes first in the order of finishing, and then dailies by date.
	slices.SortFunc(outcomes, func(a, b store.Outcome) int {
		return cmp.Or(a.Day-b.Day, cmp.Compare(finishOf(a), finishOf(b)))
	})
	dailies, _ := slices.BinarySearchFunc(outcomes, 1, func(o store.Outcome, day int) int { return o.Day - day })
	return Statistics{Daily: dailyRecord(outcomes[dailies:], s.Today(zone)), Practice: practiceRecord(outcomes[:dailies])}, nil
}

func finishOf(o store.Outcome) int64 { return o.CreatedAt.UnixMilli() + o.Took.Milliseconds() }

func recordOf(outcomes []store.Outcome) Record {
	record := Record{Tally: Tally{Distribution: make([]int, engine.StandardRules().MaxAttempts)}}
	for _, outcome := range outcomes {
		record.add(outcome.Score, 1)
	}
	return record
}

func practiceRecord(outcomes []store.Outcome) Record {
	record := recordOf(outcomes)
	for _, outcome := range outcomes {
		if record.CurrentStreak++; outcome.Score == store.Lost {
			record.CurrentStreak = 0
		}
		record.MaxStreak = max(record.MaxStreak, record.CurrentStreak)
	}
	return record
}

func dailyRecord(outcomes []store.Outcome, today Day) Record {
	record := recordOf(outcomes)
	run, previous := 0, Day(0)
	for _, outcome := range outcomes {
		day := Day(outcome.Day)
		if firstOpen, _ := openDays(outcome.CreatedAt); day < firstOpen {
			continue // begun in the archive, so it neither mends a streak nor ends one
		}
		if day != previous+1 {
			run = 0
		}
		if run, previous = run+1, day; outcome.Score == store.Lost {
			run, record.CurrentStreak = 0, 0
		}
		record.MaxStreak = max(record.MaxStreak, run)
		// A run is alive if it reaches yesterday. Winning tomorrow's puzzle
		// early, with today's still to play, does not cut it short.
		if day >= today-1 {
			record.CurrentStreak = max(record.CurrentStreak, run)
		}
	}
	return record
}
