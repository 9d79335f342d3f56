package words

import (
	"fmt"
	"math"
	"unicode"

	"golang.org/x/text/unicode/bidi"
)

// checkLetter says why a character cannot be a tile, if it cannot.
func checkLetter(r rune) error {
	properties, _ := bidi.LookupRune(r)
	switch class := properties.Class(); {
	case unicode.IsMark(r):
		return fmt.Errorf("%U is a mark that does not join its letter into one character, so this script cannot be laid out as tiles", r)
	case !unicode.IsLetter(r):
		return fmt.Errorf("%q is not a letter", r)
	case class == bidi.R || class == bidi.AL:
		return fmt.Errorf("%U is written right to left, and the board runs left to right", r)
	case r > math.MaxUint16:
		return fmt.Errorf("%U is beyond Unicode's Basic Multilingual Plane, and a tile cannot hold it", r)
	}
	return nil
}

// casing pairs small letters with capitals, always one for one: a word keeps
// its length, so ß stays ß.
type casing unicode.SpecialCase

func (c casing) capital(r rune) rune {
	if r == 'ẞ' {
		return 'ß'
	}
	return unicode.SpecialCase(c).ToUpper(r)
}

// forms are the ways to type a letter.
func (c casing) forms(r rune) []rune {
	capital := c.capital(r)
	forms := []rune{capital}
	if small := unicode.SpecialCase(c).ToLower(capital); c.capital(small) == capital {
		forms = append(forms, small)
	}
	if third, has := map[rune]rune{'ß': 'ẞ', 'Σ': 'ς'}[capital]; has {
		forms = append(forms, third)
	}
	return forms
}
