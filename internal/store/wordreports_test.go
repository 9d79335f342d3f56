package store_test

import (
	"testing"
	"time"

	"fivesix/internal/engine"
	"fivesix/internal/store"
	. "fivesix/internal/store/storetest"
)

func wordCountsAreBounded(t *testing.T, s store.Backend) {
	reported := store.WordCounts{Word: engine.DecodeWord("YEETS"), Missing: 1}
	common := store.WordCounts{Word: engine.DecodeWord("ZORBS"), Refusals: 9}
	older, newer := store.WordCounts{Word: engine.DecodeWord("AAAAA"), Refusals: 1}, store.WordCounts{Word: engine.DecodeWord("BBBBB"), Refusals: 1}
	Want(t, s.AddWordCounts(t.Context(), "fr", []store.WordCounts{older}, Start, 3), nil)
	for i, counts := range []store.WordCounts{reported, common, older, newer} {
		Want(t, s.AddWordCounts(t.Context(), "en", []store.WordCounts{counts}, Start.Add(time.Duration(i)*time.Second), 3), nil)
	}
	wantList(t, must(s.WordCounts(t.Context(), "en", 10)), reported, common, newer)
	wantList(t, must(s.WordCounts(t.Context(), "fr", 10)), older)
}
