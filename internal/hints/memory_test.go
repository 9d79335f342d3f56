package hints

import (
	"strings"
	"testing"
	"weak"

	"fivesix/internal/solver"
)

func TestADroppedTableIsFreedBeforeTheNextIsBuilt(t *testing.T) {
	withFixture(t, func(t *testing.T, f *fixture) {
		f.wantHint(hog, outsideTree("en"), firstHintTime)
		english := weak.Make(f.cache.tables[0].table)
		f.wantHint(hog, outsideTree("es"), firstHintTime)
		f.builder.newTable = func(yield solver.YieldFunc, lists solver.Lists) (*solver.Table, error) {
			if english.Value() != nil {
				t.Error("the dropped table is still in memory")
			}
			return solver.NewTable(yield, lists)
		}
		f.wantHint(hog, outsideTree("fr"), firstHintTime)
	})
}

func TestHintsAreRightWithNoRoomForTreesOrWords(t *testing.T) {
	withFixture(t, func(t *testing.T, f *fixture) {
		f.cache.trees.maxBytes, f.cache.sorted.maxBytes = 1, 1
		for language := range strings.FieldsSeq("en es en") {
			f.wantHint(hog, inTree(language, 6), firstHintTime)
		}
		f.wantBuilt(2, 3)
		if trees, lists := f.cache.trees.values.Len(), f.cache.sorted.values.Len(); trees != 1 || lists != 1 {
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
