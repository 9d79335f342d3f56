package hints

import (
	"context"
	"slices"
	"strings"
	"testing"
	"weak"

	"fivesix/internal/engine"
	"fivesix/internal/solver"
	"fivesix/internal/words"
)

func TestALargeBuildIsFreedBeforeTheNextBegins(t *testing.T) {
	withFixture(t, func(t *testing.T, f *fixture) {
		var lastTable weak.Pointer[[1 << 10]byte]
		f.builder.largeBytes = 1
		f.builder.newTree = func(yield solver.YieldFunc, of solver.Solver) (*solver.DecisionTree, error) {
			if lastTable.Value() != nil {
				t.Error("the last build's table is still in memory")
			}
			lastTable = weak.Make(new([1 << 10]byte))
			return solver.NewDecisionTree(yield, of)
		}
		for language := range strings.FieldsSeq("en es fr") {
			f.wantHint(hog, outsideTree(language), firstHintTime)
		}
	})
}

func TestARequestThatStopsWaitingLeavesNothingBehind(t *testing.T) {
	withFixture(t, func(t *testing.T, f *fixture) {
		flood(t, 8, func(ctx context.Context, n int) { _ = f.ask(ctx, hog, inTree("en", 2+n), hintTime) })()
		if len(f.cache.waiters) > 0 {
			t.Errorf("%d waiters are kept", len(f.cache.waiters))
		}
	})
}

func TestACorrectionRebuildsOnlyTheTreesOfItsLength(t *testing.T) {
	withFixture(t, func(t *testing.T, f *fixture) {
		f.wantHint(other, inTree("en", 6), firstHintTime)
		english := slices.Index(f.languages, f.languages.Find("en"))
		correct := func(word string, status words.Status) {
			corrected, err := f.languages[english].Corrected(nil, words.Corrections{engine.DecodeWord(word): status})
			if err != nil {
				t.Fatal(err)
			}
			f.languages[english] = corrected
		}
		correct("PLANET", words.StatusAnswer)
		f.wantHint(other, inTree("en", 6), hintTime)
		f.wantBuilt(1)
		correct("AUDIO", words.StatusBlocked)
		f.wantHint(other, inTree("en", 6), firstHintTime)
		f.wantBuilt(2)
	})
}

func TestHintsAreRightWithNoRoomForTreesOrWords(t *testing.T) {
	withFixture(t, func(t *testing.T, f *fixture) {
		f.cache.trees.maxBytes, f.cache.lists.maxBytes = 1, 1
		for language := range strings.FieldsSeq("en es en") {
			f.wantHint(hog, inTree(language, 6), firstHintTime)
		}
		f.wantBuilt(3)
		if trees, lists := f.cache.trees.values.Len(), f.cache.lists.values.Len(); trees != 1 || lists != 1 {
			t.Errorf("%d trees and %d lists are kept, want only the newest", trees, lists)
		}
	})
}

type blob int

func (b blob) Bytes() int { return int(b) }

func TestTheLeastRecentlyUsedGoUntilTheBytesFit(t *testing.T) {
	c := newSizedLRU[string, blob](10)
	c.add("a", 3)
	c.add("b", 3)
	c.add("c", 3)
	c.add("c", 4)
	c.get("a")
	c.add("d", 2)
	if kept := strings.Join(c.values.Keys(), ""); kept != "cad" || c.bytes != 9 {
		t.Errorf("it keeps %q in %d bytes", kept, c.bytes)
	}
}
