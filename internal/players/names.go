package players

import (
	"strings"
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

var errNameTooLong = apperr.InvalidField("name", "must have %d characters or fewer", maxNameLen)

// CleanName makes a typed name fit to show in a ranking, or refuses it.
func CleanName(name string) (string, error) {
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
	return name, nil
}
