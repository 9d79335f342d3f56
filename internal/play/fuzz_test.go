package play

import (
	"context"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"strings"
	"testing"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

// cursorSpy keeps the cursor that the store is asked for.
type cursorSpy struct {
	store.Store
	before store.Cursor
}

func (s *cursorSpy) PlayerGames(_ context.Context, _ uuid.UUID, before store.Cursor, _ int) ([]store.Game, error) {
	s.before = before
	return nil, nil
}

// FuzzNameAndCursor checks that each is refused by name, or else is read in a
// form that reads the same again.
func FuzzNameAndCursor(f *testing.F) {
	for _, seed := range []string{" Zoe\u0308\u200b", "a\u202eb", "a\nb", strings.Repeat("A", 32), strings.Repeat("_", 33)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		refused := func(err error) bool {
			if _, named := errors.AsType[OptionError](err); err != nil && !named {
				t.Fatalf("%q gave %v", text, err)
			}
			return err != nil
		}
		if name, err := cleanName(text); !refused(err) {
			again, err := cleanName(name)
			if err != nil || again != name || !utf8.ValidString(name) || utf8.RuneCountInString(name) > longestName || strings.ContainsFunc(name, unicode.IsControl) {
				t.Errorf("the name %q became %q, and then %q, %v", text, name, again, err)
			}
		}
		spy := new(cursorSpy)
		service := &Service{Store: spy, Clock: time.Now}
		if _, _, err := service.PastGames(t.Context(), Player{}, text, 1); !refused(err) && text != "" {
			raw := append(binary.BigEndian.AppendUint64(nil, uint64(spy.before.CreatedAt.UnixMilli())), spy.before.ID[:]...)
			if base64.RawURLEncoding.EncodeToString(raw) != strings.Join(strings.Fields(text), "") {
				t.Errorf("the cursor %q was read as %v", text, spy.before)
			}
		}
	})
}
