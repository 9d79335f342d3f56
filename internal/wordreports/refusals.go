package wordreports

import (
	"context"
	"errors"
	"net/netip"
	"slices"
	"strings"
	"time"

	"fivesix/internal/engine"
	"fivesix/internal/store"
)

// Refusals are counted in memory, so that no guess waits for the store. Between two saves, only so many different
// words are counted, and no client may bring more than its share of them.
const (
	flushInterval     = 15 * time.Second
	maxUnsavedWords   = 1000
	maxWordsPerClient = 100
)

type tally struct {
	refusals   map[refusedWord]int
	introduced map[netip.Addr]int
}

type refusedWord struct {
	language string
	word     engine.Word
}

func newTally() tally { return tally{map[refusedWord]int{}, map[netip.Addr]int{}} }

// CountRefusal notes a guess that was not in its language's list.
func (s *Service) CountRefusal(client netip.Addr, language string, word engine.Word) {
	s.mu.Lock()
	defer s.mu.Unlock()
	key := refusedWord{language, word}
	if s.unsaved.refusals[key] == 0 {
		if len(s.unsaved.refusals) == maxUnsavedWords || s.unsaved.introduced[client] == maxWordsPerClient {
			return
		}
		s.unsaved.introduced[client]++
	}
	s.unsaved.refusals[key]++
}

// Flush saves the refusals that have been counted. If that fails they are dropped, as a retry might count them twice.
func (s *Service) Flush(ctx context.Context) (err error) {
	s.mu.Lock()
	refusals := s.unsaved.refusals
	s.unsaved = newTally()
	s.mu.Unlock()

	byLanguage := map[string][]store.WordCounts{}
	for key, count := range refusals {
		language := strings.ToLower(key.language)
		byLanguage[language] = append(byLanguage[language], store.WordCounts{Word: key.word, Refusals: count})
	}
	for language, counts := range byLanguage {
		// Replicas then lock rows in the same order.
		slices.SortFunc(counts, func(a, b store.WordCounts) int { return a.Word.Compare(b.Word) })
		err = errors.Join(err, s.store.AddWordCounts(ctx, language, counts, s.clock.Now(), maxKept))
	}
	return err
}

// KeepFlushing saves the refusals now and then, until the context ends. They are a sample, so a
// failure is not worth a line in the log beside those of the outage.
func (s *Service) KeepFlushing(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(flushInterval):
			_ = s.Flush(ctx)
		}
	}
}
