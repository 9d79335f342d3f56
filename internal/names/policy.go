package names

import (
	"strings"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"fivesix/internal/apperr"

	"golang.org/x/text/unicode/norm"
)

const (
	maxNameLen = 32
	// maxComposedRunes is the most code points that normalising makes into one, as in ᾂ.
	maxComposedRunes = 4
)

var (
	errNameTooLong = apperr.InvalidField("name", "must have %d characters or fewer", maxNameLen)
	errNotAllowed  = apperr.Unprocessable("name_not_allowed", "name", "the name is rude or shows nothing; choose another")
)

// Policy holds the names of players, groups and lists to the same rules. It is safe for concurrent use.
type Policy struct{ filter atomic.Pointer[Filter] }

// NewPolicy knows only the built-in rude words.
func NewPolicy() *Policy {
	p := new(Policy)
	p.Block(nil)
	return p
}

// Block replaces the words that the operator has blocked.
func (p *Policy) Block(words []string) { p.filter.Store(NewFilter(words)) }

// Shown is a stored name as others may see it, which is empty if it would be refused today.
func (p *Policy) Shown(name string) string {
	if !p.filter.Load().Allows(name) {
		return ""
	}
	return name
}

// Clean makes a typed name fit to show, or refuses it.
func (p *Policy) Clean(name string) (string, error) {
	// Pasting often brings invisible characters at the ends, which are no part of the name.
	name = strings.TrimFunc(name, func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune("\u200b\u200e\u200f\u061c\ufeff", r)
	})
	if utf8.RuneCountInString(name) > maxNameLen*maxComposedRunes {
		return "", errNameTooLong // before normalising, which is slow on thousands of accents
	}
	name = norm.NFC.String(name)
	// Joiners are let through, as Persian and emoji need them; characters that
	// reorder or break the text around a name are not.
	controls := []*unicode.RangeTable{unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control}
	if !utf8.ValidString(name) || strings.ContainsFunc(name, func(r rune) bool { return unicode.In(r, controls...) }) {
		return "", apperr.InvalidField("name", "must have no control characters")
	}
	if utf8.RuneCountInString(name) > maxNameLen {
		return "", errNameTooLong
	}
	if p.Shown(name) != name {
		return "", errNotAllowed
	}
	return name, nil
}
