// Package names compares the names that players choose, and tells the decent from the rude.
package names

import (
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

var caseFolding = cases.Fold()

// Fold is the same for texts that differ only in case, accents, style of letters, spaces or invisible
// characters. Spaces are dropped, since a reader cannot tell whether a zero-width one divides a name.
func Fold(text string) string {
	text = strings.ReplaceAll(plain(text), " ", "")
	if isPrintableASCII(text) {
		return strings.ToLower(text)
	}
	// NFC joins Hangul's letters again, so that a search matches whole syllables.
	return norm.NFC.String(strings.ToLower(caseFolding.String(text)))
}

// plain removes accents, styles and invisible characters, and makes every blank a space. It keeps case.
func plain(text string) string {
	if isPrintableASCII(text) {
		return text
	}
	var out strings.Builder
	out.Grow(len(text))
	for _, r := range norm.NFKD.String(strings.Map(unenclosed, text)) {
		switch {
		case ' ' <= r && r <= '~':
			out.WriteByte(byte(r))
		case plainLetters[r] != "":
			out.WriteString(plainLetters[r])
		case unicode.IsSpace(r), strings.ContainsRune(blanks, r):
			out.WriteByte(' ')
		case !unicode.In(r, unicode.M, unicode.Cc, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point):
			out.WriteRune(r)
		}
	}
	return out.String()
}

func isPrintableASCII(text string) bool {
	for i := range len(text) {
		if text[i] < ' ' || text[i] > '~' {
			return false
		}
	}
	return true
}

// blanks take up room and show nothing, though Unicode does not call them spaces:
// the Hangul fillers, the empty braille cell, the null notehead and the object replacement character.
const blanks = "\u115f\u1160\u2800\U0001d159\ufffc"

// unenclosed frees the letters that NFKD leaves in their frames, or in brackets.
func unenclosed(r rune) rune {
	if r >= '⒜' {
		for _, a := range [...]rune{'⒜', '🄐', '🅐', '🅰', '🇦'} {
			if a <= r && r < a+26 {
				return 'A' + r - a
			}
		}
	}
	return r
}

// plainLetters has the letters for which Unicode gives no decomposition.
var plainLetters = map[rune]string{
	'ß': "ss", 'ẞ': "SS", 'æ': "ae", 'Æ': "Ae", 'œ': "oe", 'Œ': "Oe", 'ı': "i", 'ȷ': "j",
	'ø': "o", 'Ø': "O", 'ł': "l", 'Ł': "L", 'đ': "d", 'Đ': "D", 'ð': "d", 'Ð': "D", 'ħ': "h", 'Ħ': "H", 'ŧ': "t", 'Ŧ': "T",
	// Small capitals. There is no X, and generators of styled text use ғ for F.
	'ᴀ': "a", 'ʙ': "b", 'ᴄ': "c", 'ᴅ': "d", 'ᴇ': "e", 'ꜰ': "f", 'ғ': "f", 'Ғ': "F", 'ɢ': "g", 'ʜ': "h", 'ɪ': "i", 'Ɪ': "I", 'ᴊ': "j",
	'ᴋ': "k", 'ʟ': "l", 'ᴍ': "m", 'ɴ': "n", 'ᴏ': "o", 'ᴘ': "p", 'ꞯ': "q", 'ʀ': "r", 'Ʀ': "R", 'ꜱ': "s", 'ᴛ': "t", 'ᴜ': "u",
	'ᴠ': "v", 'ᴡ': "w", 'ʏ': "y", 'ᴢ': "z",
	// Phones type a curly apostrophe.
	'’': "'", '‘': "'",
}
