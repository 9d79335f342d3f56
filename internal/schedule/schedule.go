// Package schedule lets the operator choose the dailies' words, and see how each day went.
// It is the one place where a secret is shown before its day, so only the operator's
// routes may use it.
package schedule

import (
	"context"

	"github.com/google/uuid"

	"fivesix/internal/apperr"
	"fivesix/internal/calendar"
	"fivesix/internal/catalog"
	"fivesix/internal/puzzles"
	"fivesix/internal/store"
	"fivesix/internal/words"
)

// maxDaysAhead is how many days ahead a word can be set, which is about ten years.
const maxDaysAhead = 3660

// ErrInPlay means that a change would give later players another word than earlier ones had.
var ErrInPlay = apperr.Conflict("puzzle_in_play", "someone has begun that daily; set replace to true to change it for those who have not")

// Store is what the Service needs of a backend.
type Store interface {
	store.Schedule
	store.DrawReader
}

// Service is safe for concurrent use.
type Service struct {
	store   Store
	puzzles *puzzles.Service
	catalog catalog.Catalog
	clock   calendar.Clock
}

// New makes a Service.
func New(store Store, puzzles *puzzles.Service, catalog catalog.Catalog, clock calendar.Clock) *Service {
	return &Service{store: store, puzzles: puzzles, catalog: catalog, clock: clock}
}

// Entry is one date of a language's schedule.
type Entry struct {
	Day       calendar.Day
	Number    int
	Secret    string // empty until it is set or drawn
	Scheduled bool   // the operator chose it
	store.Turnout
}

// Begun counts the games, whether or not they are over.
func (e Entry) Begun() int { return e.InPlay + e.Played() }

// Played counts the games that are over.
func (e Entry) Played() int { return e.Won + e.Lost }

// Entries lists the dates from one day to another, less any before the first daily. It draws no word.
func (s *Service) Entries(ctx context.Context, code *string, from, to calendar.Day) ([]Entry, error) {
	language, err := s.catalog.Language(code)
	if err != nil {
		return nil, err
	}
	return s.entries(ctx, language, max(from, s.catalog.Dailies.First()), to)
}

func (s *Service) entries(ctx context.Context, language *words.Language, from, to calendar.Day) ([]Entry, error) {
	var entries []Entry
	for day := from; day <= to; day++ {
		entries = append(entries, Entry{Day: day, Number: s.catalog.Dailies.Number(day)})
	}
	draws, err := s.store.Draws(ctx, language.Code)
	if err != nil {
		return nil, err
	}
	var withWords []*Entry
	var ids []uuid.UUID
	for _, draw := range draws {
		if from <= draw.Day && draw.Day <= to {
			entry := &entries[draw.Day-from]
			entry.Secret, entry.Scheduled = draw.Secret.String(), draw.Chosen
			withWords, ids = append(withWords, entry), append(ids, puzzles.DailyID(language.Code, draw.Day))
		}
	}
	turnouts, err := s.store.Turnouts(ctx, ids)
	for i, turnout := range turnouts {
		withWords[i].Turnout = turnout
	}
	return entries, err
}

// Change is what the operator asks for one date.
type Change struct {
	Language string
	Day      calendar.Day
	// Replace allows the change even if games have begun. They keep their word, and still count.
	Replace bool
}

// Set gives a date its word. With the dictionary, the word must be an accepted guess.
// Without it, the word and that day's guesses may be any letters.
// A game has its own copy of its secret, so those that have begun do not change.
func (s *Service) Set(ctx context.Context, change Change, secret string, dictionary bool) (Entry, error) {
	language, entry, err := s.entryToChange(ctx, change)
	if err != nil {
		return Entry{}, err
	}
	start, err := catalog.NewDailyGame(language, secret, dictionary)
	if err != nil {
		return Entry{}, err
	}
	// Setting the word that the day has already spoils nobody's game, and may be a retry.
	if start.Secret().String() != entry.Secret && entry.Begun() > 0 && !change.Replace {
		return Entry{}, ErrInPlay
	}
	daily := puzzles.NewDaily(language, change.Day, start)
	daily.Chosen = true
	entry.Secret, entry.Scheduled = start.Secret().String(), true
	return entry, s.store.ReplaceDaily(ctx, daily)
}

// Clear takes the operator's word from a date, which goes back to a drawn one. A word
// that was drawn stays, so that a repeat of the request changes nothing.
func (s *Service) Clear(ctx context.Context, change Change) (changed bool, _ error) {
	language, entry, err := s.entryToChange(ctx, change)
	switch {
	case err != nil:
		return false, err
	case entry.Begun() > 0 && !change.Replace:
		return false, ErrInPlay
	case !entry.Scheduled:
		return false, nil
	case !s.catalog.Dailies.Playable(change.Day, s.clock.Now()):
		return true, s.store.DeleteDaily(ctx, puzzles.DailyID(language.Code, change.Day))
	}
	// Redraw a playable date in place and do not delete it: players may hold its id, and it may have results.
	daily, err := s.puzzles.DrawDaily(ctx, language, change.Day)
	if err != nil {
		return false, err
	}
	daily.Round = 0
	return true, s.store.ReplaceDaily(ctx, daily)
}

func (s *Service) entryToChange(ctx context.Context, change Change) (*words.Language, Entry, error) {
	language, err := s.catalog.Language(&change.Language)
	if err != nil {
		return nil, Entry{}, err
	}
	now := s.clock.Now()
	_, lastOpen := calendar.OpenDays(now)
	switch day := change.Day; {
	case day < s.catalog.Dailies.First():
		return nil, Entry{}, apperr.InvalidField("date", "must not be before the first daily, %s", s.catalog.Dailies.First())
	case day > lastOpen+maxDaysAhead:
		return nil, Entry{}, apperr.InvalidField("date", "must be at most %d days ahead", maxDaysAhead)
	case day <= lastOpen && !s.catalog.Dailies.Playable(day, now):
		return nil, Entry{}, apperr.InvalidField("date", "has left the archive, so nobody can play it")
	}
	entries, err := s.entries(ctx, language, change.Day, change.Day)
	if err != nil {
		return nil, Entry{}, err
	}
	return language, entries[0], nil
}
