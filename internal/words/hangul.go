package words

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Korean is played in jamo, a tile for each key that is pressed on the standard two-set keyboard.

// hangulKeys are that keyboard's rows, each followed by some of the jamo that need Shift.
var hangulKeys = []string{"ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅒㅖ", "ㅁㄴㅇㄹㅎㅗㅓㅏㅣㄲㄸㅃ", "ㅋㅌㅊㅍㅠㅜㅡㅆㅉ"}

// jamoKeys maps the jamo of a decomposed syllable, which are other code points than a keyboard's, to the keys that type them.
var jamoKeys = func() map[rune]string {
	keys := map[rune]string{}
	for first, row := range map[rune]string{
		0x1100: "ㄱ ㄲ ㄴ ㄷ ㄸ ㄹ ㅁ ㅂ ㅃ ㅅ ㅆ ㅇ ㅈ ㅉ ㅊ ㅋ ㅌ ㅍ ㅎ",
		0x1161: "ㅏ ㅐ ㅑ ㅒ ㅓ ㅔ ㅕ ㅖ ㅗ ㅗㅏ ㅗㅐ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅔ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ",
		0x11A8: "ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ",
	} {
		for i, typed := range strings.Fields(row) {
			keys[first+rune(i)] = typed
		}
	}
	// An input method also joins these two keys when they stand alone.
	for pair := range strings.FieldsSeq("ㅘㅗㅏ ㅙㅗㅐ ㅚㅗㅣ ㅝㅜㅓ ㅞㅜㅔ ㅟㅜㅣ ㅢㅡㅣ ㄳㄱㅅ ㄵㄴㅈ ㄶㄴㅎ ㄺㄹㄱ ㄻㄹㅁ ㄼㄹㅂ ㄽㄹㅅ ㄾㄹㅌ ㄿㄹㅍ ㅀㄹㅎ ㅄㅂㅅ") {
		jamo := []rune(pair)
		keys[jamo[0]] = string(jamo[1:])
	}
	return keys
}()

func isSyllable(r rune) bool { return '가' <= r && r <= '힣' }

func inJamoKeys(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return isSyllable(r) || r >= 0x1100 && jamoKeys[r] != "" }) {
		return text
	}
	var typed strings.Builder
	for _, r := range norm.NFD.String(text) {
		if keys, isJamo := jamoKeys[r]; isJamo {
			typed.WriteString(keys)
		} else {
			typed.WriteRune(r)
		}
	}
	return typed.String()
}

// usesJamo reports whether the language's tiles are jamo.
func (l *Language) usesJamo() bool { return l.Alphabet['ㅏ'] != 0 && !l.normaliser.keepsSyllables }
