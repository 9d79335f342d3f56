// Package schedule lets the operator choose the dailies' words, and see how each day went.
// It is the one place where a secret is shown before its day, so only the operator's
// routes may use it.
package schedule

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/google/uuid"

	"fivesix/internal/apperr"
	"fivesix/internal/calendar"
	"fivesix/internal/catalog"
	"fivesix/internal/engine"
	"fivesix/internal/lists"
	"fivesix/internal/puzzles"
	"fivesix/internal/store"
	"fivesix/internal/usertext"
	"fivesix/internal/words"
)

// maxDaysAhead is how many days ahead a word can be set, which is about ten years.
const maxDaysAhead = 3660

// ErrInPlay means that a change would give later players another word than earlier ones had.
var ErrInPlay = apperr.Conflict("puzzle_in_play", "someone has begun that daily; set replace to true to change it for those who have not")

var errWordTaken = apperr.Conflict("word_taken", "that day's daily of another number of boards has the same word, and would give it away")

// Store is what the Service needs of a backend.
type Store interface {
	store.Schedule
	store.DrawReader
	store.Edits
}

// Service is safe for concurrent use.
type Service struct {
	store   Store
	puzzles *puzzles.Service
	library *lists.Library
	catalog catalog.Catalog
	clock   calendar.Clock
}

// New makes a Service.
func New(store Store, puzzles *puzzles.Service, library *lists.Library, catalog catalog.Catalog, clock calendar.Clock) *Service {
	return &Service{store: store, puzzles: puzzles, library: library, catalog: catalog, clock: clock}
}

// Entry is one date of a language's schedule.
type Entry struct {
	Day       calendar.Day
	Number    int
	Secrets   []engine.Word // nil until they are set or drawn
	Scheduled bool          // the operator chose it
	Void      bool
	Details
	Replaced []store.Draw // the earlier words that someone began
	store.Turnout
}

// Details are what a daily has beside its word.
type Details struct {
	Clue, Note, Link string
	NoHints          bool
}

// Played counts the games that are over.
func (e Entry) Played() int { return e.Won + e.Lost }

// Entries lists the dates from one day to another, less any before the first daily. It draws no word.
func (s *Service) Entries(ctx context.Context, code *string, boards int, from, to calendar.Day) ([]Entry, error) {
	language, err := s.catalog.Offered(code)
	if err != nil {
		return nil, err
	}
	return s.entries(ctx, language, boards, max(from, s.catalog.Dailies.First()), to)
}

func (s *Service) entries(ctx context.Context, language *words.Language, boards int, from, to calendar.Day) ([]Entry, error) {
	var entries []Entry
	for day := from; day <= to; day++ {
		void := slices.Contains(s.library.VoidDays(language.Code), day)
		entries = append(entries, Entry{Day: day, Number: s.catalog.Dailies.Number(day), Void: void, Details: Details{NoHints: language.NoHints}})
	}
	draws, err := s.store.Draws(ctx, language.Code)
	if err != nil {
		return nil, err
	}
	var withWords []*Entry
	var ids []uuid.UUID
	for _, draw := range draws {
		if draw.Day < from || to < draw.Day || len(draw.Secrets) != boards {
			continue
		}
		entry, id := &entries[draw.Day-from], puzzles.DailyID(language.Code, draw.Day, boards)
		if draw.ReplacedAfter > 0 {
			entry.Replaced = append(entry.Replaced, draw)
			continue
		}
		daily, err := s.store.Puzzle(ctx, id)
		if errors.Is(err, store.ErrNotFound) {
			continue // it has just been cleared
		} else if err != nil {
			return nil, err
		}
		entry.Secrets, entry.Scheduled = daily.InitialState.Secrets(), daily.Chosen
		entry.Details = Details{Clue: daily.Clue, Note: daily.Note, Link: daily.Link, NoHints: daily.NoHints}
		withWords, ids = append(withWords, entry), append(ids, id)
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
	Boards   int
	// Replace allows the change even if games have begun. They keep their word, and still count.
	Replace bool
}

// Set gives a date its word. With the dictionary, the word must be an accepted guess.
// Without it, the word and that day's guesses may be any letters.
// A game has its own copy of its secret, so those that have begun do not change.
func (s *Service) Set(ctx context.Context, change Change, secrets []string, dictionary bool, details Details) (Entry, error) {
	language, _, err := s.entryToChange(ctx, change)
	if err != nil {
		return Entry{}, err
	}
	start, err := catalog.NewDailyGame(language, dictionary, secrets...)
	if err != nil {
		return Entry{}, err
	}
	daily := puzzles.NewDaily(language, change.Day, start)
	daily.Chosen, daily.NoHints = true, daily.NoHints || details.NoHints
	if change.Boards == 1 {
		details.Clue = cmp.Or(details.Clue, language.Clue(start.Secret()))
	}
	if daily.Clue, err = catalog.CleanClue(language, details.Clue, start.Secrets()); err != nil {
		return Entry{}, err
	}
	if daily.Note, err = usertext.Note(details.Note); err != nil {
		return Entry{}, err
	}
	if daily.Link, err = usertext.Link(details.Link); err != nil {
		return Entry{}, err
	}
	if err := s.freeWords(ctx, language, daily); err != nil {
		return Entry{}, err
	}
	turnout, err := s.replace(ctx, daily, change)
	if err != nil {
		return Entry{}, err
	}
	_, entry, err := s.entryToChange(ctx, change)
	entry.Turnout = turnout // as it was at the change, and so of the games that have an earlier word
	return entry, err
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
		return true, s.store.DeleteDaily(ctx, puzzles.DailyID(language.Code, change.Day, change.Boards))
	}
	// Redraw a playable date in place and do not delete it: players may hold its id, and it may have results.
	daily, err := s.puzzles.DrawDaily(ctx, language, change.Day, change.Boards)
	if err != nil {
		return false, err
	}
	daily.Round = 0
	_, err = s.replace(ctx, daily, change)
	return true, err
}

