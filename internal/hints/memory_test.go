package hints

import (
	"strings"
	"testing"
	"weak"

	"fivesix/internal/solver"
)

func TestADroppedTableIsFreedBeforeTheNextIsBuilt(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.wantHint(hog, offBook("en"), firstHintTime)
		english := weak.Make(r.cache.tables[0].table)
		r.wantHint(hog, offBook("es"), firstHintTime)
		r.builder.newTable = func(pace solver.YieldFunc, lists solver.Lists) (*solver.Table, error) {
			if english.Value() != nil {
				t.Error("the dropped table is still in memory")
			}
			return solver.NewTable(pace, lists)
		}
		r.wantHint(hog, offBook("fr"), firstHintTime)
	})
}

func TestHintsAreRightWithNoRoomForBooksOrWords(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.cache.trees.maxBytes, r.cache.sorted.maxBytes = 1, 1
		for language := range strings.FieldsSeq("en es en") {
			r.wantHint(hog, inBook(language, 6), firstHintTime)
		}
		r.wantBuilt(2, 3)
		if books, lists := r.cache.trees.values.Len(), r.cache.sorted.values.Len(); books != 1 || lists != 1 {
			t.Errorf("%d books and %d lists are kept, want only the newest", books, lists)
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
