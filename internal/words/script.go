package words

import (
	"fmt"
	"math"
	"unicode"

	"golang.org/x/text/unicode/bidi"
)

// checkLetter says why a character cannot be a tile or a part of one, if it cannot.
func checkLetter(r rune) error {
	switch {
	case isAccentMark(r):
		return fmt.Errorf("%U is an accent or a vowel point that does not join its letter into one character", r)
	case !unicode.IsLetter(r) && !unicode.IsMark(r):
		return fmt.Errorf("%q is not a letter", r)
	case r > math.MaxUint16:
		return fmt.Errorf("%U is beyond Unicode's Basic Multilingual Plane, and a tile cannot hold it", r)
	}
	return nil
}

// runsRightToLeft reports whether most of the letters are written that way.
func runsRightToLeft(letters []rune) bool {
	count := 0
	for _, letter := range letters {
		if properties, _ := bidi.LookupRune(letter); properties.Class() == bidi.R || properties.Class() == bidi.AL {
			count++
		}
	}
	return count*2 > len(letters)
}

// isGeorgianCapital is true of Mtavruli, which Unicode pairs with the usual letters
// although Georgian keeps it for headlines.
func isGeorgianCapital(r rune) bool { return 'Ა' <= r && r <= 'Ჿ' }

// casing pairs small letters with capitals, always one for one: a word keeps
// its length, so ß stays ß.
type casing unicode.SpecialCase

// capital is the form of a letter that a tile shows.
func (c casing) capital(r rune) rune {
	if r == 'ẞ' {
		return 'ß'
	}
	capital := unicode.SpecialCase(c).ToUpper(r)
	if isGeorgianCapital(capital) {
		return unicode.ToLower(capital)
	}
	return capital
}

// forms are the ways to type a letter.
func (c casing) forms(r rune) []rune {
	capital := c.capital(r)
	forms := []rune{capital}
	if small := unicode.SpecialCase(c).ToLower(capital); c.capital(small) == capital {
		forms = append(forms, small)
	}
	if headline := unicode.ToUpper(capital); isGeorgianCapital(headline) {
		forms = append(forms, headline)
	}
	if third, has := map[rune]rune{'ß': 'ẞ', 'Σ': 'ς'}[capital]; has {
		forms = append(forms, third)
	}
	return forms
}
