package http

import (
	"errors"
	"strings"
	"testing"

	"fivesix/internal/apperr"
)

// FuzzCursor checks that a cursor is either refused by name, or is read in a form
// that is written the same again.
func FuzzCursor(f *testing.F) {
	for _, seed := range []string{strings.Repeat("A", 32), strings.Repeat("_", 33), "a\nb"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		cursor, err := decodeCursor(text)
		if err != nil {
			if cause, _ := errors.AsType[*apperr.Error](err); cause.Field != "cursor" {
				t.Errorf("%q gave %v", text, err)
			}
		} else if *encodeCursor(&cursor) != strings.Join(strings.Fields(text), "") {
			t.Errorf("the cursor %q was read as %v", text, cursor)
		}
	})
}
