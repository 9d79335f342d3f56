package names

import (
	"errors"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"fivesix/internal/apperr"
)

// FuzzName checks that a name is either refused by name, or is read in a form that
// is fit to show and reads the same again.
func FuzzName(f *testing.F) {
	for _, seed := range []string{" Zoe\u0308\u200b", "a\u202eb", "a\nb", strings.Repeat("A", 32), strings.Repeat("_", 33)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		name, err := NewPolicy().Clean(text)
		if err != nil {
			if cause, _ := errors.AsType[*apperr.Error](err); cause.Field != "name" {
				t.Errorf("%q gave %v", text, err)
			}
			return
		}
		again, err := NewPolicy().Clean(name)
		if err != nil || again != name || !utf8.ValidString(name) || utf8.RuneCountInString(name) > maxNameLen || strings.ContainsFunc(name, unicode.IsControl) {
			t.Errorf("the name %q became %q, and then %q, %v", text, name, again, err)
		}
	})
}
