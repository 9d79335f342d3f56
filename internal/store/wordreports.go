package store

import (
	"context"
	"time"

	"fivesix/internal/engine"
)

// WordCounts are how often players have reported a word, by their reason, and had it refused. They name no player.
type WordCounts struct {
	Word                                   engine.Word
	Missing, Unfit, WrongMeaning, Refusals int
}

// Reports is the sum of the three kinds.
func (c WordCounts) Reports() int { return c.Missing + c.Unfit + c.WrongMeaning }

// WordReports keeps each language's counts, by its code in lower case. Words rank by whether they were
// reported, then by their counts, and then by how lately those rose.
type WordReports interface {
	// AddWordCounts adds to the counts, and keeps about as many words as most, which are the first in rank.
	AddWordCounts(ctx context.Context, language string, counts []WordCounts, now time.Time, most int) error

	// WordCounts returns up to limit of the words that are first in rank, less those that are dismissed.
	WordCounts(ctx context.Context, language string, limit int) ([]WordCounts, error)

	// DismissWord forgets a word's reports, and hides its refusals until it is reported again.
	DismissWord(ctx context.Context, language string, word engine.Word) error
}
