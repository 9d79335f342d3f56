// Package wordreports tells the editor which words players report, and which guesses are refused most. It names no player.
package wordreports

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"

	"fivesix/internal/apperr"
	"fivesix/internal/auth"
	"fivesix/internal/calendar"
	"fivesix/internal/catalog"
	"fivesix/internal/store"
	"fivesix/internal/words"
)

// The limits for each language.
const (
	maxKept  = 2000
	maxShown = 500
)

// The reasons for a report.
const (
	Missing      = "missing"
	Unfit        = "unfit"
	WrongMeaning = "wrong_meaning"
)

// Service is safe for concurrent use.
type Service struct {
	store   store.WordReports
	catalog catalog.Catalog
	clock   calendar.Clock

	mu      sync.Mutex
	unsaved tally
}

// New makes a Service.
func New(store store.WordReports, catalog catalog.Catalog, clock calendar.Clock) *Service {
	return &Service{store: store, catalog: catalog, clock: clock, unsaved: newTally()}
}

// Report counts a player's report. One about a player's list goes to the language that it extends, which the editor can correct.
func (s *Service) Report(ctx context.Context, caller auth.Caller, code *string, typed, reason string) error {
	language, err := s.catalog.Language(ctx, code)
	if err != nil {
		return err
	}
	if language.Private {
		language = language.Base()
	}
	word, err := language.ParseAnyLength(strings.TrimSpace(typed))
	if err != nil {
		return apperr.InvalidField("word", "is not a word of that language: %v", err)
	}
	if err := caller.SpendCreation(); err != nil {
		return err
	}
	counts := store.WordCounts{Word: word}
	*map[string]*int{Missing: &counts.Missing, Unfit: &counts.Unfit, WrongMeaning: &counts.WrongMeaning}[reason] = 1
	return s.store.AddWordCounts(ctx, strings.ToLower(language.Code), []store.WordCounts{counts}, s.clock.Now(), maxKept)
}

// Entry is a word that awaits the editor.
type Entry struct {
	store.WordCounts
	Status words.Status
}

// Entries lists a language's reported words and its most refused guesses, commonest first.
func (s *Service) Entries(ctx context.Context, code *string) ([]Entry, error) {
	language, err := s.catalog.Offered(code)
	if err != nil {
		return nil, err
	}
	if err := s.Flush(ctx); err != nil {
		return nil, err
	}
	all, err := s.store.WordCounts(ctx, strings.ToLower(language.Code), maxShown)
	var entries []Entry
	for _, counts := range all {
		// Refusals that another replica saves late must not bring back a word that has been accepted.
		if entry := (Entry{counts, language.StatusOf(counts.Word)}); entry.Status == "" || counts.Reports() > 0 {
			entries = append(entries, entry)
		}
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return cmp.Compare(b.Reports()+b.Refusals, a.Reports()+a.Refusals) })
	return entries, err
}

// Dismiss settles a word with no change to its language.
func (s *Service) Dismiss(ctx context.Context, code, typed string) error {
	language, word, err := s.catalog.OfferedWord(code, typed)
	if err != nil {
		return err
	}
	return s.store.DismissWord(ctx, strings.ToLower(language.Code), word)
}
