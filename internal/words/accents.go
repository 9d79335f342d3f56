package words

import (
	"math"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// isAccentMark reports whether a word is still itself without the mark, as with
// accents, stress marks, and the vowel points of Hebrew and Arabic. The vowel signs
// of Devanagari or Thai are not such marks.
func isAccentMark(r rune) bool {
	return 0x300 <= r && r <= 0x36F || 0x591 <= r && r <= 0x6ED && unicode.IsMark(r)
}

// accentedLetters maps each accented letter to its plain letter and then its marks.
var accentedLetters = sync.OnceValue(func() map[rune][]rune {
	// These decompose, but nobody who writes them takes them for accented.
	const lettersOfTheirOwn = "ЙйЇїЎў"
	accented := map[rune][]rune{}
	for r := rune(0); r <= math.MaxUint16; r++ {
		parts := []rune(string(norm.NFD.PropertiesString(string(r)).Decomposition()))
		if len(parts) > 1 && unicode.IsLetter(r) && isAccentMark(parts[1]) && !strings.ContainsRune(lettersOfTheirOwn, r) {
			accented[r] = parts
		}
	}
	return accented
})

// withoutAccents is the capital that a character counts as under fold_accents. A
// named letter keeps its accent, so with Ê named, ế loses only the acute.
func withoutAccents(r rune, named []rune, cases casing) rune {
	if capital := cases.capital(r); slices.Contains(named, capital) {
		return capital
	}
	parts, accented := accentedLetters()[r]
	if !accented {
		return cases.capital(r)
	}
	// In small letters, Î and İ both come to i, whichever capital that has.
	plain := unicode.ToLower(parts[0])
	for _, mark := range parts[1:] {
		if partial := []rune(norm.NFC.String(string(plain) + string(mark))); len(partial) == 1 && slices.Contains(named, cases.capital(partial[0])) {
			return cases.capital(partial[0])
		}
	}
	return cases.capital(plain)
}

// parsesWithoutAccents reports whether fold_accents would let the text be spelt.
func (l *Language) parsesWithoutAccents(text string) bool {
	return !strings.ContainsFunc(l.normaliser.normalise(text), func(r rune) bool {
		return l.Alphabet[r] == 0 && l.Alphabet[withoutAccents(r, nil, nil)] == 0
	})
}
