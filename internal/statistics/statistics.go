// Package statistics works out how a player has done: games played and won, and
// streaks. Nothing is counted as games end; each call reads the outcomes afresh.
package statistics

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"fivesix/internal/auth"
	"fivesix/internal/calendar"
	"fivesix/internal/catalog"
	"fivesix/internal/engine"
	"fivesix/internal/fair"
	"fivesix/internal/store"
)

// Service is safe for concurrent use.
type Service struct {
	store   store.Statistics
	catalog catalog.Catalog
	clock   calendar.Clock
	// fairQueue schedules the slow reads for players with very many games. One client gets at most one of
	// its two slots.
	fairQueue *fair.Queue
}

// New makes a Service.
func New(store store.Statistics, catalog catalog.Catalog, clock calendar.Clock) *Service {
	turns := fair.NewQueue(fair.Limits{Slots: 2, WaitersPerClient: 64, MaxWait: 3 * time.Second})
	return &Service{store: store, catalog: catalog, clock: clock, fairQueue: turns}
}

// Record is how a player has done at one kind of game.
type Record struct {
	Tally
	CurrentStreak, MaxStreak int
}

// Records are a player's statistics. Practice covers every game that is not a daily.
type Records struct{ Daily, Practice Record }

// Of gives the caller's records in one language. The zone says which date is
// today, and so whether a streak has lapsed.
func (s *Service) Of(ctx context.Context, caller auth.Caller, code *string, zone *time.Location) (Records, error) {
	language, err := s.catalog.Language(code)
	if err != nil {
		return Records{}, err
	}
	today := s.clock.Today(zone)
	outcomes, err := s.store.Outcomes(ctx, caller.ID, language.Code)
	if !errors.Is(err, store.ErrTooManyOutcomes) {
		return recordsOf(outcomes, today), err
	}
	var records Records
	err = s.fairQueue.Do(ctx, caller.ClientAddr, func() error {
		outcomes, err := s.store.AllOutcomes(ctx, caller.ID, language.Code)
		records = recordsOf(outcomes, today)
		return err
	})
	return records, err
}

func recordsOf(outcomes []store.Outcome, today calendar.Day) Records {
	var dailies, practice []store.Outcome
	for _, outcome := range outcomes {
		if outcome.Day != 0 {
			dailies = append(dailies, outcome)
		} else {
			practice = append(practice, outcome)
		}
	}
	return Records{Daily: dailyRecord(dailies, today), Practice: practiceRecord(practice)}
}

func tallyOf(outcomes []store.Outcome) Tally {
	tally := NewTally(engine.StandardRules().MaxAttempts)
	for _, outcome := range outcomes {
		tally.Add(outcome.Score, 1)
	}
	return tally
}

// practiceRecord counts wins in a row, in the order in which the games ended.
func practiceRecord(outcomes []store.Outcome) Record {
	endOf := func(o store.Outcome) int64 { return o.CreatedAt.UnixMilli() + o.Took.Milliseconds() }
	slices.SortFunc(outcomes, func(a, b store.Outcome) int { return cmp.Compare(endOf(a), endOf(b)) })

	record := Record{Tally: tallyOf(outcomes)}
	for _, outcome := range outcomes {
		record.CurrentStreak++
		if !outcome.Won {
			record.CurrentStreak = 0
		}
		record.MaxStreak = max(record.MaxStreak, record.CurrentStreak)
	}
	return record
}

// dailyRecord counts wins on consecutive dates.
func dailyRecord(outcomes []store.Outcome, today calendar.Day) Record {
	slices.SortFunc(outcomes, func(a, b store.Outcome) int { return cmp.Compare(a.Day, b.Day) })

	record := Record{Tally: tallyOf(outcomes)}
	run, previous := 0, calendar.Day(0)
	for _, outcome := range outcomes {
		if !outcome.Day.CountsForStreak(outcome.CreatedAt) {
			continue
		}
		if outcome.Day != previous+1 {
			run = 0
		}
		run, previous = run+1, outcome.Day
		if !outcome.Won {
			run, record.CurrentStreak = 0, 0
		}
		record.MaxStreak = max(record.MaxStreak, run)
		// A run is current if it reaches yesterday or later. Taking the longest such
		// run means that winning tomorrow's puzzle before today's does not cut it short.
		if outcome.Day >= today-1 {
			record.CurrentStreak = max(record.CurrentStreak, run)
		}
	}
	return record
}
