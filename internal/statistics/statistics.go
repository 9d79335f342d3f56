// Package statistics works out how a player has done: games played and won, and
// streaks. Nothing is counted as games end; each call reads the outcomes afresh.
package statistics

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"fivesix/internal/auth"
	"fivesix/internal/calendar"
	"fivesix/internal/catalog"
	"fivesix/internal/engine"
	"fivesix/internal/fair"
	"fivesix/internal/store"
)

// VoidDays gives a language's dailies that break no streak, earliest first.
type VoidDays func(language string) []calendar.Day

// Service is safe for concurrent use.
type Service struct {
	store    store.Statistics
	catalog  catalog.Catalog
	voidDays VoidDays
	clock    calendar.Clock
	// fairQueue schedules the slow reads for players with very many games. One client gets at most one of
	// its two slots.
	fairQueue *fair.Queue
}

// New makes a Service.
func New(store store.Statistics, catalog catalog.Catalog, voidDays VoidDays, clock calendar.Clock) *Service {
	turns := fair.NewQueue(fair.Limits{Slots: 2, WaitersPerClient: 64, MaxWait: 3 * time.Second})
	return &Service{store: store, catalog: catalog, voidDays: voidDays, clock: clock, fairQueue: turns}
}

// Record is how a player has done at one kind of game.
type Record struct {
	Tally
	CurrentStreak, MaxStreak int
}

// Records are a player's statistics. Practice covers every game that is not a daily.
type Records struct{ Daily, Practice Record }

// Of gives the caller's records in one language, for one number of boards. The zone says which date is
// today, and so whether a streak has lapsed.
func (s *Service) Of(ctx context.Context, caller auth.Caller, code *string, boards int, zone *time.Location) (Records, error) {
	language, err := s.catalog.Language(ctx, code)
	if err != nil {
		return Records{}, err
	}
	var records Records
	err = s.withOutcomes(ctx, caller, language.Code, boards, func(outcomes []store.Outcome) {
		records = recordsOf(outcomes, boards, s.voidDays(language.Code), s.clock.Today(zone))
	})
	return records, err
}

// LanguageRecords are a player's statistics in one language.
type LanguageRecords struct {
	Language string
	Records
}

// ByLanguage is Of for every language in which the caller has a result, in the order of their codes.
func (s *Service) ByLanguage(ctx context.Context, caller auth.Caller, boards int, zone *time.Location) ([]LanguageRecords, error) {
	var all []LanguageRecords
	today := s.clock.Today(zone)
	err := s.withOutcomes(ctx, caller, store.EveryLanguage, boards, func(outcomes []store.Outcome) {
		byCode := map[string][]store.Outcome{}
		for _, outcome := range outcomes {
			byCode[outcome.Language] = append(byCode[outcome.Language], outcome)
		}
		for _, code := range slices.Sorted(maps.Keys(byCode)) {
			all = append(all, LanguageRecords{Language: s.catalog.CurrentCode(code), Records: recordsOf(byCode[code], boards, s.voidDays(code), today)})
		}
	})
	return all, err
}

// withOutcomes passes the caller's outcomes to use. A long history is both read and used within its turn in the queue.
func (s *Service) withOutcomes(ctx context.Context, caller auth.Caller, language string, boards int, use func([]store.Outcome)) error {
	isOther := func(outcome store.Outcome) bool { return outcome.Boards != boards }
	outcomes, err := s.store.Outcomes(ctx, caller.ID, language)
	if !errors.Is(err, store.ErrTooManyOutcomes) {
		use(slices.DeleteFunc(outcomes, isOther))
		return err
	}
	return s.fairQueue.Do(ctx, caller.ClientAddr, func() error {
		outcomes, err := s.store.AllOutcomes(ctx, caller.ID, language)
		use(slices.DeleteFunc(outcomes, isOther))
		return err
	})
}

func recordsOf(outcomes []store.Outcome, boards int, void []calendar.Day, today calendar.Day) Records {
	var dailies, practice []store.Outcome
	for _, outcome := range outcomes {
		if outcome.Day != 0 {
			dailies = append(dailies, outcome)
		} else {
			practice = append(practice, outcome)
		}
	}
	records := Records{Daily: dailyRecord(dailies, void, today), Practice: practiceRecord(practice)}
	records.Daily.Tally, records.Practice.Tally = tallyOf(dailies, boards), tallyOf(practice, boards)
	return records
}

func tallyOf(outcomes []store.Outcome, boards int) Tally {
	tally := NewTally(engine.StandardRulesFor(boards).MaxAttempts)
	for _, outcome := range outcomes {
		tally.Add(outcome.Score, 1)
	}
	return tally
}

// practiceRecord counts wins in a row, in the order in which the games ended.
func practiceRecord(outcomes []store.Outcome) Record {
	endOf := func(o store.Outcome) int64 { return o.CreatedAt.UnixMilli() + o.Took.Milliseconds() }
	slices.SortFunc(outcomes, func(a, b store.Outcome) int { return cmp.Compare(endOf(a), endOf(b)) })

	var record Record
	for _, outcome := range outcomes {
		record.CurrentStreak++
		if !outcome.Won {
			record.CurrentStreak = 0
		}
		record.MaxStreak = max(record.MaxStreak, record.CurrentStreak)
	}
	return record
}

// dailyRecord counts wins on consecutive dates. A win on a void day counts too, but a loss or a miss there is passed over.
func dailyRecord(outcomes []store.Outcome, void []calendar.Day, today calendar.Day) Record {
	isVoid := func(day calendar.Day) bool {
		_, found := slices.BinarySearch(void, day)
		return found
	}
	// nextDue is the first day after this one that must be won.
	nextDue := func(day calendar.Day) calendar.Day {
		for day++; isVoid(day); day++ {
		}
		return day
	}
	slices.SortFunc(outcomes, func(a, b store.Outcome) int { return cmp.Compare(a.Day, b.Day) })

	var record Record
	run, previous := 0, calendar.Day(0)
	for _, outcome := range outcomes {
		if !outcome.Day.CountsForStreak(outcome.CreatedAt) || !outcome.Won && isVoid(outcome.Day) {
			continue
		}
		if outcome.Day > nextDue(previous) {
			run = 0
		}
		run, previous = run+1, outcome.Day
		if !outcome.Won {
			run, record.CurrentStreak = 0, 0
		}
		record.MaxStreak = max(record.MaxStreak, run)
		// A run is current if no day that was due has passed. Taking the longest such
		// run means that winning tomorrow's puzzle before today's does not cut it short.
		if nextDue(outcome.Day) >= today {
			record.CurrentStreak = max(record.CurrentStreak, run)
		}
	}
	return record
}
