package words

import (
	"regexp"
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
	if strings.ContainsFunc(text, isIndic) {
		text = withoutZeroWidth.Replace(text)
	}
	if strings.ContainsFunc(text, isThai) {
		text = standardThai(text)
	}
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

// withoutZeroWidth drops the joiner and the non-joiner, which only choose a conjunct's shape. Lists are read without them too.
var withoutZeroWidth = strings.NewReplacer("\u200c", "", "\u200d", "")

func isThai(r rune) bool { return 0xE00 <= r && r <= 0xE7F }

var (
	splitAM         = regexp.MustCompile("\u0e4d([\u0e48-\u0e4b]?)\u0e32")
	toneAfterAM     = regexp.MustCompile("(\u0e33)([\u0e48-\u0e4b])")
	toneBeforeVowel = regexp.MustCompile("([\u0e48-\u0e4b])([\u0e31\u0e34-\u0e37])")
)

// standardThai mends the spellings that look right on a screen, but that NFC leaves apart: AM in two
// parts, as a PDF has it, a tone mark typed out of turn, and E twice for AE.
func standardThai(text string) string {
	text = splitAM.ReplaceAllString(text, "${1}\u0e33")
	text = toneAfterAM.ReplaceAllString(text, "$2$1")
	text = toneBeforeVowel.ReplaceAllString(text, "$2$1")
	return strings.ReplaceAll(text, "\u0e40\u0e40", "\u0e41")
}
