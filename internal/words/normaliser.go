package words

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// normaliser prepares typed text for look-up in an alphabet.
type normaliser struct {
	expand         *strings.Replacer // nil for a language with no expansions
	dropAccents    bool
	digraphs       []string // longest first
	keepsSyllables bool     // the alphabet names Korean syllables, and not jamo
}

// normalise returns the text with one character for each key.
func (t normaliser) normalise(text string) string {
	text = compose(text)
	if !t.keepsSyllables {
		text = inJamoKeys(text)
	}
	if t.dropAccents {
		text = strings.Map(func(r rune) rune {
			if isAccentMark(r) {
				return -1
			}
			return r
		}, text)
	}
	if t.expand != nil {
		text = t.expand.Replace(text)
	}
	return text
}

// compose joins accents to their letters, so that Ñ is one letter however it
// was typed. Text with no loose accent is left alone, because normalising it
// would also turn look-alikes such as the Kelvin sign into letters.
func compose(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return r >= 0x300 && (unicode.IsMark(r) || isIndic(r)) }) {
		return norm.NFC.String(text)
	}
	return text
}

// isIndic covers the scripts in which a letter with a nukta may be one character or two.
func isIndic(r rune) bool { return 0x900 <= r && r <= 0xDFF }
