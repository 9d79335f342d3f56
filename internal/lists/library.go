// Package lists has the word lists that are stored, and the operator's corrections. Its Library is what
// games are played from, and its Service makes the changes.
package lists

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/singleflight"

	"fivesix/internal/calendar"
	"fivesix/internal/names"
	"fivesix/internal/store"
	"fivesix/internal/words"
)

// pollInterval is how long another replica's change can go unseen.
const pollInterval = time.Second

// LibraryStore is what the Library needs of a backend.
type LibraryStore interface {
	store.Lists
	store.Edits
}

// Library implements catalog.Library. It is safe for concurrent use.
type Library struct {
	store         LibraryStore
	configured    words.LanguageSet
	names         *names.Policy
	noPlayerLists bool
	clock         calendar.Clock

	current    atomic.Pointer[snapshot]
	refreshing sync.Mutex

	cached *lru.Cache[string, *playerList]
	loads  singleflight.Group // by code
}

// snapshot is the operator's edits at one revision. It never changes once it is current.
type snapshot struct {
	revision int
	offered  words.LanguageSet
	bases    words.LanguageSet // that a list may extend
	voidDays map[string][]calendar.Day

	// A language that has not changed stays the same value in the next snapshot, so the solver keeps its tables.
	corrections map[string]words.Corrections
	corrected   map[*words.Language]*words.Language
	built       map[string]builtList
}

// builtList is a stored list, made playable. Its language is nil if that cannot be done, as when its base is no longer served.
type builtList struct {
	language  *words.Language
	record    store.List
	builtUpon *words.Language
}

// NewLibrary has only the configured languages until it is refreshed.
func NewLibrary(store LibraryStore, configured words.LanguageSet, names *names.Policy, noPlayerLists bool, clock calendar.Clock) *Library {
	l := &Library{store: store, configured: configured, names: names, noPlayerLists: noPlayerLists, clock: clock}
	l.cached, _ = lru.New[string, *playerList](maxCachedLists) // fails only on a size below 1
	l.current.Store(l.withCorrections(&snapshot{}, nil))
	return l
}

// Offered implements catalog.Library.
func (l *Library) Offered() words.LanguageSet { return l.current.Load().offered }

// VoidDays are a language's dailies that break no streak, earliest first. The caller must not change them.
func (l *Library) VoidDays(code string) []calendar.Day {
	return l.current.Load().voidDays[strings.ToLower(code)]
}

// Watch keeps the library up to date with other replicas, until the context ends.
func (l *Library) Watch(ctx context.Context, log *slog.Logger) {
	for failing := false; ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(pollInterval):
		}
		l.forgetIdleLists()
		err := l.Refresh(ctx)
		if err != nil && !failing && ctx.Err() == nil {
			log.Warn("the operator's lists and corrections could not be read, so the last ones stay in use", "error", err)
		}
		failing = err != nil
	}
}

// Refresh reads the operator's edits, if they have changed.
func (l *Library) Refresh(ctx context.Context) error {
	l.refreshing.Lock()
	defer l.refreshing.Unlock()
	// The revision is read first, so that a change made meanwhile is read again next time.
	before := l.current.Load()
	revision, err := l.store.Revision(ctx)
	if err != nil || revision == before.revision {
		return err
	}
	corrections, err := l.store.Corrections(ctx)
	if err != nil {
		return err
	}
	voidDays, err := l.store.VoidDays(ctx)
	if err != nil {
		return err
	}
	next := l.withCorrections(before, corrections)
	next.revision = revision
	for _, void := range voidDays {
		next.voidDays[void.Language] = append(next.voidDays[void.Language], void.Day)
	}
	if err := l.addOperatorLists(ctx, next, before); err != nil {
		return err
	}
	l.current.Store(next)
	l.names.Block(blockedIn(corrections))
	return nil
}

func blockedIn(corrections []store.Correction) (blocked []string) {
	for _, each := range corrections {
		if words.Status(each.Status) == words.StatusBlocked {
			blocked = append(blocked, each.Word.String())
		}
	}
	return blocked
}

func (l *Library) withCorrections(before *snapshot, corrections []store.Correction) *snapshot {
	next := &snapshot{
		voidDays: map[string][]calendar.Day{}, corrections: map[string]words.Corrections{},
		corrected: map[*words.Language]*words.Language{}, built: map[string]builtList{},
	}
	for _, each := range corrections {
		if next.corrections[each.Language] == nil {
			next.corrections[each.Language] = words.Corrections{}
		}
		next.corrections[each.Language][each.Word] = words.Status(each.Status)
	}
	for _, language := range l.configured {
		next.offered = append(next.offered, next.correct(language, before))
	}
	next.bases = slices.Clone(next.offered)
	builtIn, _ := words.BuiltIn() // the server has not started if this fails
	for _, language := range builtIn {
		next.bases = append(next.bases, next.correct(language, before))
	}
	return next
}

// correct applies a configured language's corrections, and those of the languages that it extends.
func (s *snapshot) correct(language *words.Language, before *snapshot) *words.Language {
	if language == nil {
		return nil
	}
	return s.correctUpon(s.correct(language.Base(), before), language, before)
}

func (s *snapshot) correctUpon(base, language *words.Language, before *snapshot) *words.Language {
	corrections := s.corrections[strings.ToLower(language.Code)]
	for _, known := range []*words.Language{s.corrected[language], before.corrected[language]} {
		if known != nil && known.Base() == base && maps.Equal(known.Corrections(), corrections) {
			s.corrected[language] = known
			return known
		}
	}
	corrected, err := language.Corrected(base, corrections)
	if err != nil {
		corrected = language // its file now has only words that were corrected away
	}
	s.corrected[language] = corrected
	return corrected
}

func (l *Library) addOperatorLists(ctx context.Context, next, before *snapshot) error {
	records, err := l.store.ListsBy(ctx, uuid.Nil)
	if err != nil {
		return err
	}
	for _, record := range records {
		list, err := l.build(ctx, next, record, before.built[record.Code])
		if err != nil {
			return err
		}
		next.built[record.Code] = list
		if list.language != nil && next.offered.Find(record.Code) == nil {
			next.offered = append(next.offered, next.correctUpon(list.builtUpon, list.language, before))
		}
	}
	return nil
}

// build makes a stored list playable, unless the earlier build is still right.
func (l *Library) build(ctx context.Context, edits *snapshot, record store.List, earlier builtList) (builtList, error) {
	if earlier.record == record && earlier.builtUpon == edits.bases.Find(record.Extends) {
		return earlier, nil
	}
	record, stored, err := l.store.ListWithWords(ctx, record.Code)
	if errors.Is(err, store.ErrNotFound) {
		return builtList{}, nil
	} else if err != nil {
		return builtList{}, err
	}
	list := builtList{record: record, builtUpon: edits.bases.Find(record.Extends)}
	if list.builtUpon == nil && record.Extends != "" {
		return list, nil
	}
	rows := make([]words.Row, len(stored))
	for i, word := range stored {
		rows[i] = words.Row{Word: word.Spelling, Details: words.Details{Clue: word.Clue}}
	}
	built, _ := draftOf(record, list.builtUpon, rows).Build() // a failure leaves the language nil
	list.language = built.Language
	return list, nil
}

func draftOf(record store.List, base *words.Language, rows []words.Row) words.Draft {
	return words.Draft{
		Code: record.Code, Name: record.Name, Base: base, Settings: record.Settings,
		NoHints: record.NoHints, Private: store.IsPlayerList(record.Code), Rows: rows,
	}
}