// freeWords draws afresh any other daily of the day that has one of these words, unless it was chosen or has been begun.
func (s *Service) freeWords(ctx context.Context, language *words.Language, daily store.Puzzle) error {
	draws, err := s.store.Draws(ctx, language.Code)
	secrets := daily.InitialState.Secrets()
	for _, other := range draws {
		isOther := other.Day == daily.Day && len(other.Secrets) != len(secrets)
		if !isOther || !slices.ContainsFunc(other.Secrets, func(word engine.Word) bool { return slices.Contains(secrets, word) }) {
			continue
		}
		if other.Chosen || other.ReplacedAfter > 0 {
			return errWordTaken
		}
		redrawn, err := s.puzzles.DrawDaily(ctx, language, daily.Day, len(other.Secrets), secrets...)
		if redrawn.Round = 0; err == nil {
			_, err = s.store.ReplaceDaily(ctx, redrawn, false)
		}
		if errors.Is(err, store.ErrConflict) || errors.Is(err, catalog.ErrTooFewWords) {
			return errWordTaken
		} else if err != nil {
			return err
		}
	}
	return err
}

func (s *Service) replace(ctx context.Context, daily store.Puzzle, change Change) (store.Turnout, error) {
	turnout, err := s.store.ReplaceDaily(ctx, daily, change.Replace)
	if errors.Is(err, store.ErrWordTaken) {
		err = errWordTaken
	} else if errors.Is(err, store.ErrConflict) {
		err = ErrInPlay
	}
	return turnout, err
}

// SetVoid makes a date break no streak, or count again. It may be any date that has had a daily, or may be given one.
func (s *Service) SetVoid(ctx context.Context, code string, day calendar.Day, void bool) error {
	language, err := s.catalog.Offered(&code)
	if err != nil {
		return err
	}
	if err := s.checkDay(day); err != nil {
		return err
	}
	if err := s.store.SetVoid(ctx, store.VoidDay{Language: strings.ToLower(language.Code), Day: day}, void); err != nil {
		return err
	}
	return s.library.Refresh(ctx)
}

// Audience counts each day's players, from one day to another.
func (s *Service) Audience(ctx context.Context, code *string, from, to calendar.Day) ([]store.Audience, error) {
	language, err := s.catalog.Offered(code)
	if err != nil {
		return nil, err
	}
	return s.store.Audience(ctx, language.Code, from, to)
}

func (s *Service) checkDay(day calendar.Day) error {
	switch _, lastOpen := calendar.OpenDays(s.clock.Now()); {
	case day < s.catalog.Dailies.First():
		return apperr.InvalidField("date", "must not be before the first daily, %s", s.catalog.Dailies.First())
	case day > lastOpen+maxDaysAhead:
		return apperr.InvalidField("date", "must be at most %d days ahead", maxDaysAhead)
	}
	return nil
}

func (s *Service) entryToChange(ctx context.Context, change Change) (*words.Language, Entry, error) {
	language, err := s.catalog.Offered(&change.Language)
	if err != nil {
		return nil, Entry{}, err
	}
	if err := s.checkDay(change.Day); err != nil {
		return nil, Entry{}, err
	}
	now := s.clock.Now()
	if _, lastOpen := calendar.OpenDays(now); change.Day <= lastOpen && !s.catalog.Dailies.Playable(change.Day, now) {
		return nil, Entry{}, apperr.InvalidField("date", "has left the archive, so nobody can play it")
	}
	entries, err := s.entries(ctx, language, change.Boards, change.Day, change.Day)
	if err != nil {
		return nil, Entry{}, err
	}
	return language, entries[0], nil
}
